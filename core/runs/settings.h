// The value of each of a model's parameters, by id.
#pragma once

#include "core/motion/setup.h"

#include <map>
#include <string_view>
#include <variant>

namespace kinetape {

/// Ids are the literals that models declare, so views of them never dangle.
using Id = std::string_view;

/// A number, the id of a choice, or the legs of a journey.
using Value = std::variant<double, Id, Legs>;

/// A parameter's id, which also says what type its value has.
template <typename Type> struct Key {
    Id id;

    constexpr operator Id() const { return id; }
};
using NumberKey = Key<double>;
using ChoiceKey = Key<Id>;

class Settings {
public:
    Settings() = default;
    Settings(std::initializer_list<std::pair<const Id, Value>> values) : m_values(values) {}

    template <typename Type> const Type& operator[](Key<Type> key) const { return std::get<Type>(value(key)); }
    /// These two are for code that goes through the parameters of any model.
    const Value& value(Id id) const { return m_values.at(id); }
    double number(Id id) const { return std::get<double>(value(id)); }
    bool has(Id id) const { return m_values.contains(id); }

    void set(Id id, Value value) { m_values[id] = std::move(value); }

    /// These settings, with `changes` taking the place of what they name.
    Settings with(Settings changes) const
    {
        changes.m_values.insert(begin(), end());
        return changes;
    }

    std::map<Id, Value>::const_iterator begin() const { return m_values.begin(); }
    std::map<Id, Value>::const_iterator end() const { return m_values.end(); }
    bool operator==(const Settings&) const = default;

private:
    std::map<Id, Value> m_values;
};

} // namespace kinetape
