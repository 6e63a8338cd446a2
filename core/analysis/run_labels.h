// Names for runs that are shown together, made from what differs between them.
#pragma once

#include "core/models/model.h"

#include <set>

namespace kinetape {

/// Such as "30°" or "Quadratic".
QString valueLabel(const Parameter& parameter, const Value& value);

/// Such as "Angle 30°", or "Angle ?" if that is `hidden`. A run among those of other models starts with its model's
/// name.
QString labelAmong(const RunSetup& run, const std::vector<const RunSetup*>& all, const std::set<Id>& hidden = {});

/// Such as " (Angle 30°)", to follow words that are `about` another run than the one `shown`. Nothing if they are
/// alike.
QString remarkOnOwnValues(const RunSetup& about, const RunSetup& shown, const std::set<Id>& hidden = {});

} // namespace kinetape
