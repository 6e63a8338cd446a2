#include "ui/export/print/outlining_device.h"

#include "ui/look/shaping.h"

#include <QPainterPath>

namespace kinetape {
namespace {

/// Removes control characters and others that XML does not allow.
QString withoutInvalidXmlCharacters(const QString& text)
{
    QList<uint> characters = text.toUcs4(); // which replaces half of a surrogate pair
    characters.removeIf([](uint character) { return character < 0x20 || QChar::isNonCharacter(character); });
    return QString::fromStdU32String({characters.begin(), characters.end()});
}

bool isOfShapedScript(QChar character)
{
    return character >= u'\u0590' && character < u'\u1D00'; // from Hebrew to the last scripts of South Asia
}

class OutliningEngine : public QPaintEngine {
public:
    OutliningEngine(QPaintDevice& target, bool outlinesAll)
        : QPaintEngine(AllFeatures), m_target(target), m_outlinesAll(outlinesAll)
    {
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return m_painter.begin(&m_target); }
    bool end() override { return m_painter.end(); }

    void updateState(const QPaintEngineState& now) override
    {
        if (now.state().testFlag(DirtyTransform))
            m_painter.setTransform(now.transform());
        m_painter.setPen(now.pen());
        m_painter.setBrush(now.brush());
        m_painter.setOpacity(now.opacity());
        if (now.state().testFlag(DirtyClipPath))
            m_painter.setClipPath(now.clipPath(), now.clipOperation());
        if (now.state().testFlag(DirtyClipRegion))
            m_painter.setClipRegion(now.clipRegion(), now.clipOperation());
        if (now.state().testFlag(DirtyClipEnabled))
            m_painter.setClipping(now.isClipEnabled());
    }

    void drawPath(const QPainterPath& path) override { m_painter.drawPath(path); }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& box) override { m_painter.drawEllipse(box); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            m_painter.drawPolyline(points, count);
        else
            m_painter.drawPolygon(points, count, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override
    {
        m_painter.drawPixmap(box, pixmap, part);
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const bool isOutlined = m_outlinesAll || std::ranges::any_of(item.text(), isOfShapedScript);
        if (!isOutlined && item.font().styleStrategy() == QFont::PreferNoShaping)
            return m_painter.drawTextItem(baseline, item);
        drawUnshapedText(baseline, item, isOutlined ? QPen(Qt::transparent) : m_painter.pen());
        if (isOutlined)
            QPaintEngine::drawTextItem(baseline, item); // which fills the outlines
    }

private:
    /// Writes unshaped text in the width of the shaped text, whose glyphs a PDF cannot map back to characters.
    void drawUnshapedText(QPointF baseline, const QTextItem& item, const QPen& pen)
    {
        const QString text = withoutInvalidXmlCharacters(item.text());
        QFont font = unshaped(item.font());
        font.setResolveMask(QFont::AllPropertiesResolved); // or rich text would take the size of the painter's font
        const double width = QFontMetricsF(font).horizontalAdvance(text);
        m_painter.save();
        m_painter.setFont(font);
        m_painter.setPen(pen);
        m_painter.translate(baseline);
        m_painter.scale(width > item.width() && item.width() > 0 ? item.width() / width : 1, 1);
        m_painter.drawText(QPointF(), text);
        m_painter.restore();
    }

    QPaintDevice& m_target;
    bool m_outlinesAll;
    QPainter m_painter;
};

} // namespace

OutliningDevice::OutliningDevice(QPaintDevice& target, Outlines outlines)
    : m_target(target), m_engine(std::make_unique<OutliningEngine>(target, outlines == Outlines::AllText))
{
}

int OutliningDevice::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth: return m_target.width();
    case PdmHeight: return m_target.height();
    case PdmDepth: return m_target.depth();
    case PdmDpiX:
    case PdmPhysicalDpiX: return m_target.logicalDpiX();
    case PdmDpiY:
    case PdmPhysicalDpiY: return m_target.logicalDpiY();
    case PdmDevicePixelRatio: return 1;
    default: return QPaintDevice::metric(metric);
    }
}

} // namespace kinetape
