// Tables as programs and people write them. Every one holds the same motion, x = 1 + 2t − 2t².
#include "core/analysis/matching_model.h"
#include "core/analysis/ticker.h"
#include "core/tables/columns.h"
#include "tests/support/rounds.h"
#include "tests/support/runs.h"

#include <QBuffer>

namespace kinetape {

class TablesTest : public QObject {
    Q_OBJECT

    static Table tableOf(QByteArray bytes, bool isList = false)
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return readTable(buffer, isList);
    }

    /// In a row, T is the time and X the position; ms and cm are those in other units, and F counts the rows.
    static QByteArray rows(const QByteArray& row, char mark = '.', char form = 'g')
    {
        QByteArray all;
        for (int step = 0; step < 6; ++step) {
            const double t = 0.25 * step;
            const double x = 1 + 2 * t - 2 * t * t;
            QByteArray line = row;
            for (const auto& [name, value] :
                 {std::pair("ms", 1000 * t), {"cm", 100 * x}, {"T", t}, {"X", x}, {"F", step}})
                line.replace(name, QByteArray::number(value, form).replace('.', mark));
            all += line + '\n';
        }
        return all;
    }

    /// For example "x:6:-4": the column, the points and the acceleration of each fit.
    static QString fitsIn(const QByteArray& bytes, const ColumnChoice& choice = {})
    {
        const Table table = tableOf(bytes, choice.rate.has_value());
        const auto scaled = [&table](std::size_t place) {
            const Column& column = table.columns[place];
            return Scaled{&column, column.heading.unit ? column.heading.unit->size : 1};
        };
        QStringList found;
        for (const ColumnPair& pair : pairColumns(table, choice)) {
            for (const Samples& run :
                 runsIn(table, pair.time ? scaled(*pair.time) : Scaled{.size = 1 / choice.rate.value()},
                        scaled(pair.position))) {
                if (const auto fit = fitMotion(run, Axis::X))
                    found += QString("%1:%2:%3")
                                 .arg(table.columns[pair.position].label)
                                 .arg(fit->points)
                                 .arg(fit->acceleration.value);
            }
        }
        return found.join(' ');
    }

