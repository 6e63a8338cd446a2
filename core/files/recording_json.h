// A recorded game, or some measured points, inside a lesson file.
#pragma once

#include "core/files/json_fields.h"
#include "core/runs/measurement.h"
#include "core/runs/recording.h"

namespace kinetape {

QJsonObject recordingJson(const Recording& recording);
/// Reads the key "recording". Throws a `Refusal` for a recording that no game could have made.
Recording recordingIn(const JsonFields& parent);

QJsonObject measurementJson(const Measurement& measurement);
/// Reads the key "points".
Measurement measurementIn(const JsonFields& parent);

} // namespace kinetape
