#include "core/files/json_fields.h"

#include "core/runs/validation.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

void requireType(const QJsonValue& value, QJsonValue::Type type, const QString& place)
{
    if (value.isUndefined() || value.type() == type)
        return;
    const Text text = type == QJsonValue::String ? QT_TRANSLATE_NOOP("Core", "%1 must be text in quotes.")
                    : type == QJsonValue::Bool   ? QT_TRANSLATE_NOOP("Core", "%1 must be true or false.")
                    : type == QJsonValue::Array  ? QT_TRANSLATE_NOOP("Core", "%1 must be a list in [ ].")
                                                 : QT_TRANSLATE_NOOP("Core", "%1 must be an object in { }.");
    throw Refusal({text, {place}});
}

} // namespace

JsonFields::JsonFields(const QJsonValue& value, QString place, const QStringList& keys)
    : m_object(value.toObject()), m_place(std::move(place))
{
    requireType(value, QJsonValue::Object, m_place);
    for (const QString& key : m_object.keys()) {
        if (!keys.isEmpty() && !keys.contains(key))
            throw Refusal({QT_TRANSLATE_NOOP("Core", "The key “%1” is unknown. The keys here are: %2."),
                           {placeOf(key), keys.join(", ")}});
    }
}

QJsonValue JsonFields::typed(const QString& key, QJsonValue::Type type) const
{
    requireType(m_object[key], type, placeOf(key));
    return m_object[key];
}

QString JsonFields::asTyped(const QString& key) const
{
    if (!m_object[key].isDouble() && !m_object[key].isString())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 must be a number or text in quotes."), {placeOf(key)}});
    return m_object[key].isDouble() ? kinetape::asTyped(m_object[key].toDouble()) : text(key);
}

std::optional<double> JsonFields::number(const QString& key, Range limits) const
{
    return has(key) ? std::optional(readNumber(placeOf(key), asTyped(key), limits, "")) : std::nullopt;
}

int JsonFields::count(const QString& key, Range limits, int usual) const
{
    return has(key) ? static_cast<int>(readWholeNumber(placeOf(key), asTyped(key), limits)) : usual;
}

std::size_t JsonFields::placeAmong(const QJsonValue& word, const QString& key, const QStringList& allowed) const
{
    requireType(word, QJsonValue::String, placeOf(key));
    const qsizetype index = allowed.indexOf(word.toString().trimmed().toLower());
    if (index < 0)
        throw notOneOf(placeOf(key), word.toString(), allowed.join(", "));
    return static_cast<std::size_t>(index);
}

JsonFields JsonFields::object(const QString& key, const QStringList& keys) const
{
    return {m_object[key], placeOf(key), keys};
}

std::vector<JsonFields> JsonFields::objects(const QString& key, const QStringList& keys) const
{
    std::vector<JsonFields> all;
    for (const auto& each : list(key))
        all.emplace_back(each, placeOf(key) + u'[' + QString::number(all.size() + 1) + u']', keys);
    return all;
}

} // namespace kinetape
