#include "ui/motion/tape/tape_view.h"

#include "core/analysis/round_numbers.h"
#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QMouseEvent>
#include <QToolTip>

namespace kinetape {

constexpr double timeLabelRoom = 15;
constexpr double directionMarkRoom = 30;

TapeView::TapeView(Session& session, std::size_t body) : m_session(session), m_body(body)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session.camera, &Camera::changed, this, &TapeView::rebuild);
    connect(&session.playback, &Playback::timeChanged, this, &TapeView::moveTo);
    onLanguageOrStyleChange(this, [this] { rebuild(); });
}

void TapeView::rebuild()
{
    const Pixels px(font());
    const std::vector<SharedTicker>& tickers = m_session.disclosure().tickers();
    m_ticker = tickers.at(std::min(m_body, tickers.size() - 1)); // a tape whose body has gone is about to be hidden
    m_isNumbered = tickers.size() > 1;
    setAccessibleName(tr("Ticker tape") + (m_isNumbered ? " (" + translated(m_ticker->bodyName()) + ')' : QString()));
    if (m_ticker->isAlignedWithStage()) {
        m_scale = m_session.camera.projection().scale;
        m_origin = m_session.camera.projection().origin.x();
    } else { // laid out flat, with up or forwards to the right
        // All the tapes of a run have one scale.
        const auto placesOn = [](const SharedTicker& ticker) {
            return ticker->tapeTrajectory().bounds().position[ticker->axis()];
        };
        const Range places =
            placesOn(std::ranges::max(tickers, {}, [&](const SharedTicker& each) { return placesOn(each).size(); }));
        const double left = px(directionMarkRoom + (m_isNumbered ? 30 : 20));
        m_scale = std::max(1.0, width() - left - px(30)) / (places.size() > 1e-9 ? places.size() : 1);
        m_origin = left - placesOn(m_ticker).min * m_scale;
    }
    const auto room = static_cast<std::size_t>(std::max(1.0, height() / px(timeLabelRoom + 15)));
    m_rows = std::min(room, m_ticker->passes().size());
    m_passes.clear();
    moveTo(m_session.playback.time());
}

/// Passes too brief to have caught a dot leave no strip.
std::vector<std::size_t> TapeView::passesShownAt(double time) const
{
    const TickTimes tickTimes = m_ticker->tickTimes();
    const double stillFrom = m_ticker->passes().back().times.min;
    std::vector<std::size_t> passes;
    for (auto tick =
             tickTimes.lastBy(std::min({time, stillFrom + 1 / tickTimes.rate, m_ticker->tapeTrajectory().duration()}));
         tick >= 0 && passes.size() < m_rows;) {
        passes.insert(passes.begin(), m_ticker->passAt(tickTimes.timeOf(tick)));
        tick = tickTimes.firstFrom(m_ticker->passes()[passes.front()].times.min) - 1;
    }
    return passes;
}

void TapeView::moveTo(double time)
{
    showStrips(passesShownAt(time));
}

bool TapeView::hasOtherStrips() const
{
    return !m_passes.empty()
        && (m_strips.front().pass.times.min > 0 || m_passes != passesShownAt(m_session.playback.time()));
}

void TapeView::scrollBack(int strips)
{
    const TickTimes tickTimes = m_ticker->tickTimes();
    const Range last = m_strips.back().pass.times;
    if (strips > 0 && m_strips.front().pass.times.min > 0)
        showStrips(passesShownAt(tickTimes.timeOf(tickTimes.firstFrom(last.min) - 1)));
    else if (strips < 0)
        showStrips(passesShownAt(std::min(m_session.playback.time(), tickTimes.timeOf(tickTimes.firstFrom(last.max)))));
}

void TapeView::showStrips(const std::vector<std::size_t>& passes)
{
    const double time = m_session.playback.time();
    if (passes != std::exchange(m_passes, passes)) {
        m_strips.clear();
        for (const std::size_t pass : passes)
            m_strips.push_back(cut(m_ticker->passes()[pass]));
        update();
        emit stripsChanged();
    }
    for (Strip& strip : m_strips) {
        const std::size_t before = std::exchange(strip.shown, strip.dots.countBy(time));
        if (before == strip.shown)
            continue;
        const Range crossed = Range::between(xOf(strip.dots.list[std::min(before, strip.shown)]),
                                             xOf(strip.dots.list[std::max(before, strip.shown) - 1]));
        const double reach = Pixels(font())(40);
        update(
            QRectF(crossed.min - reach, 0, crossed.size() + 2 * reach, height()).intersected(rect()).toAlignedRect());
    }
}

TapeView::Strip TapeView::cut(const Pass& pass) const
{
    const Pixels px(font());
    const double fastest = m_ticker->tapeTrajectory().extent(pass.times).velocity[m_ticker->axis()].magnitude();
    Strip strip{pass, m_ticker->dots(pass.times, m_ticker->thinningSpeed(fastest), px(Dots::smallestGap) / m_scale)};

    const double interval = static_cast<double>(strip.dots.stride) / m_ticker->tickTimes().rate;
    const Digits digits{std::min(3, Digits::all(interval).decimals)};
    const QFontMetricsF metrics(smallFont(font()));
    const double room = metrics.horizontalAdvance(withUnit(formatNumber(pass.times.max, digits), unit::second)) + px(6);
    const double widestGap = std::max(1.0, fastest * interval * m_scale);
    const auto every = strip.dots.stride * std::llround(roundUp125(std::max(1.0, room / widestGap)));
    double lastX = -infinity;
    for (std::size_t index = 0; index < strip.dots.list.size(); ++index) {
        const Dot& dot = strip.dots.list[index];
        const bool inView = Range{room / 2, width() - room / 2}.contains(xOf(dot));
        if (inView && (dot.tick % every == 0 || std::ssize(strip.dots.list) < every / strip.dots.stride)
            && std::abs(xOf(dot) - lastX) >= room) {
            const QString time = formatNumber(dot.time, digits);
            strip.labels[index] = strip.labels.empty() ? withUnit(time, unit::second) : time;
            lastX = xOf(dot);
        }
    }
    return strip;
}

