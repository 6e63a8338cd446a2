#include "ui/motion/stage/stage_context.h"

#include "ui/look/shapes.h"

namespace kinetape {

QRectF StageContext::nearView(const Box& box) const
{
    // The margin is wider than any body, so that what lies beyond it stays out of view when it makes room for one.
    const QRectF beyond = grown(frame, frame.width() + px(100));
    const auto corner = [&](Vec2 position) {
        const QPointF pixel = projection.toPixels(position);
        return QPointF(std::clamp(pixel.x(), beyond.left(), beyond.right()),
                       std::clamp(pixel.y(), beyond.top(), beyond.bottom()));
    };
    return {corner({box.x.min, box.y.max}), corner({box.x.max, box.y.min})};
}

QRectF StageContext::wallFaces() const
{
    const QRectF body = bodyOutline();
    return nearView(run().scene.room()).adjusted(body.left(), body.top(), body.right(), body.bottom());
}

BodyOnStage::BodyOnStage(const StageContext& context, const ShownRun& ofRun, std::size_t place)
    : shown(ofRun), index(place), body(&ofRun.run->bodies.at(place)), ticker(ofRun.tickers.at(place).get()),
      projection(context.projection), layout(*body, projection.scale, context.px)
{
    projection.origin += context.laneOf(ofRun);
}

State BodyOnStage::stateAt(double time) const
{
    const Trajectory& trajectory = body->trajectory;
    State state = shown.role == Role::Twin ? trajectory.knots()[trajectory.knotAt(time)] : trajectory.at(time);
    if (precedes(trajectory.duration(), time))
        state.velocity = state.acceleration = {};
    return state;
}

Range BodyOnStage::trailAround(double time, bool isWhole) const
{
    return isWhole ? Range{0, shown.run->duration()} : ticker->trailAround(time);
}

} // namespace kinetape
