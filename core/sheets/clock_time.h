// Times in clock notation: "1:05.2", "17:06:29", "5:06 PM" or "2023-03-11T17:06:29.100Z".
#pragma once

#include <QString>

#include <optional>

namespace kinetape {

struct ClockTime {
    static std::optional<ClockTime> parse(const QString& text);

    double seconds = 0;                   // since midnight, or on a stopwatch, where "1:05" is 65
    std::optional<std::int64_t> day;      // if it has a date that starts with the year
    QString otherDate;                    // such as "01/02/2027", whose order is not known
    std::optional<double> withHundredths; // the seconds of "01:05:42", if that is 1:05.42
    bool hasHours = false;
    bool mayBeHoursAndMinutes = false; // true for "1:05", false for "1:05.2"
    bool isOutOfRange = false;         // too many minutes or seconds, as in "1:75"
};

} // namespace kinetape
