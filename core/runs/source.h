// All that it takes to make a run. This is small, where the run may hold a million events.
#pragma once

#include "core/runs/measurement.h"
#include "core/runs/recording.h"
#include "core/runs/settings.h"

#include <memory>

namespace kinetape {

struct Model;

/// A model, and a value for each of its parameters.
struct Simulation {
    const Model* model = nullptr;
    Settings settings;

    bool operator==(const Simulation&) const = default;
};

using SharedRecording = std::shared_ptr<const Recording>;
using SharedMeasurement = std::shared_ptr<const Measurement>;

/// A run is simulated, recorded or measured.
class Source {
public:
    using Variant = std::variant<Simulation, SharedRecording, SharedMeasurement>;

    static constexpr Id recordingId = "recording";
    static constexpr Id measurementId = "measurement";

    Source() = default;
    Source(Simulation simulation) : m_variant(std::move(simulation)) {}
    /// With its default values.
    static Source of(const Model& model);
    static Source of(Recording recording);
    /// Starts the clock at the first point. Throws a `Refusal` for points that make no run.
    static Source of(Measurement measurement);

    const Variant& variant() const { return m_variant; }
    /// Each of these is null for a source of another kind.
    const Simulation* simulation() const { return std::get_if<Simulation>(&m_variant); }
    const Model* model() const { return simulation() ? simulation()->model : nullptr; }
    const Recording* recording() const { return shared<SharedRecording>(); }
    const Measurement* measurement() const { return shared<SharedMeasurement>(); }

    /// What it is called in files: the model's id, or one of the two above.
    Id id() const;
    Text name() const;
    Text summary() const;
    /// Those of its first body.
    const std::vector<Axis>& axes() const;
    /// Of a recording or a measurement, and otherwise empty.
    QString title() const
    {
        return recording() ? recording()->title : measurement() ? measurement()->title : QString();
    }

    bool operator==(const Source&) const = default;

private:
    explicit Source(Variant variant) : m_variant(std::move(variant)) {}

    template <typename Shared> const typename Shared::element_type* shared() const
    {
        return std::holds_alternative<Shared>(m_variant) ? std::get<Shared>(m_variant).get() : nullptr;
    }

    Variant m_variant;
};

} // namespace kinetape
