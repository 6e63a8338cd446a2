#include "ui/state/framing.h"

namespace kinetape {
namespace {

/// The paths, the blocks that travel along them, and all of the scene that is not endless.
Box worldOf(const Run& run)
{
    Box box;
    for (const Body& body : run.bodies) {
        const Box path = body.trajectory.bounds().position;
        const Box size = body.look.block.value_or(Box{{0, 0}, {0, 0}});
        box.include(body.frame.placed(Box{{path.x.min + size.x.min, path.x.max + size.x.max},
                                          {path.y.min + size.y.min, path.y.max + size.y.max}}));
    }
    for (const std::vector<Piece>& pieces : {run.scene.fixed, run.scene.moving(0)}) {
        for (const Piece& piece : pieces) {
            for (const Axis axis : bothAxes) {
                for (const double end : {piece.ends.from[axis], piece.ends.to[axis]})
                    box[axis].include(std::isfinite(end) ? Range{end, end} : Range());
            }
        }
    }
    if (std::max(box.x.size(), box.y.size()) < 1e-6) // a body that stays put still needs some room
        box.include(run.body().uses(Axis::X) ? Vec2{box.x.min + 10, 0} : Vec2{0, 1});
    return box;
}

} // namespace

Framing::Framing(std::vector<ShownRun> runs, std::optional<double> target, QSizeF stage, Pixels px)
    : m_runs(std::move(runs)), m_target(target), m_stage(stage),
      m_area(QRectF({}, stage).adjusted(px(26), px(4), px(-10), px(-2))), m_px(px)
{
    for (const Body& body : m_runs.front().run->bodies) // only the main run has arrows
        m_bounds.include(body.trajectory.bounds());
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
        if (std::ranges::any_of(m_runs, [](const ShownRun& shown) { return shown.run->placesInScene().x.size() > 0; }))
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

QRectF Framing::around(QPointF point, double margin) const
{
    return QRectF(point, point).adjusted(m_px(-margin), m_px(-margin), m_px(margin), m_px(margin));
}

/// Up to a hundred of its knots stand for the whole of a body's motion.
void Framing::addArrowMarks(std::vector<Mark>& list, const Body& body, const Projection& arrows) const
{
    const BodyLayout layout(body, 0, m_px);
    const auto tipOf = [&](QPointF tail, Vec2 arrow) {
        return around(tail + Projection::flipped(body.frame.turned(arrow)), 8);
    };
    const auto knots = body.trajectory.knots();
    for (std::size_t index = 0; index < knots.size(); index += 1 + knots.size() / 100) {
        for (const State& state : {knots[index], body.trajectory.arrivingAt(knots[index].time)})
            list.push_back({body.frame.placed(state.position),
                            layout.outline | tipOf(layout.velocityTail, state.velocity * arrows.velocityScale)
                                | tipOf(layout.accelerationTail, state.acceleration * arrows.accelerationScale)});
    }
}

std::vector<Framing::Mark> Framing::marks(const Projection& arrows) const
{
    std::vector<Mark> list;
    if (m_target)
        list.push_back({{*m_target * 1.1, 0}, around({0, m_px(-14)}, 26)});
    for (const ShownRun& shown : m_runs) {
        const Run& run = *shown.run;
        const QPointF lane = laneOffset(m_runs, shown, m_stage, m_px);
        // A path through a vacuum may dwarf the real one, and is then left to run out of view.
        if (shown.role == Role::Vacuum && run.last().distance > 3 * m_runs.front().run->last().distance)
            continue;
        if (shown.role == Role::Main) {
            for (const Body& body : run.bodies)
                addArrowMarks(list, body, arrows);
        }
        const Box box = worldOf(run);
        list.push_back({{box.x.max, box.y.max}, around(lane, 26)});
        list.push_back({{box.x.min, box.y.min}, around({}, 26) | around({m_px(-6), m_px(22)}, 26)});
        list.push_back({{box.x.max, box.y.max},
                        around({}, 26) | BodyLayout(run.body(), 0, m_px).outline | around({0, m_px(-14)}, 26)});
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
