#include "ui/motion/charts/marker_fields.h"

#include "ui/motion/controls/parameter_row.h"

#include <QBoxLayout>

namespace kinetape {

MarkerFields::MarkerFields(Document& document)
{
    static const std::array<Parameter, 2> ends{{
        {"from",
         QT_TRANSLATE_NOOP("Core", "From"),
         QT_TRANSLATE_NOOP("Core", "The time of the first marker on the charts."),
         unit::second,
         0.0,
         {.step = 0.1},
         {0, 3600}},
        {"to",
         QT_TRANSLATE_NOOP("Core", "To"),
         QT_TRANSLATE_NOOP("Core", "The time of the second marker on the charts."),
         unit::second,
         0.0,
         {.step = 0.1},
         {0, 3600}},
    }};
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(fontMetrics().height());
    for (const Parameter& end : ends) {
        const bool isFirst = &end == ends.data();
        const auto value = [&document, isFirst] {
            const double time = isFirst ? document.disclosure().markers().min : document.disclosure().markers().max;
            return SliderScale{.step = 1e-6}.snapped(time); // a frame's time can have ten digits
        };
        const auto set = [&document, isFirst](const Value& typed) { // moves the other marker if need be
            const double time = std::get<double>(typed);
            const Range old = document.disclosure().markers();
            document.editView([&](ViewOptions& view) {
                view.markers = isFirst ? Range{time, std::max(time, old.max)} : Range{std::min(time, old.min), time};
            });
        };
        auto* row = new ParameterRow(document, end, {value, set});
        document.watch(
            row, [row] { row->refresh(); }, &Document::runsChanged, &Document::statusChanged);
        layout->addWidget(row, 1, Qt::AlignTop);
    }
}

} // namespace kinetape
