// Numbers as text: written for people, and written for files.
#pragma once

#include <QString>

#include <string>

namespace kinetape {

/// How many digits a person sees.
struct Digits {
    int decimals = 0;
    bool trimZeros = false;
    bool isInFull = false; // never uses a power of ten, even from 10⁹ up

    /// Two decimals or three significant digits, whichever is more, for values about this large.
    static Digits forMagnitude(double magnitude);
    /// Up to this many significant digits, with no trailing zeros.
    static Digits significant(int count, double value);
    /// Just enough to tell multiples of `step` apart.
    static Digits ofStep(double step);
    /// Every digit that `value` was typed with.
    static Digits all(double value);
};

/// In the user's locale, with a true minus sign, no grouping and never a negative zero.
QString formatNumber(double value, Digits digits);
QString withUnit(const QString& number, const char* unit);
/// Such as "9.81 m/s²", with up to `digits` significant ones.
QString amountText(double value, int digits, const char* unit);
/// Such as "Angle (°)".
QString nameWithUnit(const QString& name, const QString& unit);

enum class DecimalMark : char { Point = '.', Comma = ',' };

DecimalMark localDecimalMark();

/// Twelve significant digits without trailing zeros, whatever the locale. Anything below 10⁻¹² is written as 0.
void appendCsvNumber(std::string& out, double value, DecimalMark mark);

/// Every digit, as it would be typed on the command line.
QString asTyped(double value);

} // namespace kinetape
