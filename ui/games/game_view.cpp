#include "ui/games/game_view.h"

#include "ui/games/game_painter.h"
#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QKeyEvent>

namespace kinetape {

constexpr double scoreRoom = 40;

GameView::GameView(Match& match) : m_match(match)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&match, &Match::advanced, this, &GameView::onGameAdvanced);
    connect(&match, &Match::phaseChanged, this, [this] {
        if (m_match.phase() == Match::Phase::Playing)
            setFocus();
        steer();
        update();
    });
    onLanguageOrStyleChange(this, [this] { setAccessibleName(translated(m_match.kind().name)); });
}

void GameView::showTrail(bool shown)
{
    m_showsTrail = shown;
    update();
}

void GameView::onGameAdvanced()
{
    m_tapped.clear();
    steer();
    update();
}

QString GameView::description() const
{
    QStringList parts;
    for (const Scoreboard::Counter& counter : m_match.game().scoreboard().counters)
        parts += translated(counter.label) + u' ' + QString::number(counter.value);
    return parts.join(", ");
}

Projection GameView::projectionFor(const Box& view) const
{
    const Pixels px(font());
    const QRectF room = QRectF(rect()).adjusted(px(14), px(scoreRoom + 14), px(-14), px(-14));
    Projection projection{std::max(1.0, std::min(room.width() / view.x.size(), room.height() / view.y.size()))};
    projection.origin = room.center() - projection.toPixels(view).center();
    return projection;
}

void GameView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const Game& game = m_match.game();
    const GamePicture picture = game.picture();
    const Projection projection = projectionFor(picture.view);
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    drawGame(painter, picture, m_showsTrail ? &game.recorder() : nullptr, game.time(), projection, theme,
             Pixels(font()));
    drawScoreboard(painter, projection.toPixels(picture.view));
}

void GameView::drawScoreboard(QPainter& painter, const QRectF& field) const
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    const Scoreboard scoreboard = m_match.game().scoreboard();
    const double pitch = std::min(px(140), width() / static_cast<double>(scoreboard.counters.size()));
    QPointF place(width() / 2.0 - pitch * static_cast<double>(scoreboard.counters.size() - 1) / 2,
                  field.top() - px(scoreRoom / 2 + 12));
    for (const Scoreboard::Counter& counter : scoreboard.counters) {
        painter.setFont(scaled(font(), 15.0 / 13));
        painter.setPen(theme.muted);
        drawLabel(painter, translated(counter.label), place + QPointF(px(4), px(2)), Qt::AlignRight);
        painter.setFont(scaled(font(), 24.0 / 13, QFont::DemiBold));
        painter.setPen(colourOf(counter.side, theme));
        drawLabel(painter, QString::number(counter.value), place + QPointF(px(12), 0), Qt::AlignLeft);
        place.rx() += pitch;
    }
    if (scoreboard.prompt && m_match.phase() == Match::Phase::Playing) {
        painter.setFont(scaled(font(), 15.0 / 13));
        painter.setPen(theme.muted);
        const QRectF box = textBox(painter.font(), translated(scoreboard.prompt),
                                   field.center() + QPointF(0, field.height() / 6), Qt::AlignCenter);
        drawPanel(painter, box.adjusted(px(-10), px(-5), px(10), px(5)), px(6), theme.card, theme.border);
        drawLabel(painter, translated(scoreboard.prompt), box.center(), Qt::AlignCenter);
    }
}

void GameView::steer()
{
    const auto isDown = [this](int key) { return m_held.contains(key) || m_tapped.contains(key) ? 1 : 0; };
    m_match.controls.right = isDown(Qt::Key_Right) - isDown(Qt::Key_Left);
    m_match.controls.up = isDown(Qt::Key_Up) - isDown(Qt::Key_Down);
    m_match.controls.secondUp = (isDown(Qt::Key_W) | isDown(Qt::Key_Z)) - isDown(Qt::Key_S); // Z is above S in France
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isArrow = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down;
    const bool steers = isArrow || key == Qt::Key_W || key == Qt::Key_Z || key == Qt::Key_S;
    const bool playing = m_match.phase() == Match::Phase::Playing;
    event->setAccepted(steers || (playing && (key == Qt::Key_Space || key == Qt::Key_C)));
    if (!event->isAccepted() || event->isAutoRepeat())
        return;
    m_held.insert(key);
    m_tapped.insert(key);
    m_match.controls.acts |= key == Qt::Key_Space;
    m_match.controls.centres |= key == Qt::Key_C;
    if (isArrow)
        m_match.controls.pointer.reset();
    steer();
}

void GameView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_held.erase(event->key());
    steer();
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    const bool wasPlaying = m_match.phase() == Match::Phase::Playing;
    if (!wasPlaying && m_match.phase() != Match::Phase::Over)
        m_match.play();
    mouseMoveEvent(event);
    m_match.controls.acts = wasPlaying;
}

void GameView::mouseMoveEvent(QMouseEvent* event)
{
    m_match.controls.pointer = projection().toMetres(event->position());
    m_match.controls.pointerIsDown = event->buttons().testFlag(Qt::LeftButton);
}

void GameView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_held.clear(); // the key releases will go to another widget
    m_match.pause();
}

} // namespace kinetape
