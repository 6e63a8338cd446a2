// Names for runs that are shown together, made from what differs between them.
#pragma once

#include "core/runs/model.h"

#include <set>

namespace kinetape {

/// Such as "30°" or "Quadratic".
QString valueLabel(const Parameter& parameter, const Value& value);

/// Such as "Angle 30°", or "Angle ?" if that is `hidden`. A run among those of other models starts with its model's
/// name.
QString labelAmong(const Source& source, const std::vector<const Source*>& all, const std::set<Id>& hidden = {});

/// Such as " (Angle 30°)", to follow words that are `about` another run than the one `shown`. Nothing if they are
/// alike.
QString remarkOnOwnValues(const Source& about, const Source& shown, const std::set<Id>& hidden = {});

} // namespace kinetape
