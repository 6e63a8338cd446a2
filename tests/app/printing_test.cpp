// Pictures and worksheets from the real executable, read back from the files.
#include "tests/support/pdf.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QSvgRenderer>
#include <QTemporaryDir>

namespace kinetape {

class PrintingTest : public QObject {
    Q_OBJECT

    QString make(const QString& call, const QString& name) const
    {
        const Outcome outcome = runProgram(call + " -o \"" + m_folder.filePath(name) + '"');
        return outcome.status == 0 && outcome.errors.isEmpty() ? m_folder.filePath(name) : outcome.errors;
    }

    /// The boxes, in millimetres, of the solid black shapes on a page.
    static QList<QRectF> blackShapesOn(const QString& path)
    {
        constexpr int resolution = 600;
        QImage page = firstPageOf(path, resolution).convertToFormat(QImage::Format_Grayscale8);
        const auto claim = [&page](QPoint at) {
            return page.valid(at) && std::exchange(page.scanLine(at.y())[at.x()], 255) < 50;
        };
        QList<QRectF> shapes;
        for (int index = 0; index < page.width() * page.height(); ++index) {
            QList<QPoint> pixels{{index % page.width(), index / page.width()}};
            if (!claim(pixels.front()))
                continue;
            for (qsizetype next = 0; next < pixels.size(); ++next) {
                for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                    if (claim(pixels[next] + step))
                        pixels += pixels[next] + step;
                }
            }
            const QRect box = QPolygon(pixels).boundingRect();
            if (static_cast<double>(pixels.size()) > 0.7 * box.width() * box.height())
                shapes += QTransform::fromScale(25.4 / resolution, 25.4 / resolution).mapRect(QRectF(box));
        }
        return shapes;
    }

    QTemporaryDir m_folder;

private slots:
    void printedDotsAreRightToATenthOfAMillimetre_data()
    {
        QTest::addColumn<QString>("paper");
        QTest::addRow("A4") << "a4";
        QTest::addRow("Letter") << "letter";
    }

    void printedDotsAreRightToATenthOfAMillimetre()
    {
        QFETCH(QString, paper);
        const QString path =
            make("worksheet accelerated --set v0=0.11 --set a=0.23 --set duration=2 --paper " + paper, "tape.pdf");
        VERIFY_CONTAINS(pagesOf(path).front(), "true size");
        const QList<QRectF> shapes = blackShapesOn(path);
        const auto bar = std::ranges::max(shapes, {}, &QRectF::width);
        COMPARE_WITHIN(bar.width(), 100, 0.001);

        QList<QRectF> dots = shapes;
        dots.removeIf(
            [](const QRectF& box) { return std::abs(box.width() - 0.9) > 0.1 || std::abs(box.height() - 0.9) > 0.1; });
        QCOMPARE(dots.size(), 11);
        std::vector<double> measured;
        for (const QRectF& dot : dots) {
            const QPointF offset = dot.center() - dots.front().center();
            measured.push_back(offset.x() + 150 * std::round(offset.y() / 11));
        }
        std::ranges::sort(measured);
        for (std::size_t dot = 0; dot <= 10; ++dot) {
            const double t = 0.2 * static_cast<double>(dot);
            QCOMPARE_LT(std::abs(measured[dot] - measured[0] - 1000 * (0.11 * t + 0.115 * t * t)), 0.1);
        }
    }

    void theKeyComesLastOnPagesOfItsOwn()
    {
        const QStringList pages = pagesOf(make("worksheet uniform --versions 3 --seed 5", "three.pdf"));
        QCOMPARE(pages.size(), 7);
        VERIFY_CONTAINS(pages[0], "scale 1 : 10");
        VERIFY_CONTAINS(pages[5], "Version 3");
        QVERIFY(pages[6].startsWith("Answer key") && pages.first(6).filter("Answer key").isEmpty());
        VERIFY_CONTAINS(pages[6], "(1) 1 m/s (2) 0 m/s²");
        QCOMPARE(pagesOf(make("worksheet uniform --versions 3 --seed 5", "again.pdf")), pages);
    }

    void aLessonIsASourceAndItsTextStaysText()
    {
        const QString lesson = m_folder.filePath("mine.kinetape");
        QVERIFY(plant(
            lesson,
            R"({"format": 1, "model": "jump", "set": {"gravity": 3.71}, "hidden": ["gravity"], "title": "<b>A & B</b>"})"));
        const QString source = " \"" + lesson + "\" --set v0=3";
        QCOMPARE(runProgram("trace" + source).output, runProgram("trace jump --set gravity=3.71 --set v0=3").output);

        const QStringList pages = pagesOf(make("worksheet" + source, "lesson.pdf"));
        VERIFY_CONTAINS(pages.front(), "<b>A & B</b>");
        QVERIFY(!pages.front().contains("3.71") && pages.back().contains("3.71"));
        const QString svg = make("render" + source, "lesson.svg");
        VERIFY_CONTAINS(contentsOf(svg), "&lt;b&gt;A &amp; B&lt;/b&gt;");
    }

    void picturesAreOfTheSizeAndMomentAskedForAndVectorsStayVectors()
    {
        const QString call = "render projectile --set angle=50 --set height=4 --at 1,8 --size 1000x640";
        QCOMPARE(QImage(make(call, "p.png")).size(), QSize(1000, 640));
        const QString svg = make(call, "p.svg");
        QCOMPARE(QSvgRenderer(svg).viewBox().size(), QSize(1000, 640));
        QVERIFY(!contentsOf(svg).contains("<image"));
        const QString pdf = make(call, "p.pdf");
        VERIFY_CONTAINS(pagesOf(pdf).join("").remove(' '), "17.36");
        QVERIFY(!contentsOf(pdf).contains("/Image\n"));
    }

    void aFigureWithEveryToolHasRoomForEveryChart()
    {
        QFile lesson(m_folder.filePath("tools.kinetape"));
        QVERIFY(lesson.open(QIODevice::WriteOnly));
        lesson.write(R"({"format": 2, "model": "projectile", "view": {"show":
            ["position_chart", "acceleration_chart", "energy_chart", "tangent", "chord", "area"]}})");
        lesson.close();
        const QString page = pagesOf(make("render " + lesson.fileName(), "tools.pdf")).front();
        QCOMPARE(page.count(" 1.5 2.0 2.5"), 4); // the end of each time axis
        VERIFY_CONTAINS(page, "displacement 10.61 m");
    }

    void wrongCallsAndBadLessonsAreNamed()
    {
        VERIFY_CONTAINS(runProgram("render jump").errors, "-o FILE");
        VERIFY_CONTAINS(make("render jump", "p.gif"), "must end in .png, .svg or .pdf");
        VERIFY_CONTAINS(make("render jump --at 5", "p.png"), "--at cannot be “5”");
        VERIFY_CONTAINS(make("render jump --size 99999x5", "p.png"), "from 100 to 8000");
        VERIFY_CONTAINS(make("worksheet jump --versions 1.5", "w.pdf"), "whole number from 1 to 200");
        VERIFY_CONTAINS(make("worksheet uniform --set v=0", "w.pdf"), "no tape worth measuring");
        const Outcome missing = runProgram("events nowhere.kinetape");
        VERIFY_CONTAINS(missing.errors, "Cannot open “nowhere.kinetape”");
        QCOMPARE(missing.status, 1);
    }
};

KINETAPE_SUITE(PrintingTest)

} // namespace kinetape

#include "printing_test.moc"
