#include "ui/state/body_layout.h"

#include "ui/state/projection.h"

namespace kinetape {

BodyLayout::BodyLayout(const Body& body, double scale, Pixels px) : outline(px(-10), px(-10), px(20), px(20))
{
    if (body.look.sprite) {
        outline = {px(-22), px(-76), px(44), px(76)};
        velocityTail = {px(38), px(-38)};
        accelerationTail = {px(-38), px(-38)};
        return;
    }
    if (const std::optional<Box>& box = body.look.block) {
        const double enlarged = std::max(scale, px(18) / box->y.size()); // so that it is never too small to see
        for (const Vec2 corner : {Vec2{box->x.min, box->y.min},
                                  {box->x.max, box->y.min},
                                  {box->x.max, box->y.max},
                                  {box->x.min, box->y.max}})
            block += Projection::flipped(body.frame.turned(corner) * enlarged);
        outline = block.boundingRect();
        velocityTail = accelerationTail = {outline.center().x(), outline.top() - px(12)};
    }

    // On a straight path the two arrows would cover each other.
    const Box& reach = body.trajectory.bounds().position;
    if (reach.y.size() == 0)
        accelerationTail += {0, px(-34)};
    else if (reach.x.size() == 0)
        accelerationTail += {px(-26), 0};
}

QPointF laneOffset(const std::vector<ShownRun>& runs, const ShownRun& shown, QSizeF stage, Pixels px)
{
    const auto lane = static_cast<double>(&shown - runs.data());
    Box reach;
    for (const ShownRun& each : runs)
        reach.include(each.run->placesInScene());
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

} // namespace kinetape
