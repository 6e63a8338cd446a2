// The value of each of a model's parameters, by id.
#pragma once

#include "core/motion/setup.h"

#include <map>
#include <memory>
#include <string_view>
#include <variant>

namespace kinetape {

/// Ids are the literals that models declare, so views of them never dangle.
using Id = std::string_view;

struct Recording;
using SharedRecording = std::shared_ptr<const Recording>;
struct Measurement;
using SharedMeasurement = std::shared_ptr<const Measurement>;

/// A number, the id of a choice, a list of stages, a recorded game or some measured points.
using Value = std::variant<double, Id, Legs, SharedRecording, SharedMeasurement>;

class Settings {
public:
    Settings() = default;
    Settings(std::initializer_list<std::pair<const Id, Value>> values) : m_values(values) {}

    const Value& value(Id id) const { return m_values.at(id); }
    double number(Id id) const { return std::get<double>(value(id)); }
    Id choice(Id id) const { return std::get<Id>(value(id)); }
    const Legs& legs(Id id) const { return std::get<Legs>(value(id)); }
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
