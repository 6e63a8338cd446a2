// Each function adds to a chart's `series`: a plot's curves, or a graph tool that does not follow the playhead.
#pragma once

#include "core/analysis/matching_model.h"
#include "ui/plot/chart.h"
#include "ui/plot/plot.h"

#include <span>

namespace kinetape {

/// Measured points are marked where there is room for them.
void addCurves(ChartSeries& series, const Plot& plot, std::span<const Curve> curves, Range times);
/// Filled above the axis and hatched below it, where the area counts as negative.
void addAreas(ChartSeries& series, const Plot& plot, Range times);
void addChords(ChartSeries& series, const Plot& plot, Range times);
void addFits(ChartSeries& series, const Plot& plot, const Fits& fits);

} // namespace kinetape
