<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kinetape.Kinetape</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Kinetape</name>
  <summary>Learn motion with ticker tape and charts</summary>
  <summary xml:lang="it">Studia il moto con il marcatempo e i grafici</summary>
  <summary xml:lang="zh_CN">用打点计时器和图像学习运动</summary>
  <summary xml:lang="ja">記録タイマーとグラフで運動を学ぶ</summary>
  <summary xml:lang="es">Aprende el movimiento con cinta y gráficas</summary>
  <summary xml:lang="de">Bewegungen mit Messstreifen und Diagrammen verstehen</summary>
  <summary xml:lang="fr">Étudier le mouvement avec un ruban et des graphiques</summary>
  <summary xml:lang="pt_BR">Aprenda o movimento com fita e gráficos</summary>
  <description>
    <p>
      Pick a model of motion, move the sliders, and watch the body, its ticker tape and its charts of position,
      velocity and acceleration. Every run is solved exactly, and exports as CSV.
    </p>
    <p>
      Teachers get ready lessons, a view for the projector, and worksheets with different numbers for each student.
      Games and real measurements can be studied with the same instruments. Kinetape never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">org.kinetape.Kinetape.desktop</launchable>
  <provides>
    <binary>kinetape</binary>
    <mediatype>application/x-kinetape</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
