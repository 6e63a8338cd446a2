// Keeps settings within a model's limits: by refusing typed text, or by making room for an edit.
#pragma once

#include "core/runs/model.h"

namespace kinetape {

/// Takes any unit of the same kind as `unit`. Throws a `Refusal` that names the text and what `name` allows.
double readNumber(const QString& name, const QString& text, Range limits, const char* unit);

std::int64_t readWholeNumber(const QString& name, const QString& text, Range limits);

Refusal notOneOf(const QString& name, const QString& text, const QString& choices);

/// As it would be typed after "id=".
QString valueAsTyped(const Value& value);

/// `settings`, changed by each "id=value". Throws a `Refusal` for a bad one or a contradiction.
Settings readSettings(const Model& model, Settings settings, const QStringList& assignments);

/// The same for any source. A recording or a measurement has nothing to set, and refuses any assignment.
Source readSettings(const Source& source, const QStringList& assignments);

/// Applies `changes`, and moves whatever depends on them so that the whole stays valid.
Settings afterEdit(const Model& model, const Settings& settings, const Settings& changes);

/// Brings numbers that came from dragging to round values within their limits.
Settings tidied(const Model& model, const Settings& changes);

} // namespace kinetape
