#include "core/text/numbers.h"
#include "tests/support/runs.h"

namespace kinetape {

class NumbersTest : public QObject {
    Q_OBJECT

    static QString inFile(double value, DecimalMark mark = DecimalMark::Point)
    {
        std::string text;
        appendForFiles(text, value, mark);
        return QString::fromStdString(text);
    }

private slots:
    void filesGetTwelveDigitsAndNoDust()
    {
        QCOMPARE(inFile(0.1 + 0.2), "0.3");
        QCOMPARE(inFile(-0.0), "0");
        QCOMPARE(inFile(-9e-13), "0");
        QCOMPARE(inFile(2.0 / 3), "0.666666666667");
        QCOMPARE(inFile(1e-6), "1e-06");
        QCOMPARE(inFile(100000), "100000");
        QCOMPARE(inFile(-1.5, DecimalMark::Comma), "-1,5");
    }

    void peopleGetATrueMinusAndNoNegativeZero()
    {
        QCOMPARE(forPeople(-9.81, {2}), "−9.81");
        QCOMPARE(forPeople(-0.004, {2}), "0.00");
        QCOMPARE(forPeople(0.012345, Digits::suiting(0.012345)), "0.0123");
        QCOMPARE(forPeople(1200, Digits::significant(4, 1200)), "1200");
        QCOMPARE(forPeople(9.80665, Digits::all(9.80665)), "9.80665");
        QCOMPARE(forPeople(6.48e12, {0}), "6.480×10¹²");
    }

    void peopleGetTheirOwnDecimalMark()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(forPeople(1234.5, {1}), "1234,5");
        QCOMPARE(parseNumber("16.5"), 16.5);
        QCOMPARE(inFile(16.5), "16.5");
    }

    void numbersAreReadAsPeopleTypeThem()
    {
        for (const char* text : {"16.5", "16,5", " +16.5 ", "1,65e1", "１６．５"})
            QCOMPARE(parseNumber(text), 16.5);
        QCOMPARE(parseNumber("−,5"), -0.5);
        for (const char* text : {"", "abc", "nan", "inf", "1e999", "1,000.5", "0x10", "1 2", "3 m"})
            QVERIFY2(!parseNumber(text), text);
    }

    void typedPlaceholdersStayText() { QCOMPARE((Message{"%1 and %2", {"%2", "b"}}.translated()), "%2 and b"); }
};

KINETAPE_SUITE(NumbersTest)

} // namespace kinetape

#include "numbers_test.moc"
