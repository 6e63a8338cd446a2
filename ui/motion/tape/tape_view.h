// The paper tape. It cannot run backwards, so each pass has a strip of its own; the latest few are shown.
#pragma once

#include "ui/state/session.h"
#include "ui/widgets/accessible_view.h"
#include "ui/widgets/wheel_notches.h"

#include <QWidget>

namespace kinetape {

class TapeView : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    struct Strip {
        Pass pass;
        Dots dots;
        std::size_t shown = 0;
        std::map<std::size_t, QString> labels; // times, by the index of their dot
    };

    /// For one of the main run's bodies.
    TapeView(Session& session, std::size_t body);

    const std::vector<Strip>& strips() const { return m_strips; }
    QPointF centreOf(std::size_t row, const Dot& dot) const;
    /// One dot in this many is shown.
    std::int64_t stride() const;
    /// Whether there are strips that the wheel or the arrow keys would bring into view.
    bool hasOtherStrips() const;

    QAccessible::Role role() const override { return QAccessible::Graphic; }
    QString description() const override;

signals:
    void stripsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Hit {
        const Strip* strip;
        const Dot* dot;
    };

    void rebuild();
    void moveTo(double time);
    void showStrips(const std::vector<std::size_t>& passes);
    void scrollBack(int strips);
    std::vector<std::size_t> passesShownAt(double time) const;
    Strip cut(const Pass& pass) const;
    double xOf(const Dot& dot) const;
    QRectF paperOf(std::size_t row) const;
    void drawStrip(QPainter& painter, std::size_t row, const QRect& exposed) const;
    std::optional<Hit> hitAt(QPointF point) const;
    QString describe(const Dot& dot, const Pass& pass) const;

    Session& m_session;
    std::size_t m_body;
    SharedTicker m_ticker;
    bool m_isNumbered = false; // true if the run has several bodies
    double m_scale = 1;        // pixels per metre
    double m_origin = 0;
    std::size_t m_rows = 1;
    WheelNotches m_wheel;
    std::vector<std::size_t> m_passes;
    std::vector<Strip> m_strips;
};

} // namespace kinetape