    static QList<std::pair<QByteArray, QString>> samples()
    {
        return {
            {rows("T,X"), "2:6:-4"},
            {rows("  T   X", ','), "2:6:-4"},
            {"# t (s)  x (cm)\n" + rows("T cm"), "x (cm):6:-4"},
            {"\xEF\xBB\xBFMy throw, 3 May\r\n\r\nRate;30\r\nTEMPO (s);Posizione [cm]\r\n" + rows("T;cm\r", ','),
             "Posizione [cm]:6:-4"},
            {"Pointages Avim\xE9"
             "ca\nt\tx\n(s)\t(m)\n"
                 + rows("T\tX", ',', 'E'),
             "x:6:-4"},
            {"t (s);H\xF6he (cm)\n" + rows("T;cm"), "2:6:-4"},
            {"\"t,y\"\n" + rows("\"T,X\""), "y:6:-4"},
            {"t,x\n" + rows(R"("T","X")", ','), "x:6:-4"},
            {"Frame;Zeit in ms;y / cm;v in m/s\n" + rows("F;ms;cm;7"), "y / cm:6:-4"},
            {"height_cm,time_ms\n" + rows("cm,ms"), "height_cm:6:-4"},
            {"Vernier Format 2\nrun.cmbl 2/1/2027\nLatest\nTime\tPosition\tVelocity\nt\tx\tv\ns\tcm\tm/s\n\n"
                 + rows("T\tcm\t3"),
             "Position:6:-4"},
            {"Data Set 1:Time(s),Data Set 1:Position(m),Data Set 2:Time(s),Data Set 2:Position(m)\n" + rows("T,X,F,X"),
             "Data Set 1:Position(m):6:-4 Data Set 2:Position(m):6:-0.25"},
            {"Date and Time,Time (s) Run #1,Position (m) Run #1,Angle (rad) Run #1\n" + rows("01/02/2027 10:00,T,X,1"),
             "Position (m) Run #1:6:-4"},
            {"mass A\nt\tx\tv_{x}\tθ_{r}\tr\tpixelx\tstep\t\n" + rows("T\tX\t\t1\t2\t3\tF\t9"), "x:6:-4"},
            {"时间/s,位移/cm,速度\n" + rows("T,cm,1"), "位移/cm:6:-4"},
            {"時刻（ms）,高さ（m）\n" + rows("ms,X"), "高さ（m）:6:-4"},
            {"Tiempo;Posición;Aceleración\n" + rows("T;X;1"), "Posición:6:-4"},
            {"temps;hauteur;vitesse\ns;cm;m.s-1\n" + rows("T;cm;1"), "hauteur:6:-4"},
            {"Tempo (s),Distância (m),Pressão (hPa)\n" + rows("T,X,1013"), "Distância (m):6:-4"},
            {"t (s),t² (s²),Time squared,x (m),Change in position (m)\n" + rows("T,F,F,X,F"), "x (m):6:-4"},
            {"Release time (s),Height (cm)\n0.5,12\n\nTime (s),Position (m)\n" + rows("T,X"), "Position (m):6:-4"},
            {"t (10^-3 s),x [×10⁻² m]\n" + rows("ms,cm"), "x [×10⁻² m]:6:-4"},
            {"t (1/4 s),x (0.01 m)\n" + rows("F,cm"), "x (0.01 m):6:-4"},
            {"Time (s),Position (cm),\n,x,y\n" + rows("T,cm,cm"), "Position (cm) x:6:-4 Position (cm) y:6:-4"},
            {",Position (cm),\nTime,Trial 1,Trial 2\n" + rows("T,cm,cm"),
             "Position (cm) Trial 1:6:-4 Position (cm) Trial 2:6:-4"},
            {",t,x\n" + rows(",T,X") + "Total,2.64,3.46\n", "x:6:-4"},
            {"Dot,t,x\n" + rows("F,T,X") + "Total,2.64,3.46\n", "x:6:-4"},
            {"Tempo (milissegundos);Altura h (centímetros)\n" + rows("ms;cm"), "Altura h (centímetros):6:-4"},
            {"timeMs,distanceCm\n" + rows("ms,cm"), "distanceCm:6:-4"},
            {"Zeit;Höhe h in cm\n" + rows("T;cm"), "Höhe h in cm:6:-4"},
            {"t;x\n" + rows("T s;X m", ','), "x:6:-4"},
            {"t,x\n" + rows("T,X").replace("0", "０").replace(".", "．"), "x:6:-4"},
            {"t (ms);x\n" + rows("ms;X").replace("1000", "1\u202f000"), "x:6:-4"},
            {"t,x\n5,-50\n4,-32\n3,-18\n2,-8\n1,-2\n0,0\n", "x:6:-4"},
            {",100,200\n" + rows("T,X,cm"), "2:6:-4 3:6:-400"},
            {"t,100,200\n" + rows("T,X,cm"), "2:6:-4 3:6:-400"},
            {"t,x\n" + rows("T,X") + "1.5,NaN\n1.75,#DIV/0!\n2,\n,\nmean,0.9\n", "x:6:-4"},
            {"t,x\n" + rows("T,X") + "\nRun 2\nt,x\n" + rows("T,cm"), "x:6:-4 x:6:-400"},
        };
    }

private slots:
    void eachIsReadWithoutHelp()
    {
        for (const auto& [bytes, expected] : samples()) {
            QString found;
            const QString refusal = refusalOf([&, &text = bytes] { found = fitsIn(text); });
            QVERIFY2(found == expected, qPrintable(found + " | " + refusal + " | " + bytes.left(60)));
        }
    }

    void separatorsCaseTitlesAndLineEndsChangeNothing()
    {
        for (const char separator : {',', ';', '\t', ' '}) {
            for (const char* title : {"", "Trolley on a ramp\n\n", "Lab 3, group 2\n"}) {
                for (const char* end : {"\n", "\r\n", "\r"}) {
                    const QByteArray table =
                        QByteArray("TIME|X|V\n" + rows("T|X|3", separator == ';' ? ',' : '.')).replace('|', separator);
                    QCOMPARE(fitsIn(QByteArray(title + table).replace("\n", end)), "X:6:-4");
                }
            }
        }
    }

    void jitterDoesNotStartANewStripOfTape()
    {
        Measurement made{"", {Axis::X}};
        for (int step = 0; step <= 300; ++step) { // at rest for a second, out for one and back for one
            const double t = step / 100.0;
            made.samples.push_back({t, {std::max(0.0, 1 - std::abs(t - 2)) + (step % 2) * 0.003, 0}});
        }
        const Ticker ticker(solve(measuredModel(), settingsFor(made)), 10, {});
        QCOMPARE(ticker.passes().size(), 2U);
        COMPARE_NEAR(ticker.passes().back().times.min, 2);
        QCOMPARE(ticker.passes().back().direction, -1);
    }

    void aBareListTakesItsTimesFromTheRate() { QCOMPARE(fitsIn(rows("X", ','), {.rate = 4}), "1:6:-4"); }

