#include "ui/export/print/worksheet_pdf.h"

#include "core/text/numbers.h"
#include "ui/look/shapes.h"

namespace kinetape {

constexpr double stripIndent = 16; // mm, for the label on its left

QByteArray WorksheetPdf::of(const Lesson& lesson, const WorksheetOptions& options)
{
    const std::vector<WorksheetVersion> versions = worksheetVersions(lesson, options.versions, options.seed);
    WorksheetPdf pdf(lesson, options.paper);
    int number = 0;
    for (const WorksheetVersion& version : versions) {
        if (number > 0)
            pdf.m_pages.newPage();
        pdf.m_pages.setFooter(tr("%1 · Version %2").arg(lesson.title(), QString::number(++number)));
        pdf.printWorksheet(version);
    }
    if (!options.hasKey)
        return pdf.m_pages.finish();
    pdf.m_pages.newPage();
    pdf.m_pages.setFooter(tr("%1 · Answer key · Seed %2").arg(lesson.title(), QString::number(options.seed)));
    pdf.m_pages.write(tr("Answer key"), Pages::TextStyle::Title);
    number = 0;
    for (const WorksheetVersion& version : versions)
        pdf.printKey(version, ++number);
    return pdf.m_pages.finish();
}

WorksheetPdf::WorksheetPdf(const Lesson& lesson, QPageSize::PageSizeId paper)
    : m_lesson(lesson), m_pages(paper, lesson.title())
{
}

void WorksheetPdf::printWorksheet(const WorksheetVersion& version)
{
    const Assignment& assignment = m_lesson.assignment;
    m_pages.write(m_lesson.title(), Pages::TextStyle::Title);
    m_pages.take(3);
    m_pages.write(tr("Name: %1   Date: %2").arg(QString(46, u'_'), QString(18, u'_')));
    m_pages.take(2);
    m_pages.write(assignment.aim);

    printTape(version);
    m_pages.heading(tr("Measure the numbered dots and fill in the table"));
    printTable(version, false);
    printGrids();

    m_pages.heading(tr("Questions"));
    int number = 0;
    for (const WorksheetQuestion& question : version.questions) {
        // The values come after the questions about the tape, which they would answer.
        if (version.questions.size() - static_cast<std::size_t>(number) == assignment.questions.size()) {
            m_pages.heading(tr("The set-up"));
            m_pages.write(version.givenValues);
            m_pages.take(3);
        }
        m_pages.keepTogether(question.answer ? 16 : 24);
        m_pages.write(QString::number(++number) + ". " + question.text);
        m_pages.ruledLines(question.answer ? 1 : 2);
    }
    if (!assignment.instructions.isEmpty())
        m_pages.heading(tr("Things to try in Kinetape"));
    m_pages.write(assignment.instructions);
}

void WorksheetPdf::printTape(const WorksheetVersion& version)
{
    const TapeReading& tape = version.tape;
    const BenchSetup& setup = tape.setup();
    const bool forwards = tape.pass().direction > 0;
    const QString direction = tape.ticker().axis() == Axis::X ? (forwards ? tr("to the right") : tr("to the left"))
                                                              : (forwards ? tr("upwards") : tr("downwards"));
    const double paperLength = tape.analysis().positions.back() / version.reduction;
    const int strips = std::max(1, qCeil(paperLength / stripLength - 1e-9));
    m_pages.keepTogether(34 + 11 * strips);
    m_pages.heading(version.reduction == 1 ? tr("Ticker tape, true size")
                                           : tr("Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)")
                                                 .arg(formatNumber(version.reduction, {})));
    m_pages.write(
        tr("The body moved %1, and the timer made %2 dots a second.")
            .arg(direction, formatNumber(tape.rate(), Digits::significant(5, tape.rate())))
        + (strips > 1 ? u' ' + tr("Each strip carries on from the mark at the end of the one above.") : QString()));

    QPainter& painter = m_pages.painter();
    const auto mm = [this](double length) { return m_pages.mm(length); };
    painter.setFont(Pages::fontOf(Pages::TextStyle::Small));
    std::vector<QPointF> starts;
    for (int strip = 0; strip < strips; ++strip) {
        const QPointF start = starts.emplace_back(mm(stripIndent), m_pages.take(11).top() + mm(7.5));
        const QRectF paper(start - QPointF(mm(3), mm(5.5)), QSizeF(mm(1000 * stripLength + 6), mm(8.5)));
        drawPanel(painter, paper, 0, Theme::light().paper, QPen(Theme::light().paperEdge, mm(0.2)));
        for (const int end : {0, 1}) {
            const double x = start.x() + end * mm(1000 * stripLength);
            painter.setPen(QPen(Theme::light().muted, mm(0.15)));
            painter.drawLine(QLineF(x, start.y() + mm(1.2), x, paper.bottom()));
            drawLabel(painter, withUnit(formatNumber(100 * stripLength * (strip + end), {}), "cm"),
                      {x + mm(end == 0 ? -4 : 4), start.y()}, end == 0 ? Qt::AlignRight : Qt::AlignLeft);
        }
    }
    QPointF lastNumber;
    for (std::int64_t dot = 0; dot <= tape.dotNumbered(tape.analysis().gaps()); ++dot) {
        const double along = tape.placeOf(dot) / version.reduction;
        const int strip = std::clamp(qFloor(along / stripLength + 1e-9), 0, strips - 1);
        const QPointF centre =
            starts.at(static_cast<std::size_t>(strip)) + QPointF(mm(1000 * (along - strip * stripLength)), 0);
        const bool counted = dot % setup.every == 0;
        drawDisc(painter, centre, mm(counted ? 0.45 : 0.3), Qt::black);
        if (counted && QLineF(centre, lastNumber).length() > mm(2.6)) {
            painter.setPen(Theme::light().accent);
            drawLabel(painter, QString::number(dot / setup.every), centre - QPointF(0, mm(1.2)), Qt::AlignBottom);
            lastNumber = centre;
        }
    }
    printCheckBar();
}

void WorksheetPdf::printCheckBar()
{
    QPainter& painter = m_pages.painter();
    const QRectF bar(m_pages.mm(stripIndent), m_pages.take(9).top() + m_pages.mm(4), m_pages.mm(100), m_pages.mm(1.5));
    painter.fillRect(bar, Qt::black);
    painter.setFont(Pages::fontOf(Pages::TextStyle::Small));
    painter.setPen(Theme::light().muted);
    painter.drawText(QRectF(bar.right() + m_pages.mm(3), bar.top() - m_pages.mm(4),
                            m_pages.width() - bar.right() - m_pages.mm(3), m_pages.mm(9.5)),
                     Qt::AlignVCenter | Qt::TextWordWrap,
                     tr("This bar must measure 10 cm. If not, print again at actual size."));
}

void WorksheetPdf::printTable(const WorksheetVersion& version, bool filled)
{
    const TapeAnalysis& tape = version.tape.analysis();
    QList<QStringList> rows{{tr("Dot"), tr("Time (s)"), tr("On the paper (cm)"), tr("Position (m)"), tr("Gap (m)"),
                             tr("Velocity in gap (m/s)")}};
    for (std::size_t dot = 0; dot < tape.positions.size(); ++dot) {
        const auto cell = [&](std::optional<double> value, Digits digits) {
            return !value ? QString("–") : filled || dot == 0 ? formatNumber(*value, digits) : QString();
        };
        const Digits metres{Digits::ofStep(version.reduction * 1e-4).decimals};
        rows += {QString::number(dot),
                 cell(tape.timeAt(dot), {4, true}),
                 cell(100 * tape.positions[dot] / version.reduction, {2}),
                 cell(tape.positions[dot], metres),
                 cell(tape.gap(dot), metres),
                 cell(tape.averageVelocity(dot), {3})};
    }
    m_pages.table(rows, filled ? 4 : 6.5);
}

/// The grids have 5 mm squares and no numbers, because choosing the scales is part of the task.
void WorksheetPdf::printGrids()
{
    m_pages.keepTogether(92);
    m_pages.heading(tr("Choose the scales and draw the graphs"));
    const QRectF room = m_pages.take(82);
    QPainter& painter = m_pages.painter();
    const double square = m_pages.mm(5);
    constexpr int squares = 14;
    for (const int side : {0, 1}) {
        const QRectF grid(room.left() + m_pages.mm(11) + side * room.width() / 2, room.top() + m_pages.mm(6),
                          15 * square, squares * square);
        for (int line = 0; line <= 15; ++line) {
            painter.setPen(QPen(line == 0 ? Qt::black : Theme::light().rule, m_pages.mm(line == 0 ? 0.3 : 0.1)));
            painter.drawLine(QLineF(grid.topLeft(), grid.bottomLeft()).translated(line * square, 0));
            if (line <= squares)
                painter.drawLine(QLineF(grid.bottomLeft(), grid.bottomRight()).translated(0, -line * square));
        }
        painter.setFont(Pages::fontOf(Pages::TextStyle::Small));
        painter.setPen(Qt::black);
        drawLabel(painter, side == 0 ? tr("Position (m)") : tr("Velocity (m/s)"),
                  grid.topLeft() - QPointF(0, m_pages.mm(1)), Qt::AlignLeft | Qt::AlignBottom);
        drawLabel(painter, tr("Time (s)"), grid.bottomRight() + QPointF(0, m_pages.mm(4)),
                  Qt::AlignRight | Qt::AlignTop);
    }
}

void WorksheetPdf::printKey(const WorksheetVersion& version, int number)
{
    m_pages.keepTogether(30 + 4.0 * static_cast<double>(version.tape.analysis().positions.size() + 1));
    m_pages.heading(tr("Version %1").arg(number));
    m_pages.write(version.allValues, Pages::TextStyle::Small);
    QStringList answers;
    for (const WorksheetQuestion& question : version.questions)
        answers += QString("(%1) %2")
                       .arg(answers.size() + 1)
                       .arg(question.answer      ? answerText(*question.answer)
                            : question.isInWords ? tr("in words")
                                                 : tr("does not happen in this run"))
                       .replace(u' ', QChar::Nbsp);
    m_pages.write(answers.join("    "));
    printTable(version, true);
}

} // namespace kinetape
