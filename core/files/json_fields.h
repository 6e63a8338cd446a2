// Reads a JSON object strictly: a key that is unknown, or a value of the wrong kind, is refused by name.
#pragma once

#include "core/motion/geometry.h"
#include "core/text/message.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinetape {

class JsonFields {
public:
    /// `place` says where the object is, for messages. With no `keys`, any are allowed.
    JsonFields(const QJsonValue& value, QString place, const QStringList& keys);

    bool has(const QString& key) const { return m_object.contains(key); }
    QStringList keys() const { return m_object.keys(); }
    QString placeOf(const QString& key) const { return m_place.isEmpty() ? key : m_place + u'.' + key; }

    QString text(const QString& key) const { return typed(key, QJsonValue::String).toString(); }
    bool flag(const QString& key, bool usual = false) const { return typed(key, QJsonValue::Bool).toBool(usual); }
    QJsonArray list(const QString& key) const { return typed(key, QJsonValue::Array).toArray(); }
    std::optional<double> number(const QString& key, Range limits) const;
    int count(const QString& key, Range limits, int usual) const;
    /// A number or a text, as it would be typed on the command line.
    QString asTyped(const QString& key) const;
    /// The places in `allowed` of a list's words.
    std::vector<std::size_t> words(const QString& key, const QStringList& allowed) const;
    std::optional<std::size_t> word(const QString& key, const QStringList& allowed) const;

    JsonFields object(const QString& key, const QStringList& keys) const;
    std::vector<JsonFields> objects(const QString& key, const QStringList& keys) const;

private:
    /// Undefined if the key is missing.
    QJsonValue typed(const QString& key, QJsonValue::Type type) const;

    QJsonObject m_object;
    QString m_place;
};

} // namespace kinetape
