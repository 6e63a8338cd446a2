#include "ui/widgets/card.h"

#include "ui/look/shapes.h"
#include "ui/widgets/finger.h"

#include <QPaintEvent>
#include <QScroller>

namespace kinetape {

namespace {

class DimmingOverlay : public QWidget {
public:
    explicit DimmingOverlay(QWidget* card) : QWidget(card) { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setOpacity(0.6);
        painter.fillRect(rect(), Theme::of(palette()).background);
    }
};

/// Gives QScroller the touches that no child has accepted. QScroller::grabGesture would give it every touch, so that
/// the panel would also scroll while a finger drags a point on a graph.
class TouchScrollArea : public QScrollArea {
protected:
    void mousePressEvent(QMouseEvent* event) override { forward(*event, QScroller::InputPress); }
    void mouseDoubleClickEvent(QMouseEvent* event) override { forward(*event, QScroller::InputPress); }
    void mouseMoveEvent(QMouseEvent* event) override { forward(*event, QScroller::InputMove); }
    void mouseReleaseEvent(QMouseEvent* event) override { forward(*event, QScroller::InputRelease); }

private:
    void forward(QMouseEvent& event, QScroller::Input input)
    {
        event.setAccepted(isTouchEvent(event));
        if (event.isAccepted())
            QScroller::scroller(viewport())
                ->handleInput(input, event.position(), static_cast<qint64>(event.timestamp()));
    }
};

} // namespace

Card::Card() : m_overlay(new DimmingOverlay(this))
{
    m_overlay->hide();
}

void Card::setDimmed(bool dimmed)
{
    if (dimmed)
        m_overlay->raise();
    m_overlay->setVisible(dimmed);
}

void Card::resizeEvent(QResizeEvent* /*event*/)
{
    m_overlay->resize(size());
    resized();
}

void Card::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::of(palette());
    const int radius = Pixels(font()).whole(9);
    QPainter painter(this);
    if (rect().adjusted(radius, radius, -radius, -radius).contains(event->rect()))
        painter.fillRect(event->rect(), theme.card);
    else
        drawPanel(painter, rect(), radius, theme.card, theme.border);
}

QLabel* plainLabel(QPalette::ColorRole colour, double size, QFont::Weight weight)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(colour);
    label->setFont(scaled(label->font(), size, weight));
    return label;
}

QLabel* richLabel(double size)
{
    QLabel* label = plainLabel(QPalette::WindowText, size);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    return label;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* scroller = new TouchScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->viewport()->setBackgroundRole(QPalette::Base);
    content->setBackgroundRole(QPalette::Base);
    return scroller;
}

QWidget* divider()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace kinetape
