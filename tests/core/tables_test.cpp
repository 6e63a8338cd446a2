// Tables are read rightly, or asked about, and every row is accounted for.
#include "tests/support/sample_tables.h"

#include <QStringEncoder>

namespace kinetape {

class TablesTest : public QObject {
    Q_OBJECT

    static QByteArray typedTable(const QString& name) { return contentsOf(KINETAPE_TESTS_DIR "/tables/" + name); }

    static Choices withUnit(const QString& unit) { return {.axes = {{{{}, unit}, {{}, unit}}}}; }

    static QString accelerationsOf(const QString& fits)
    {
        QStringList values;
        for (const auto& match : QRegularExpression(R"(:(\d+:[-\d.]+)( |$))").globalMatch(fits))
            values += match.captured(1);
        return values.isEmpty() ? fits : values.join(' ');
    }

private slots:
    void eachIsReadWithoutHelp()
    {
        QStringList faults;
        for (const auto& [bytes, expected] : allSampleTables()) {
            if (fitsIn(bytes) != expected)
                faults += fitsIn(bytes) + " is not " + expected + " in " + bytes.left(60);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void eachTypedTableGivesItsAcceleration()
    {
        const std::map<QString, QString> unusual{{"average-time.csv", "5:2"},
                                                 {"clock-no-heading.csv", "8:0 8:2"},
                                                 {"ditto.tsv", "10:2"},
                                                 {"in-rows.csv", "8:2 8:2.2 8:2.4 8:2.6 8:2.8"},
                                                 {"missing-frame.csv", "10:-9.81"},
                                                 {"numbered-points.csv", "8:2 8:2"},
                                                 {"repeated-trials.csv", "7:8.3922"},
                                                 {"stray-row2.csv", "7:2"}};
        QStringList names = QDir(KINETAPE_TESTS_DIR "/tables").entryList(QDir::Files);
        names.removeIf([](const QString& name) { return name.startsWith("thousands"); });
        QCOMPARE_GT(names.size(), 30);
        for (const QString& name : names) {
            const QString expected = unusual.contains(name) ? unusual.at(name) : "8:2";
            const QByteArray bytes = typedTable(name);
            const QString text = QString::fromUtf8(bytes);
            const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
            for (const QByteArray& variant :
                 {bytes, wide, QByteArray(bytes).replace("\n", "\r\n"), QByteArray(bytes).replace('\n', '\r'),
                  QByteArray("Lab 3, group 2\n\n" + bytes)})
                QVERIFY2(accelerationsOf(fitsIn(variant)) == expected, qPrintable(name + ": " + fitsIn(variant)));
        }
    }

    void separatorsCaseAndTitlesChangeNothing()
    {
        for (const char separator : {',', ';', '\t', ' '}) {
            for (const char* title : {"", "Trolley on a ramp\n\n", "Lab 3, group 2\n", "sep=;\n"}) {
                const QByteArray table = "TIME|X|V\n" + parabolaRows("T|X|3", separator == ';' ? ',' : '.');
                QCOMPARE(fitsIn(title + QByteArray(table).replace('|', separator)), "X:6:-4");
            }
        }
    }

    void everyRowIsAccountedFor()
    {
        const std::vector<Table> tables =
            tablesOf("Title\n\nt,x\n0,1\nreleased\n1,2\n2,oops\n3,\n40,4\n5,5\n6,6,5\n7,7\nTotal,25\n0,9\n");
        const Track track = tracksIn(chosenTables(tables, {}), {}, AxesOf::EachColumn).front();
        RowReport account(tables[0]);
        forEachRun(track, &account, [&](const TableRun& run) {
            run.forEachPoint([&](const TablePoint& point) {
                account.note(point.row, run.size > 1 ? RowStatus::Used : RowStatus::ShortRun);
            });
            return true;
        });
        QStringList fates;
        for (std::size_t row = 0; row < 14; ++row)
            fates += reasonFor(account.of(row));
        QCOMPARE(fates.join('|'),
                 "heading|empty|heading|used|a note|used|not a number|a value is missing|time out of order|"
                 "used|too many cells|used|a total or a mean|too short a run");
        QCOMPARE(account.totals().used, 4U);
        QCOMPARE(account.totals().skipped, 7U);
    }

    void aHeadingHasANameASymbolAndAUnit()
    {
        const Heading heading = Heading::read("Höhe h in 10 cm");
        QCOMPARE(heading.name, "hohe");
        QCOMPARE(heading.unit.text, "10 cm");
        QCOMPARE(heading.unit.meaning.value().size, 0.1);
        QCOMPARE(heading.axis, Axis::Y);
        QCOMPARE(heading.symbol, "h");
    }

    void whatCanBeReadInTwoWaysIsAskedAboutAndThenSettled()
    {
        const QByteArray squares = "0,0\n1,1\n2,4\n3,9\n";
        const Choices point{.decimalMark = DecimalMark::Point};
        const Choices comma{.decimalMark = DecimalMark::Comma};
        const std::vector<std::tuple<QByteArray, QString, Choices, QString>> cases{
            {typedTable("thousands-ms.csv"), "“1,000” might be", point, "8:2"},
            {typedTable("thousands-mm.csv"), "“1,000” might be", point, "8:2"},
            {typedTable("thousands-mm.csv"), "“1,000” might be", comma, "8:0.002"},
            {typedTable("thousands-de.csv"), "“1.000” might be", comma, "8:2"},
            {"t\tx\n0.5\t1,250\n1.5\t2,500\n2.5\t3,750\n3.5\t5,000\n", "“1,250” might be", comma, "4:0"},
            {"t (ms),x\n600,0\n800,1\n1.000,4\n1.200,9\n", "“1.000” might be", comma, "4:50"},
            {"t,x\n0:00,0\n0:01,1\n0:02,4\n0:03,9\n", "minutes and seconds", {.timeUnit = "min"}, "4:2"},
            {"t,x (furlongs)\n" + squares, "“furlongs”, is not understood", withUnit("201 m"), "4:402"},
            {"t,x (m) (×0.01)\n" + squares, "is not understood", withUnit("cm"), "4:0.02"},
            {"t,x (cm),t,x (tiles)\n" + parabolaRows("T,cm,T,X"), "“tiles”", withUnit("0.5 m"), "6:-4 6:-2"},
            {"t,x / Ellen\n" + squares, "“Ellen”, is not understood", withUnit("cm"), "4:0.02"},
            {"t,x\ns,spans\n" + squares, "“spans”, is not understood", withUnit("cm"), "4:0.02"},
            {"t (\xB5s),x\n" + squares, "not saved as UTF-8", {.timeUnit = "0.1 s"}, "4:200"},
            {"Time (m),x\n" + squares, "“m”, is not understood", {.timeUnit = "10 s"}, "4:0.02"},
            {"Distances in paces\nt,x\n" + squares, "“paces”", withUnit("0.5 m"), "4:1"},
            {"t (frames),x\n" + squares, "how much one of those is", {.timeUnit = "1/30 s"}, "4:1800"},
            {"t,x\n0,0\n100,1\n200,4\n300,9\n", "seconds or milliseconds", {.timeUnit = "ms"}, "4:200"},
            {"t,x (px)\n" + squares, "how much one of those is", withUnit("2 mm"), "4:0.004"},
            {"t,x (cm),y\n" + parabolaRows("T,cm,cm"), "no unit of its own", withUnit("cm"), "6:-4 6:-4"},
            {parabolaRows("F,T,X"), "might be the time", {.time = "2"}, "6:-4"},
            {"Start time,End time,x\n" + parabolaRows("F,T,X"), "might be the time", {.time = "End time"}, "6:-4"},
            {parabolaRows("X", ','), "clearly the time", {.rate = 4}, "6:-4"},
            {"frame,x\n0,0\n1,1\n2,4\n3,9\n4,16\n6,36\n", "clearly the time", {.rate = 2}, "6:8"},
            {"x (m)\n1,5\n2,5\n5,5\n10,5\n", "decimal commas", {.rate = 1}, "4:2"},
            {"t,Distance in each second (m)\n" + squares, "from the row before", {.axes = {{{"2"}}}}, "4:2"},
            {"Time per 10 m (s),x\n" + squares, "from the row before", {.time = "1"}, "4:2"},
            {"t,Average speed\n0,0\n1,1\n2,2\n3,3\n", "is an average", {.axes = {{{"2"}}}}, "4:1"},
            {"t,angle\n" + squares, "clearly a position", {.axes = {{{"angle"}}}}, "4:2"},
            {"0,1,2,3,4\n1,2,5,10,17\n2,3,6,11,18\n3,4,7,12,19\n",
             "along a row",
             {.layout = Layout::Rows, .time = "1"},
             "5:2 5:2 5:2"},
            {"t (s),x (m)\n" + squares + "t (s),v (m/s)\n" + squares, "several tables", {.sheet = "1"}, "4:2"},
        };
        for (const auto& [bytes, question, choices, expected] : cases) {
            VERIFY_CONTAINS(fitsIn(bytes), "asks: ");
            VERIFY_CONTAINS(fitsIn(bytes), question);
            QCOMPARE(accelerationsOf(fitsIn(bytes, choices)), expected);
        }
    }

    void aChosenUnitReplacesAFactorToo()
    {
        QCOMPARE(accelerationsOf(fitsIn(typedTable("unit-factor.csv"), withUnit("cm"))), "8:2");
    }

    void aChosenUnitLeavesARunWithAnotherUnitAlone()
    {
        const QByteArray table = "t (s),x (cm),t (ms),x (m)\n" + parabolaRows("T,cm,ms,X");
        QCOMPARE(accelerationsOf(fitsIn(table, withUnit("cm"))), "6:-4 6:-4");
        QCOMPARE(accelerationsOf(fitsIn(table, withUnit("mm"))), "6:-0.4 6:-4");
        QCOMPARE(accelerationsOf(fitsIn(table, {.timeUnit = "2 s"})), "6:-1 6:-4");
    }

    void aGapInAListLosesCountOfTheTicks()
    {
        QCOMPARE(accelerationsOf(fitsIn("0\n1\n4\n9\n\n25\n36\n49\n64\n", {.rate = 1})), "4:2 4:2");
    }

    void aColumnCannotBeTimedByItself()
    {
        VERIFY_CONTAINS(fitsIn("t,x\n" + parabolaRows("T,X"), {.time = "x", .axes = {{{"2"}}}}),
                        "both the time and the position");
        VERIFY_CONTAINS(fitsIn("t,v\n" + parabolaRows("T,X"), {.axes = {{{"t"}}}}), "clearly the time");
    }

    void whatCannotBeReadIsRefusedByItsCause()
    {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "no rows of numbers"},
            {"PK\x03\x04rest", "damaged"},
            {"\xD0\xCF\x11\xE0", "old .xls"},
            {"\x89PNG\r\n", "picture"},
            {"<?xml version=\"1.0\"?><other/>", "another program"},
            {"t,x\n0,0,1,5,7\n0,5,2,5,7\n", "decimal commas"},
            {"t,x\n0,5 cm\n1,1 m\n2,2\n", "Because of “1 m”"},
            {"t,x\n0,0\n1,1\n2,400 cm\n3,9\n", "Because of “400 cm”"},
            {"min,sec,x\n0,0,0\n0,40,16\n1,20,64\n2,0,144\n", "parts of one value"},
            {"t,x\n0:00:10,0\n0:00:75,1\n0:01:40,2\n", "Because of “0:00:75”"},
            {"t,x\n1/2/2027 9:00,0\n2/2/2027 10:00,1\n3/2/2027 11:00,2\n", "not clear how column t"},
            {QByteArray("1,").repeated(20'000), "more than 16384 cells"},
        };
        for (const auto& [bytes, message] : cases)
            VERIFY_CONTAINS(fitsIn(bytes), message);
    }

    void nineThousandColumnsAreRead()
    {
        QByteArray heading = "Time (s)";
        for (int column = 0; column < 9000; ++column)
            heading += ",Position " + QByteArray::number(column) + " (m)";
        const QString fits = fitsIn(heading + '\n' + parabolaRows("T" + QByteArray(",X").repeated(9000)));
        QCOMPARE(fits.count(":6:-4"), 9000);
    }

    void packedNumbersComeBackExactly()
    {
        const std::vector<double> values{0,    -0.1,     1.0 / 3, 1e-30, -1e99, 123456789.125, 1644000000.123,
                                         5e14, 0.1 + 0.2};
        PackedNumbers numbers;
        for (std::size_t index = 0; index < values.size(); ++index)
            numbers.put(index * index * 50, {Entry::Kind::Number, values[index]});
        PackedNumbers::Cursor cursor(numbers);
        for (std::size_t index = 0; index < values.size(); ++index) {
            QVERIFY(cursor.at(index * index * 50).value == values[index]);
            QVERIFY(cursor.at(index * index * 50 + 1).kind == Entry::Kind::Missing);
        }
    }
};

KINETAPE_SUITE(TablesTest)

} // namespace kinetape

#include "tables_test.moc"
