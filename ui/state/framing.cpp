#include "ui/state/framing.h"

namespace kinetape {
namespace {

/// The path, and all the scenery that is not endless.
Box worldOf(const Run& run)
{
    Box box = run.trajectory.bounds().position;
    for (const Axis axis : bothAxes) {
        for (const double wall : {run.scenery.walls[axis].min, run.scenery.walls[axis].max}) {
            if (std::isfinite(wall))
                (axis == Axis::X ? box.x : box.y).include(wall);
        }
    }
    for (const Box& block : run.scenery.blocks)
        box.include(block);
    if (std::max(box.x.size(), box.y.size()) < 1e-6) // a body that stays put still needs some room
        box.include(run.uses(Axis::X) ? Vec2{box.x.min + 10, 0} : Vec2{0, 1});
    return box;
}

} // namespace

BodyLayout::BodyLayout(const Run& run, Pixels px)
{
    if (run.scenery.body == Body::Jumper) { // whose position is that of the feet
        outline = {px(-22), px(-76), px(44), px(76)};
        velocityTail = {px(38), px(-38)};
        accelerationTail = {px(-38), px(-38)};
        return;
    }
    outline = {px(-10), px(-10), px(20), px(20)};
    // On a straight path the two arrows would cover each other.
    const Box& reach = run.trajectory.bounds().position;
    if (reach.y.size() == 0)
        accelerationTail = {0, px(-34)};
    else if (reach.x.size() == 0)
        accelerationTail = {px(-26), 0};
}

QPointF laneOffset(const std::vector<ShownRun>& runs, const ShownRun& shown, QSizeF stage, Pixels px)
{
    const auto lane = static_cast<double>(&shown - runs.data());
    Box reach;
    for (const ShownRun& each : runs)
        reach.include(each.run->trajectory.bounds().position);
    if (lane == 0 || (reach.x.size() > 0 && reach.y.size() > 0))
        return {};
    // On a small stage the lanes close up, so that none is pushed out of view.
    const bool isLevel = reach.y.size() == 0;
    const double room = std::max(0.0, (isLevel ? stage.height() : stage.width()) - px(72));
    const double gap = px(44);
    const double pitch = px(runs.size() > 5 ? 20 : 40);
    const double last = gap + pitch * static_cast<double>(runs.size() - 1);
    const double offset = std::min(1.0, room / last) * (gap + pitch * lane);
    return isLevel ? QPointF(0, -offset) : QPointF(offset, 0);
}

Framing::Framing(std::vector<ShownRun> runs, std::optional<double> target, QSizeF stage, Pixels px)
    : m_runs(std::move(runs)), m_target(target), m_stage(stage),
      m_area(QRectF({}, stage).adjusted(px(26), px(4), px(-10), px(-2))), m_px(px)
{
    m_bounds = m_runs.front().run->trajectory.bounds(); // only the main run has arrows
}

Projection Framing::fit(double part) const
{
    const double longestArrow = part * std::min({m_area.width() / 7.5, m_area.height() / 4.5, m_px(110)});
    const double strongest = length({m_bounds.acceleration.x.magnitude(), m_bounds.acceleration.y.magnitude()});
    const auto per = [](double value) { return value > 1e-9 ? 1 / value : 1; };
    Projection projection{.velocityScale = longestArrow * per(m_bounds.speed.max),
                          .accelerationScale = 0.65 * longestArrow * per(strongest)};

    // What the marks cover grows with the scale, so the largest scale that fits is found by bisection.
    const std::vector<Mark> all = marks(projection);
    // On a very small stage, the body and its arrows may spill over rather than leave the motion no room at all.
    projection.scale = 0;
    const QSizeF room = m_area.size().expandedTo(cover(all, projection).size() + m_area.size() / 4);
    Range powers{-14, 9};
    while (powers.size() > 1e-4) {
        projection.scale = std::pow(10, powers.middle());
        const QSizeF size = cover(all, projection).size();
        const bool fits = size.width() <= room.width() && size.height() <= room.height();
        (fits ? powers.min : powers.max) = powers.middle();
    }
    projection.scale = part * std::pow(10, powers.min);

    const QRectF covered = cover(all, projection);
    projection.origin = m_area.center() - covered.center();
    if (m_runs.front().run->isUnderOpenSky()) { // starts from a bottom corner, with the spare room ahead
        projection.origin.ry() = m_area.bottom() - covered.bottom();
        if (std::ranges::any_of(
                m_runs, [](const ShownRun& shown) { return shown.run->trajectory.bounds().position.x.size() > 0; }))
            projection.origin.rx() =
                m_bounds.position.x.min < 0 ? m_area.right() - covered.right() : m_area.left() - covered.left();
    }
    return projection;
}

bool Framing::isWithin(const Projection& projection) const
{
    // Arrows may poke out a little before the view gives way.
    Projection shortened = projection;
    shortened.velocityScale *= 0.6;
    shortened.accelerationScale *= 0.6;
    return m_area.adjusted(-1, -1, 1, 1).contains(cover(marks(shortened), projection));
}

Projection Framing::settle(const Projection& held) const
{
    const Projection snug = fit();
    const auto isNear = [](double kept, double best) { return kept >= best / 2 && kept <= best * 2; };
    const bool suits = isNear(held.scale, snug.scale) && isNear(held.velocityScale, snug.velocityScale)
                    && isNear(held.accelerationScale, snug.accelerationScale);
    return suits && isWithin(held) ? held : snug;
}

std::vector<Framing::Mark> Framing::marks(const Projection& arrows) const
{
    const auto around = [this](QPointF point, double margin) {
        return QRectF(point, point).adjusted(m_px(-margin), m_px(-margin), m_px(margin), m_px(margin));
    };
    std::vector<Mark> list;
    if (m_target)
        list.push_back({{*m_target * 1.1, 0}, around({0, m_px(-14)}, 26)});
    for (const ShownRun& shown : m_runs) {
        const Run& run = *shown.run;
        const BodyLayout body(run, m_px);
        const QPointF lane = laneOffset(m_runs, shown, m_stage, m_px);
        // A path through a vacuum may dwarf the real one, and is then left to run out of view.
        if (shown.role == Role::Vacuum && run.last().distance > 3 * m_runs.front().run->last().distance)
            continue;
        const auto addState = [&](const State& state) {
            const QPointF velocityTip = body.velocityTail + Projection::flipped(state.velocity * arrows.velocityScale);
            const QPointF accelerationTip =
                body.accelerationTail + Projection::flipped(state.acceleration * arrows.accelerationScale);
            list.push_back({state.position, body.outline | around(velocityTip, 8) | around(accelerationTip, 8)});
        };
        const auto knots = run.trajectory.knots();
        for (std::size_t index = 0; index < knots.size() && shown.role == Role::Main; index += 1 + knots.size() / 100) {
            addState(knots[index]);
            addState(run.trajectory.arrivingAt(knots[index].time));
        }

        const Box box = worldOf(run);
        list.push_back({{box.x.max, box.y.max}, around(lane, 26)});
        list.push_back({{box.x.min, box.y.min}, around({}, 26) | around({m_px(-6), m_px(22)}, 26)});
        list.push_back({{box.x.max, box.y.max}, around({}, 26) | body.outline | around({0, m_px(-14)}, 26)});
    }
    return list;
}

QRectF Framing::cover(const std::vector<Mark>& marks, const Projection& projection)
{
    QRectF covered;
    for (const Mark& mark : marks)
        covered |= mark.reach.translated(projection.toPixels(mark.position));
    return covered;
}

} // namespace kinetape
