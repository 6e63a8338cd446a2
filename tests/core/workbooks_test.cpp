// Workbooks and other programs' projects, and what becomes of any file that is damaged or built to take up memory.
#include "core/runs/solve.h"
#include "tests/support/rounds.h"
#include "tests/support/sample_tables.h"
#include "tests/support/sample_workbooks.h"

namespace kinetape {

class WorkbooksTest : public QObject {
    Q_OBJECT

    static void mangle(QByteArray& bytes, Chance& chance)
    {
        static const QByteArrayList pieces{"\"",    ",",          ";", "\t",   "\n", "\r",   " ",    "-",
                                           "1e999", "1e-320",     "(", ")",    "[",  "#",    "\xFF", "−",
                                           "t",     "9999999999", ".", ":",    "/",  " in ", "±",    "Total",
                                           "cm",    "0",          "^", "时间", "²",  "_",    "nan"};
        for (int edits = 1 + chance.below(6); edits > 0 && !bytes.isEmpty(); --edits) {
            const QByteArray piece =
                chance.oneIn(4) ? bytes.mid(chance.below(bytes.size()), chance.below(200)) : chance.oneOf(pieces);
            bytes.replace(chance.below(bytes.size()), chance.below(4), piece);
        }
    }

    /// As the window would, up to the run.
    static bool givesOnlyFiniteRuns(const QByteArray& bytes, const Choices& choices)
    {
        bool isFinite = true;
        refusalOf([&] {
            const std::vector<Table> tables = tablesOf(bytes, choices);
            for (const Track& track : tracksIn(chosenTables(tables, choices.sheet), choices, AxesOf::EachBody)) {
                forEachRun(track, nullptr, [&](const TableRun& run) {
                    const SharedRun solved = solve(Source::of(run.measurement(track)));
                    for (const State& knot : solved->trajectory().knots())
                        isFinite &= std::isfinite(knot.speed() + length(knot.acceleration) + knot.distance);
                    return true;
                });
            }
        });
        return isFinite;
    }

private slots:
    void anXlsxIsReadFromItsCellsPlaces()
    {
        QCOMPARE(fitsIn(zipped(xlsxDocuments({{"Ramp", xlsxParabola()}}))), "x (cm):6:-4");
    }

    void timesThatAWorkbookStoresAsDaysAreClockTimes()
    {
        QCOMPARE(fitsIn(xlsxTimes(1, 0, 0.5)), "x (cm):5:8");
        QCOMPARE(fitsIn(xlsxTimes(2, 46000 - 1.0 / 86400, 0.5)), "x (cm):5:8");
        // Typing 0:05 for five seconds gives five minutes.
        VERIFY_CONTAINS(fitsIn(xlsxTimes(3, 0, 60)), "minutes and seconds");
        QCOMPARE(fitsIn(xlsxTimes(3, 0, 60), {.timeUnit = "min"}), "x (cm):5:2");
    }

    void aUnitInANumbersFormatCounts() { QCOMPARE(fitsIn(xlsxTimes(4, 0, 500 * 86400.0)), "x (cm):5:8"); }

    void theOneSheetOfMeasurementsIsFoundAndSeveralAreAskedAbout()
    {
        const QByteArray notes = "<row><c><v>7</v></c></row>";
        QCOMPARE(fitsIn(zipped(xlsxDocuments({{"Notes", notes}, {"Empty", ""}, {"Ramp", xlsxParabola()}}))),
                 "x (cm):6:-4");
        const QByteArray book = zipped(
            xlsxDocuments({{"Notes", notes}, {"Ramp", xlsxParabola()}, {"Steep", xlsxParabola().replace("150", "x")}}));
        VERIFY_CONTAINS(fitsIn(book), "asks: It has several tables of measurements: 2 “Ramp”, 3 “Steep”.");
        QCOMPARE(fitsIn(book, {.sheet = "steep"}), "x (cm):5:-4");
        QCOMPARE(fitsIn(book, {.sheet = "2"}), "x (cm):6:-4");
        QCOMPARE(fitsIn(book, {.sheet = "all"}), "Ramp: x (cm):6:-4 Steep: x (cm):5:-4");
        VERIFY_CONTAINS(fitsIn(book, {.sheet = "Slope"}), "No sheet is called “Slope”");

        const QByteArray numbered =
            zipped(xlsxDocuments({{"2", xlsxParabola()}, {"1", xlsxParabola().replace("150", "x")}}));
        QCOMPARE(fitsIn(numbered, {.sheet = "2"}), "x (cm):6:-4");
        QCOMPARE(fitsIn(numbered, {.sheet = "#2"}), "x (cm):5:-4");
    }

