<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kinetape">
    <comment>Kinetape lesson</comment>
    <comment xml:lang="it">Lezione di Kinetape</comment>
    <comment xml:lang="zh_CN">Kinetape 课程</comment>
    <comment xml:lang="ja">Kinetape レッスン</comment>
    <comment xml:lang="es">Lección de Kinetape</comment>
    <comment xml:lang="de">Kinetape-Lektion</comment>
    <comment xml:lang="fr">Leçon Kinetape</comment>
    <comment xml:lang="pt_BR">Lição do Kinetape</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.kinetape.Kinetape"/>
    <glob pattern="*.kinetape"/>
  </mime-type>
</mime-info>
