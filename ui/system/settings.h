// What is remembered from one start to the next.
#pragma once

#include <QVariant>

namespace kinetape {

QVariant readSetting(const QString& key);
void writeSetting(const QString& key, const QVariant& value);
void removeSetting(const QString& key);

/// Throws a `Failure` if what was written will be forgotten when the program closes.
void requireSettingsSaved();
/// Sets a damaged settings file aside, and throws a `Failure` that says so.
void checkSettings();

} // namespace kinetape
