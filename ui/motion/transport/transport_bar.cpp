#include "ui/motion/transport/transport_bar.h"

#include "ui/look/pixels.h"
#include "ui/motion/transport/timeline.h"
#include "ui/widgets/button.h"
#include "ui/widgets/readout_row.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/wheel_guard.h"

#include <QBoxLayout>
#include <QComboBox>

namespace kinetape {

TransportBar::TransportBar(Session& session, const Commands& commands)
{
    const Pixels px(font());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(px.whole(16), px.whole(2), px.whole(12), px.whole(2));
    layout->setSpacing(px.whole(4));
    const auto add = [layout](Button::Look look, QAction* action, const char* glyph) {
        auto* button = new Button(look, action);
        button->setGlyph(QString::fromLatin1(glyph));
        layout->addWidget(button);
        return button;
    };
    add(Button::Look::Glyph, commands.toStart, "start");
    add(Button::Look::Glyph, commands.previousDot, "back")->setAutoRepeat(true);
    Button* play = add(Button::Look::RoundGlyph, commands.playOrPause, "play");
    add(Button::Look::Glyph, commands.nextDot, "on")->setAutoRepeat(true);
    for (QWidget* part :
         {static_cast<QWidget*>(new Timeline(session)), makeClock(session), makeSpeedChoice(session.playback)}) {
        layout->addSpacing(px.whole(8));
        layout->addWidget(part);
    }
    layout->addSpacing(px.whole(4));
    layout->addWidget(new Button(Button::Look::Chip, commands.loop));

    connect(&session.playback, &Playback::modeChanged, play,
            [play, &session] { play->setGlyph(session.playback.isPlaying() ? "pause" : "play"); });
}

QWidget* TransportBar::makeClock(Session& session)
{
    auto* clock = new ReadoutRow(14.0 / 13, Qt::AlignRight);
    clock->setObjectName("clock");
    clock->setMinimumWidth(Pixels(clock->font()).whole(108));
    clock->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    const auto display = [clock](double time) { clock->display([time](Quantity) { return time; }); };
    const auto refresh = [clock, display, &session] {
        const QuantityFormat format = session.disclosure().clockFormat();
        const std::optional<double> length = session.disclosure().length();
        clock->setReadouts({{format, length ? " / " + format.amount(length) : withUnit({}, unit::second)}});
        display(session.playback.time());
    };
    onLanguageOrStyleChange(clock, refresh);
    connect(&session.document, &Document::runsChanged, clock, refresh);
    connect(&session.playback, &Playback::timeChanged, clock, display);
    return clock;
}

QWidget* TransportBar::makeSpeedChoice(Playback& playback)
{
    auto* box = new WheelGuarded<QComboBox>;
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0})
        box->addItem({}, speed);
    onLanguageOrStyleChange(box, [box] {
        box->setAccessibleName(tr("Playback speed"));
        box->setToolTip(box->accessibleName());
        for (int index = 0; index < box->count(); ++index) {
            const double speed = box->itemData(index).toDouble();
            box->setItemText(index, formatNumber(speed, Digits::all(speed)) + u'×');
        }
    });
    box->setCurrentIndex(box->findData(playback.speed()));
    connect(box, &QComboBox::activated, &playback,
            [box, &playback] { playback.setSpeed(box->currentData().toDouble()); });
    return box;
}

} // namespace kinetape
