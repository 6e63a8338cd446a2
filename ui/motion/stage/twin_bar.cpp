#include "ui/motion/stage/twin_bar.h"

#include "core/text/numbers.h"
#include "ui/look/pixels.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/widgets/card.h"
#include "ui/widgets/readable_text.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

TwinBar::TwinBar(Session& session) : m_document(session.document), m_playback(session.playback)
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
    auto* row =
        new ParameterRow(document, frameRate,
                         {[&document] { return document.lesson().twinFrameRate; },
                          [&document](const Value& rate) { document.setTwinFrameRate(std::get<double>(rate)); }});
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

    const auto refresh = [this, row, note, readable] {
        readable->setAccessibleName(tr("The twin"));
        row->refresh();
        note->setText(errors());
    };
    connect(&document, &Document::edited, this, refresh);
    connect(&session.playback, &Playback::timeChangedThrottled, this, [this, note] { note->setText(errors()); });
    onLanguageOrStyleChange(this, refresh);
}

QString TwinBar::errors() const
{
    const Twin& twin = m_document.twin();
    const bool hidden = m_document.lesson().has(Option::HideAnswers);
    if (!twin.run || (hidden && m_playback.isPlaying()))
        return tr("■ The twin moves once a frame, as a game does.");
    const Run& run = m_document.run();
    if (hidden) {
        const Axis axis = m_document.ticker().axis();
        const State& frame = twin.run->trajectory.knots()[twin.run->trajectory.knotAt(m_playback.time())];
        return tr("■ The twin is now at %1 = %2.")
            .arg(axis == Axis::X ? "x" : "y", amountText(frame.position[axis], 5, unit::metre));
    }
    if (twin.run->ending() == EventKind::End && precedes(twin.run->duration(), run.duration()))
        return tr("■ The twin blows up: this drag needs a higher frame rate.");
    QString text = tr("■ The twin is up to %1 off.").arg(amountText(twin.largestError, 3, unit::metre));
    if (run.isUnderOpenSky() && run.trajectory.knots().front().velocity.y > 0)
        text += u' '
              + tr("It peaks at %1, not %2.")
                    .arg(amountText(twin.run->trajectory.bounds().position.y.max, 6, unit::metre),
                         amountText(run.trajectory.bounds().position.y.max, 6, unit::metre));
    return text;
}

} // namespace kinetape