    void anOdsIsReadByItsValuesAndRepeats()
    {
        QCOMPARE(fitsIn(zipped({{"content.xml", odsParabola()}})), "2:6:-4 3:6:-4");
    }

    void aTrackerProjectIsReadThroughItsAxesAndClock()
    {
        QCOMPARE(fitsIn(trackerProject()), "x (cm):5:0.02 y (cm):5:-0.06");
        QCOMPARE(fitsIn(zipped({{"ball.trk", trackerProject()}})), "x (cm):5:0.02 y (cm):5:-0.06");
        VERIFY_CONTAINS(fitsIn(trackerProject("1")), "is in “px”");
    }

    void aLoggerProProjectGivesEachMeasuredSet()
    {
        QCOMPARE(fitsIn(loggerProProject()), "Run 1 Position (cm):6:-4 Latest Position (cm):4:-4");
    }

    void aSmallFileThatWouldGrowIsRefused()
    {
        const QByteArray repeated = R"(<table:table-row table:number-rows-repeated="4000000000">
            <table:table-cell table:number-columns-repeated="16000" office:value="1"/></table:table-row>)";
        const QByteArray entities = R"(<!DOCTYPE a [<!ENTITY b "bbbbbbbb">]><a>&b;</a>)";
        const std::vector<std::pair<QByteArray, QString>> cases{
            {zipped({{"content.xml", QByteArray(201'000'000, ' ')}}), "larger than the limit"},
            {zipped({{"content.xml", odsContent(repeated)}}), "far more cells than it fills"},
            {zipped(xlsxDocuments({{"Far", R"(<row r="4000000000"><c><v>1</v></c></row>)"}})), "far more cells"},
            {zipped({{"content.xml", entities}}), "damaged"},
            {zipped({{"content.xml", QByteArray("<a>").repeated(100'000)}}), "damaged"},
            {zipped({{"content.xml", "<a b=\"" + QByteArray(5'000'000, 'b') + "\"/>"}}), "damaged"},
            {zipped({{"essay.txt", "words"}}), "not an .xlsx or .ods"},
        };
        for (const auto& [bytes, message] : cases)
            VERIFY_CONTAINS(fitsIn(bytes), message);
    }

    void mangledFilesAreReadOrRefusedButNeverBreakAReader()
    {
        Chance chance;
        const SampleTables texts = allSampleTables();
        const std::vector<Documents> archives{xlsxDocuments({{"A", xlsxParabola()}}), {{"content.xml", odsParabola()}}};
        const QByteArrayList others{trackerProject(), loggerProProject(), xlsxTimes(2, 46000, 1)};
        const std::vector<Choices> choices{
            {}, {}, {.sheet = "all", .layout = Layout::Rows}, {.decimalMark = DecimalMark::Comma, .rate = 5}};
        for (int round = 0; round < roundsOr(3000); ++round) {
            QByteArray bytes = chance.oneIn(4) ? chance.oneOf(others) : chance.oneOf(texts).first;
            mangle(bytes, chance);
            if (chance.oneIn(10)) {
                Documents documents = chance.oneOf(archives);
                mangle(documents.at(static_cast<std::size_t>(chance.below(std::ssize(documents)))).second, chance);
                bytes = zipped(documents);
            }
            const Choices chosen = chance.oneOf(choices);
            const QString found = fitsIn(bytes, chosen);
            QVERIFY2(!found.contains(QRegularExpression(R"(:\d+:-?(nan|inf)( |$))"))
                         && givesOnlyFiniteRuns(bytes, chosen),
                     bytes);
        }
    }
};

KINETAPE_SUITE(WorkbooksTest)

} // namespace kinetape

#include "workbooks_test.moc"
