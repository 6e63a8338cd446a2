#include "ui/system/settings.h"

#include "core/text/message.h"
#include "ui/system/output.h"
#include "ui/system/paths.h"

#include <QFile>
#include <QSettings>

namespace kinetape {

QVariant readSetting(const QString& key)
{
    return QSettings().value(key);
}

void writeSetting(const QString& key, const QVariant& value)
{
    QSettings().setValue(key, value);
}

void removeSetting(const QString& key)
{
    QSettings().remove(key);
}

void requireSettingsSaved()
{
    QSettings settings;
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw FileFailure({QT_TRANSLATE_NOOP("Core", "This choice holds until Kinetape closes. It cannot be "
                                                     "remembered, because “%1” cannot be written."),
                           {nativePath(settings.fileName())}});
}

void checkSettings()
{
    QSettings settings;
    settings.allKeys(); // sections are only parsed when they are read
    if (settings.status() != QSettings::FormatError)
        return;
    const QString aside = settings.fileName() + ".damaged";
    QFile::remove(aside);
    QFile file(settings.fileName());
    if (!file.copy(aside))
        throw writeFailure(aside, file);
    settings.clear();
    throw FileFailure({QT_TRANSLATE_NOOP("Core", "Kinetape’s settings were damaged, so it has gone back to the usual "
                                                 "ones. Your lessons are not affected. The old settings are in “%1”."),
                       {nativePath(aside)}});
}

} // namespace kinetape