std::int64_t TapeView::stride() const
{
    std::int64_t widest = 1;
    for (const Strip& strip : m_strips)
        widest = std::max(widest, strip.dots.stride);
    return widest;
}

double TapeView::xOf(const Dot& dot) const
{
    return m_origin + dot.along * m_scale;
}

QRectF TapeView::paperOf(std::size_t row) const
{
    const Pixels px(font());
    const double pitch = std::floor(std::min(px(62), height() / static_cast<double>(m_rows)));
    const double top = std::floor((height() - pitch * static_cast<double>(m_rows)) / 2);
    return {0, top + pitch * static_cast<double>(row), static_cast<double>(width()),
            std::round(pitch - px(timeLabelRoom + (m_rows == 1 ? 6 : 1)))};
}

QPointF TapeView::centreOf(std::size_t row, const Dot& dot) const
{
    return {xOf(dot), paperOf(row).center().y()};
}

void TapeView::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(event->rect(), theme.card);
    painter.setFont(smallFont(font()));
    for (std::size_t row = 0; row < m_rows; ++row) {
        if (row < m_strips.size())
            drawStrip(painter, row, event->rect());
        else if (!m_session.disclosure().hidesAnswers()) // a place for a strip to come
            drawPanel(painter, paperOf(row), 3, Qt::NoBrush, theme.grid);
    }
    if (const Pixels px(font()); m_isNumbered)
        drawBadge(painter, {px(directionMarkRoom + 6), paperOf(0).center().y()}, px(8), QString::number(m_body + 1),
                  theme.ofBody(m_body), theme);
    if (hasFocus())
        drawPanel(painter, rect(), 4, Qt::NoBrush, QPen(theme.accent, 2));
}

void TapeView::drawStrip(QPainter& painter, std::size_t row, const QRect& exposed) const
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    const Strip& strip = m_strips[row];
    const QRectF paper = paperOf(row);
    drawPanel(painter, paper, 3, theme.paper, theme.paperEdge);

    const double heading = strip.pass.direction * px(6);
    const QPointF along = m_ticker->axis() == Axis::X ? QPointF(heading * 1.2, 0) : QPointF(0, -heading);
    const QPointF mark(px(directionMarkRoom / 2), paper.center().y());
    drawArrow(painter, {mark - along, mark + along}, QPen(theme.muted, px(1.2)));

    const Range inView{exposed.left() - px(40), exposed.right() + px(40)};
    for (std::size_t index = 0; index < strip.shown; ++index) {
        const QPointF centre = centreOf(row, strip.dots.list[index]);
        if (!inView.contains(centre.x()))
            continue;
        drawDisc(painter, centre, px(3.2), theme.ink);
        if (const auto label = strip.labels.find(index); label != strip.labels.end()) {
            painter.setPen(theme.muted);
            drawLabel(painter, label->second, {centre.x(), paper.bottom() + px(m_rows == 1 ? 5 : 0)}, Qt::AlignTop);
        }
    }
}

void TapeView::resizeEvent(QResizeEvent* /*event*/)
{
    rebuild();
}

std::optional<TapeView::Hit> TapeView::hitAt(QPointF point) const
{
    std::optional<Hit> nearest;
    double least = Pixels(font())(12);
    for (std::size_t row = 0; row < m_strips.size(); ++row) {
        for (const Dot& dot : std::span(m_strips[row].dots.list).first(m_strips[row].shown)) {
            if (const double away = QLineF(point, centreOf(row, dot)).length(); away < least) {
                least = away;
                nearest = {&m_strips[row], &dot};
            }
        }
    }
    return nearest;
}

/// The latest dot, whether or not there is room to draw it.
QString TapeView::description() const
{
    const Dot dot = m_ticker->dotAt(
        m_ticker->tickTimes().lastBy(std::min(m_session.playback.time(), m_ticker->tapeTrajectory().duration())));
    return describe(dot, m_ticker->passes()[m_ticker->passAt(dot.time)]).replace(u'\n', "; ");
}

QString TapeView::describe(const Dot& dot, const Pass& pass) const
{
    const auto gap = m_ticker->gapBefore(dot, pass);
    return tr("Time: %1\nPosition: %2\n%3")
        .arg(amountText(dot.time, 4, unit::second),
             m_session.disclosure().shows(Measure::Position) ? amountText(dot.along, 4, unit::metre) : hiddenMark,
             gap ? tr("Gap from the dot before: %1").arg(amountText(*gap, 4, unit::metre))
                 : tr("First dot of this strip"));
}

void TapeView::mouseMoveEvent(QMouseEvent* event)
{
    const auto hit = hitAt(event->position());
    setCursor(hit ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), hit ? describe(*hit->dot, hit->strip->pass) : QString(),
                       this);
}

void TapeView::mousePressEvent(QMouseEvent* event)
{
    if (const auto hit = hitAt(event->position()); hit && event->button() == Qt::LeftButton)
        m_session.playback.seek(hit->dot->time);
}

void TapeView::wheelEvent(QWheelEvent* event)
{
    scrollBack(m_wheel.add(*event));
}

void TapeView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    if (event->isAccepted())
        scrollBack(event->key() == Qt::Key_Up ? 1 : -1);
}

} // namespace kinetape
