#include "ui/export/print/figure.h"

#include "ui/export/print/outlining_device.h"
#include "ui/look/pixels.h"
#include "ui/look/theme.h"
#include "ui/system/paths.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QScrollArea>
#include <QScrollBar>
#include <QSvgGenerator>

namespace kinetape {

namespace {

void finishLayout()
{
    for (int round = 0; round < 3; ++round) // each change of size may ask for another layout
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace

PictureFormat pictureFormatOf(const QString& path)
{
    const std::map<QString, PictureFormat> formats{
        {"png", PictureFormat::Png}, {"svg", PictureFormat::Svg}, {"pdf", PictureFormat::Pdf}};
    const auto format = formats.find(endingOf(path).toLower());
    if (format == formats.end())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” must end in .png, .svg or .pdf."), {path}});
    return format->second;
}

Figure::Figure(const Session& original, const Selection& selection, QSize size)
    : m_session(original.document.lesson(), original.document.solution()), m_size(size)
{
    m_session.output = Output::File;
    m_session.document.setTeaching(original.document.isTeaching());
    const Pixels px(m_content.font());
    m_content.setAttribute(Qt::WA_DontShowOnScreen);
    m_content.setPalette(Theme::light().palette());
    auto* layout = new QVBoxLayout(&m_content);
    layout->setContentsMargins(px.whole(6), px.whole(6), px.whole(6), px.whole(6));
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    if (const QString title = m_session.document.lesson().assignment.title; !title.isEmpty() && selection.tape) {
        QLabel* heading = plainLabel(QPalette::WindowText, 17.0 / 13, QFont::DemiBold);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        heading->setText(title);
        layout->addWidget(heading);
    }
    layout->addWidget(new Pictures(m_session, nullptr, [selection](const Lesson&) { return selection; }), 1);
    layout->addWidget(keyToKeptRuns(m_session.document));

    // The layout is always about the size of a small window, and is scaled to what was asked for.
    const QSizeF least =
        selection.tape ? QSizeF(px(900), px(selection.charts.size() > 3 ? 680 : 560)) : QSizeF(px(560), px(320));
    m_content.resize(QSizeF(size).scaled(least, Qt::KeepAspectRatioByExpanding).toSize());
    m_content.show();
    m_session.playback.seek(original.playback.time());
    finishLayout();
    for (QScrollArea* area : m_content.findChildren<QScrollArea*>()) { // a picture cannot be scrolled
        area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_content.resize(m_content.size() * (1 + 1.0 * area->verticalScrollBar()->maximum() / m_content.height()));
        finishLayout();
    }
    m_session.camera.copyViewOf(original.camera);
    m_session.timeWindow.copyViewOf(original.timeWindow);
}

void Figure::draw(QPainter& painter)
{
    painter.save();
    painter.fillRect(QRect({}, m_size), Theme::light().card);
    const double scale = std::min(1.0 * m_size.width() / m_content.width(), 1.0 * m_size.height() / m_content.height());
    painter.scale(scale, scale);
    m_content.render(&painter, {}, {}, QWidget::DrawChildren);
    painter.restore();
}

QImage Figure::image()
{
    QImage picture(m_size, QImage::Format_RGB32);
    QPainter painter(&picture);
    draw(painter);
    return picture;
}

QByteArray Figure::encoded(PictureFormat format)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    // Fonts are sized in points, so a vector file must have the resolution at which the widgets were laid out.
    const int resolution = m_content.logicalDpiY();
    if (format == PictureFormat::Png) {
        image().save(&buffer, "PNG");
    } else if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(resolution);
        svg.setSize(m_size);
        svg.setViewBox(QRect({}, m_size));
        svg.setTitle("Kinetape");
        svg.setDescription(translated(m_session.document.lesson().source().name()));
        OutliningDevice outlining(svg, OutliningDevice::Outlines::AllText);
        QPainter painter(&outlining);
        draw(painter);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(resolution);
        pdf.setPageSize(QPageSize(QSizeF(m_size) * 72 / resolution, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        OutliningDevice outlining(pdf, OutliningDevice::Outlines::ShapedText);
        QPainter painter(&outlining);
        draw(painter);
    }
    return buffer.data();
}

} // namespace kinetape