    void whatWouldBeAGuessIsRefused()
    {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "no rows of numbers"},
            {"PK\x03\x04rest", "workbook"},
            {"\x89PNG\r\n", "picture"},
            {rows("X"), "--rate"},
            {rows("F,T,X"), "just count frames"},
            {"t,v\n" + rows("T,X"), "clearly a position"},
            {"t,x\n" + rows("T,X", ',', 'f'), "decimal commas"},
            {"t\tx\n0.5\t1,250\n1.5\t2,500\n", "“1,250” might be"},
            {"t (ms)\tx\n600\t1\n800\t2\n1,000\t3\n1,200\t4\n", "“1,000” might be"},
            {"t,x\n0,5 cm\n1,1 m\n2,2 m\n", "Column 2 is in both cm and m"},
            {"t (s),x (m)\n" + rows("T,X") + "t (s),x (cm)\n" + rows("T,cm"), "another table begins"},
        };
        for (const auto& [bytes, message] : cases)
            VERIFY_CONTAINS(refusalOf([&text = bytes] { fitsIn(text); }), message);
    }

    void mangledTablesAreReadOrRefusedButNeverBreakTheReader()
    {
        Chance chance;
        const auto seeds = samples();
        const QByteArrayList pieces{"\"",     ",", ";", "\t", "\n",   "\r", " ", "-",          "1e999",
                                    "1e-320", "(", "[", "#",  "\xFF", "−",  "t", "9999999999", "."};
        for (int round = 0; round < roundsOr(2000); ++round) {
            QByteArray bytes = seeds[chance.below(std::ssize(seeds))].first;
            for (int edits = 1 + chance.below(6); edits > 0; --edits)
                bytes.replace(chance.below(std::ssize(bytes)), chance.below(4),
                              pieces[chance.below(std::ssize(pieces))]);
            QString found;
            refusalOf([&] { found = fitsIn(bytes); });
            QVERIFY2(!found.contains(":nan") && !found.contains(":inf"), bytes);
        }
    }

    void theFitMatchesAWorkedExampleWhereverTheClockStarts()
    {
        // By orthogonal polynomials, the points 0, 1, 4, 9, 17 give a = 16/7 with residuals whose squares sum to 4/35.
        for (const double start : {0.0, 1e6, 1.7e9}) {
            Samples samples;
            for (const double x : {0, 1, 4, 9, 17})
                samples.push_back({start + static_cast<double>(samples.size()), {x, 0}});
            const Fit fit = fitMotion(samples, Axis::X).value();
            COMPARE_NEAR(fit.acceleration.value, 16.0 / 7);
            COMPARE_NEAR(fit.acceleration.error, 2 * std::sqrt(4.0 / 35 / 2 / 14));
            COMPARE_NEAR(fit.velocity.value, 4.2 - 32.0 / 7);
            COMPARE_NEAR(fit.rms, std::sqrt(4.0 / 35 / 5));
            COMPARE_NEAR(fitMotion(samples, Axis::X, true).value().velocity.value, 4.2);
            QVERIFY(!fitMotion(std::span(samples).first(3), Axis::X));
        }
    }

    void everyKindOfMotionHasAModelThatPassesThroughItsPoints()
    {
        const std::vector<std::tuple<std::vector<Axis>, Vec2, QString>> cases{
            {{Axis::X, Axis::Y}, {0, -9.8}, "projectile"},
            {{Axis::X, Axis::Y}, {2, 1}, "bounce"},
            {{Axis::Y}, {0, -3}, "jump"},
            {{Axis::Y}, {0, 3}, "accelerated"},
            {{Axis::X}, {-1, 0}, "accelerated"}};
        for (const auto& [axes, acceleration, model] : cases) {
            Measurement made{"", axes};
            for (int step = 0; step <= 20; ++step) {
                const Vec2 r = coast({0, {5, -1}, {2, 3}, acceleration}, step / 10.0).position;
                made.samples.push_back(
                    {7 + step / 10.0, {axes.front() == Axis::X ? r.x : 0, axes.back() == Axis::Y ? r.y : 0}});
            }
            const SharedRun run = solve(measuredModel(), settingsFor(made));
            COMPARE_NEAR(run->trajectory.at(1).velocity[axes.back()], (Vec2{2, 3} + acceleration)[axes.back()]);
            for (const double end : {0.0, 2.0}) {
                COMPARE_NEAR(run->trajectory.at(end).velocity[axes.back()],
                             (Vec2{2, 3} + acceleration * end)[axes.back()]);
                COMPARE_NEAR(run->trajectory.at(end).acceleration[axes.back()], acceleration[axes.back()]);
            }
            const Matching matching = matchingModel(*run, fitsOf(*run, {0.5, 1.8}, false));
            QCOMPARE(toQString(matching.model->id), model);
            QCOMPARE(matching.measured->samples().size(), 14U);
            QCOMPARE_LT(misfit(*solve(*matching.model, matching.settings), matching.measured->samples()), 1e-4);
        }
    }
};

KINETAPE_SUITE(TablesTest)

} // namespace kinetape

#include "tables_test.moc"
