#include "core/sheets/xlsx_styles.h"

#include "core/text/units.h"

#include <QRegularExpression>

#include <map>

namespace kinetape {
namespace {

TimeStyle timeStyleOf(QString format)
{
    static const QRegularExpression literal(R"re("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm)re");
    format = format.left(200).toLower().remove(literal);
    const bool hasClock = format.contains(u'h') || format.contains(u's');
    if (format.contains(u'd') || format.contains(u'y'))
        return hasClock ? TimeStyle::DateAndClock : TimeStyle::Date;
    return format.contains(u's') ? TimeStyle::Clock : hasClock ? TimeStyle::HoursAndMinutes : TimeStyle::None;
}

CellStyle styleOf(const QString& format)
{
    static const QRegularExpression suffix(R"re([0#l]((?:"[^"]*"|\\.| )+)(?:;|$))re");
    static const QRegularExpression quoting(R"(["\\])");
    const QString unit = suffix.match(format.left(200)).captured(1).remove(quoting).trimmed();
    return {timeStyleOf(format), Unit::named(unit) ? ' ' + unit.toStdString() : ""};
}

} // namespace

CellStyles stylesIn(Archive& archive)
{
    std::map<std::size_t, std::shared_ptr<const CellStyle>> formats;
    const auto define = [&formats](std::size_t number, const QString& format) {
        formats[number] = std::make_shared<const CellStyle>(styleOf(format));
    };
    // These numbers stand for formats that a file need not spell out.
    for (const auto& [number, format] : std::initializer_list<std::pair<std::size_t, const char*>>{{14, "d"},
                                                                                                   {15, "d"},
                                                                                                   {16, "d"},
                                                                                                   {17, "y"},
                                                                                                   {18, "s"},
                                                                                                   {19, "s"},
                                                                                                   {20, "h"},
                                                                                                   {21, "s"},
                                                                                                   {22, "d h"},
                                                                                                   {45, "s"},
                                                                                                   {46, "s"},
                                                                                                   {47, "s"}})
        define(number, format);
    constexpr std::size_t maxStyles = 100'000;
    CellStyles styles;
    bool isOfCells = false;
    archive.readElements("xl/styles.xml", [&](const XmlElement& element) {
        const std::size_t number = element.count("numFmtId", 0);
        if (element.name == "numFmt" && !isOfCells)
            define(number, toQString(element.attribute("formatCode")));
        else if (element.name == "xf" && isOfCells)
            styles.push_back(formats.contains(number) ? formats.at(number) : nullptr);
        isOfCells |= element.name == "cellXfs";
        if (styles.size() + formats.size() > maxStyles)
            throw damagedFile();
    });
    return styles;
}

} // namespace kinetape
