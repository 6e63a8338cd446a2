#include "core/text/amount.h"
#include "core/text/numbers.h"
#include "tests/support/runs.h"

namespace kinetape {

class NumbersTest : public QObject {
    Q_OBJECT

    static QString inFile(double value, DecimalMark mark = DecimalMark::Point)
    {
        std::string text;
        appendCsvNumber(text, value, mark);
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
        QCOMPARE(formatNumber(-9.81, {2}), "−9.81");
        QCOMPARE(formatNumber(-0.004, {2}), "0.00");
        QCOMPARE(formatNumber(0.012345, Digits::forMagnitude(0.012345)), "0.0123");
        QCOMPARE(formatNumber(1200, Digits::significant(4, 1200)), "1200");
        QCOMPARE(formatNumber(9.80665, Digits::all(9.80665)), "9.80665");
        QCOMPARE(formatNumber(6.48e12, {0}), "6.480×10¹²");
    }

    void peopleGetTheirOwnDecimalMark()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(formatNumber(1234.5, {1}), "1234,5");
        QCOMPARE(parseAmount("16.5"), 16.5);
        QCOMPARE(inFile(16.5), "16.5");
    }

    void numbersAreReadAsPeopleTypeThem()
    {
        for (const char* text : {"16.5", "16,5", " +16.5 ", "1,65e1", "１６．５"})
            QCOMPARE(parseAmount(text), 16.5);
        QCOMPARE(parseAmount("−,5"), -0.5);
        for (const char* text :
             {"", "abc", "nan", "inf", "1e999", "1,000.5", "0x10", "1 2", "3 x", "1/0", "(2", "5-", "2 3 m", "sin(1)"})
            QVERIFY2(!parseAmount(text), text);
    }

    void arithmeticAndInputMethodsGiveTheirValues()
    {
        const std::map<QString, double> cases{{"50/4", 12.5},  {"3.53×10^1", 35.3}, {"3,53 x 10^-1", 0.353},
                                              {"106/4", 26.5}, {"ー５", -5},        {"１６。５", 16.5},
                                              {"2·10³", 2000}, {"-2^2", -4},        {"(1+2)*3÷4", 2.25},
                                              {"1½", 1.5},     {"–3", -3},          {"1 000", 1000},
                                              {"10⁻²", 0.01},  {"50%", 0.5},        {"1e-3", 0.001}};
        for (const auto& [text, value] : cases)
            QVERIFY2(isNear(parseAmount(text).value_or(infinity), value), qPrintable(text));
    }

    void aUnitOfTheRightKindIsConvertedExactly()
    {
        const std::vector<std::tuple<const char*, const char*, double>> cases{
            {"72 km/h", "m/s", 20},
            {"30 mph", "m/s", 13.4112},
            {"115.8 ft", "m", 35.29584},
            {"177 mm", "m", 0.177},
            {"0.177mm", "m", 0.000177},
            {"200 g", "kg", 0.2},
            {"981 cm/s²", "m/s²", 9.81},
            {"9.8 m/s/s", "m/s²", 9.8},
            {"9.8 ms^-2", "m/s²", 9.8},
            {"9,8 m·s⁻²", "m/s²", 9.8},
            {"9.8 m/s2", "m/s²", 9.8},
            {"9.8 N/kg", "m/s²", 9.8},
            {"3 ms-1", "m/s", 3},
            {"250 ms", "s", 0.25},
            {"1 min 30 s", "s", 90},
            {"1min3s", "s", 63},
            {"5 ft 10 in", "m", 1.778},
            {"３６ｋｍ／ｈ", "m/s", 10},
            {"20㎝", "m", 0.2},
            {"5 米每秒", "m/s", 5},
            {"2メートル", "m", 2},
            {"45º", "°", 45},
            {"1.2 g/l", "kg/m³", 1.2},
            {"5 %", "%", 5},
            {"144/2 KM/H", "m/s", 20},
            {"2 kHz", "Hz", 2000},
            {"3 metres per second squared", "m/s²", 3}};
        for (const auto& [text, unit, value] : cases)
            QVERIFY2(parseAmount(text, unit) == value, text);
    }

    void aUnitOfTheWrongKindIsNamedAsThat()
    {
        QCOMPARE(refusalOf([] { parseAmount("3 s", "m"); }), "“s” is a unit of time, but this needs one like m.");
        VERIFY_CONTAINS(refusalOf([] { parseAmount("3 km/h", "m/s²"); }), "“km/h” is a unit of speed");
        VERIFY_CONTAINS(refusalOf([] { parseAmount("3 m"); }), "this number has no unit");
        VERIFY_CONTAINS(refusalOf([] { runOf("jump v0=3kg"); }), "v0 cannot be “3kg”. “kg” is a unit of mass");
        QCOMPARE(runOf("projectile speed=72km/h height=150cm")->settings(),
                 runOf("projectile speed=20 height=1.5")->settings());
        QCOMPARE(runOf("journey stages=1min@36km/h")->settings(), runOf("journey stages=60@10")->settings());
    }

    void everyUnitOfAParameterIsInTheTable()
    {
        for (const Model& model : catalogue()) {
            for (const Parameter& parameter : model.parameters)
                QCOMPARE(parseAmount(withUnit("2", parameter.unit), parameter.unit), 2.0);
        }
    }

    void typedPlaceholdersStayText() { QCOMPARE((Message{"%1 and %2", {"%2", "b"}}.translated()), "%2 and b"); }
};

KINETAPE_SUITE(NumbersTest)

} // namespace kinetape

#include "numbers_test.moc"
