// Chooses a projection under which runs, their scenes and their arrows all fit the stage.
#pragma once

#include "ui/look/pixels.h"
#include "ui/state/body_layout.h"
#include "ui/state/document.h"
#include "ui/state/projection.h"

namespace kinetape {

class Framing {
public:
    Framing(std::vector<ShownRun> runs, std::optional<double> target, QSizeF stage, Pixels px);

    /// Fills `part` of the stage.
    Projection fit(double part = 1) const;
    bool isWithin(const Projection& projection) const;
    /// `held`, unless that would lose part of a run or leave it, or its arrows, very small.
    Projection settle(const Projection& held) const;

private:
    /// Something at a place in metres that takes up room in pixels.
    struct Mark {
        Vec2 position;
        QRectF reach;
    };

    QRectF around(QPointF point, double margin) const;
    void addArrowMarks(std::vector<Mark>& list, const Body& body, const Projection& arrows) const;
    std::vector<Mark> marks(const Projection& arrows) const;
    static QRectF cover(const std::vector<Mark>& marks, const Projection& projection);

    std::vector<ShownRun> m_runs;
    std::optional<double> m_target;
    QSizeF m_stage;
    QRectF m_area;
    Pixels m_px;
    Extent m_bounds;
};

} // namespace kinetape
