// Reads a JSON object strictly: a key that is unknown, or a value of the wrong kind, is refused by name.
#pragma once

#include "core/motion/geometry.h"
#include "core/text/message.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinetape {

/// The words that stand for some values in a file.
template <typename Meaning> using WordTable = std::vector<std::pair<QString, Meaning>>;

template <typename Meaning>
QString wordFor(const std::type_identity_t<Meaning>& meaning, const WordTable<Meaning>& table)
{
    return std::ranges::find(table, meaning, &std::pair<QString, Meaning>::second)->first;
}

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
    /// What each word of a list stands for.
    template <typename Meaning> std::vector<Meaning> words(const QString& key, const WordTable<Meaning>& table) const
    {
        std::vector<Meaning> meanings;
        for (const auto& each : list(key))
            meanings.push_back(meaningOf(each, key, table));
        return meanings;
    }

    template <typename Meaning> std::optional<Meaning> word(const QString& key, const WordTable<Meaning>& table) const
    {
        return has(key) ? std::optional<Meaning>(std::in_place, meaningOf(m_object[key], key, table)) : std::nullopt;
    }

    JsonFields object(const QString& key, const QStringList& keys) const;
    std::vector<JsonFields> objects(const QString& key, const QStringList& keys) const;

private:
    /// Undefined if the key is missing.
    QJsonValue typed(const QString& key, QJsonValue::Type type) const;

    std::size_t placeAmong(const QJsonValue& word, const QString& key, const QStringList& allowed) const;

    template <typename Meaning>
    Meaning meaningOf(const QJsonValue& word, const QString& key, const WordTable<Meaning>& table) const
    {
        QStringList allowed;
        for (const auto& entry : table)
            allowed += entry.first;
        return table[placeAmong(word, key, allowed)].second;
    }

    QJsonObject m_object;
    QString m_place;
};

} // namespace kinetape
