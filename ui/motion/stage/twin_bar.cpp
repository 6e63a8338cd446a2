#include "ui/motion/stage/twin_bar.h"

#include "core/text/numbers.h"
#include "ui/look/pixels.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/widgets/card.h"
#include "ui/widgets/readable_text.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

TwinBar::TwinBar(Session& session)
{
    Document& document = session.document;
    static const Parameter frameRate{
        "frame_rate",
        QT_TRANSLATE_NOOP("Core", "Frame rate"),
        QT_TRANSLATE_NOOP("Core", "How many steps the twin takes in each second. More steps make a smaller error."),
        unit::hertz,
        60.0,
        {{1, 120}, 1},
        twinFrameRates};
    auto* row = new ParameterRow(
        document, frameRate,
        {[&document] { return document.lesson().view.apparatus.twinFrameRate; },
         [&document](const Value& rate) {
             document.editView([&](ViewOptions& view) { view.apparatus.twinFrameRate = std::get<double>(rate); });
         }});
    const Pixels px(font());
    row->setFixedWidth(px.whole(208));
    QLabel* note = plainLabel(QPalette::WindowText, 12.0 / 13);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // so that the stage keeps its size
    note->setWordWrap(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(px.whole(14));
    layout->addWidget(row);
    auto* readable = new ReadableText(note);
    layout->addWidget(readable, 1);

    const auto describe = [note, &session] { note->setText(session.now().describeTwin(session.playback.isPlaying())); };
    const auto refresh = [=] {
        readable->setAccessibleName(tr("The twin"));
        row->refresh();
        describe();
    };
    document.watch(this, refresh, &Document::runsChanged, &Document::statusChanged);
    connect(&session.playback, &Playback::timeChangedThrottled, this, describe);
    onLanguageOrStyleChange(this, refresh);
}

} // namespace kinetape
