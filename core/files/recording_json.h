// A recorded game inside a lesson file.
#pragma once

#include "core/files/json_fields.h"
#include "core/models/recording.h"

namespace kinetape {

QJsonObject recordingJson(const Recording& recording);
/// From the key "recording". Throws a `Refusal` for one that no game could have made.
Recording recordingIn(const JsonFields& parent);

} // namespace kinetape
