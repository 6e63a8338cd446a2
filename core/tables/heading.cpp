#include "core/tables/heading.h"

#include <QRegularExpression>

#include <cmath>

namespace kinetape {
namespace {

struct Vocabulary {
    Holds holds;
    std::optional<Axis> axis;
    const char* words; // without accents; one that ends in * may be the start of a longer word
};

/// The first line that has one of a name's words decides. Chinese and Japanese words may stand anywhere in it.
constexpr std::array<Vocabulary, 6> vocabularies{{
    {Holds::Other,
     {},
     "v vx vy vz a ax ay az p px py r θ ω α δ δt δx δy dt dx dy delta vel* speed vitesse* geschw* rapidez acc* acel* "
     "beschl* ang* winkel* "
     "theta omega press* presion druck* force* forza fuerza kraft energ* moment* impuls* temperat* frame* fotogram* "
     "image* bild* quadro step "
     "change variation variazion* variacion variacao anderung square* quadrat* quadrad* cuadrad* carre magnet* index n "
     "nr no num* dot gap err* fehler* uncert* incert* diam* radius 速度 速さ 速率 角 压 圧 帧 フレーム コマ "
     "番号 序号 误差 誤差"},
    {Holds::Time, {}, "t time* tempo temps tiempo zeit* instant* date 时间 時間 时刻 時刻"},
    {Holds::Position, Axis::Y,
     "y z h height* altitud* altezza quota altura hauteur hohe* hoehe* ordonnee vertical* vertikal* 高"},
    {Holds::Position, Axis::X, "x abscisse horizontal* orizzontal* 水平"},
    {Holds::Position,
     {},
     "s pos position* posizion* posicion* posicao ort weg displacement spostamento spazio desplazamiento deplacement "
     "deslocamento 位置 位移 変位"},
    {Holds::Distance, {}, "d dist* abstand entfernung strecke 距离 距離"},
}};

const std::vector<std::pair<TableUnit, QStringList>>& units()
{
    static const std::vector<std::pair<TableUnit, QStringList>> list{
        {{"s", Holds::Time, 1},
         {"s", "sec", "secs", "seg", "sek", "second", "seconds", "secondi", "secondes", "segundos", "sekunden", "秒",
          "с"}},
        {{"ms", Holds::Time, 1e-3}, {"ms", "msec", "millis*", "milis*", "毫秒", "ミリ秒", "мс"}},
        {{"µs", Holds::Time, 1e-6}, {"μs", "us"}},
        {{"cs", Holds::Time, 0.01}, {"cs"}},
        {{"min", Holds::Time, 60}, {"min", "mins", "minut*", "分"}},
        {{"h", Holds::Time, 3600}, {"h", "hr", "hours", "ore", "horas", "heures", "stunden", "小时"}},
        {{"m", Holds::Position, 1},
         {"m", "meter", "meters", "metre", "metres", "metri", "metros", "米", "メートル", "м"}},
        {{"cm", Holds::Position, 0.01}, {"cm", "cms", "centim*", "zentim*", "厘米", "см"}},
        {{"mm", Holds::Position, 0.001}, {"mm", "millim*", "milim*", "毫米", "мм"}},
        {{"dm", Holds::Position, 0.1}, {"dm"}},
        {{"km", Holds::Position, 1000}, {"km", "kilom*", "chilom*", "quilom*"}},
        {{"in", Holds::Position, 0.0254}, {"in", "inch", "inches"}},
        {{"ft", Holds::Position, 0.3048}, {"ft", "feet"}},
        {{"yd", Holds::Position, 0.9144}, {"yd", "yards"}},
        {{"mi", Holds::Position, 1609.344}, {"mi", "miles"}},
        {{"px", Holds::Position, 0}, {"px", "pixel", "pixels", "pixeles", "像素", "ピクセル"}},
        {{"", Holds::Other, 0},
         {"°", "deg", "rad", "pa", "hpa", "kpa", "n", "hz", "j", "kg", "g", "v", "°c", "%", "s2", "μt", "ticks"}},
    };
    return list;
}

/// Lower case, with plain brackets and digits, and without the accents of Latin letters.
QString folded(const QString& text)
{
    static const QRegularExpression accents("[\\x{300}-\\x{36f}]");
    static const QRegularExpression hump("(?<=[a-z]{3})(?=[A-Z])"); // as in timeMs
    return text.normalized(QString::NormalizationForm_KD)
        .replace(hump, " ")
        .remove(accents)
        .normalized(QString::NormalizationForm_C)
        .toLower()
        .trimmed();
}

bool says(const QStringList& words, const QString& whole, const QString& term)
{
    if (term.front().unicode() >= 0x3000)
        return whole.contains(term);
    const bool isStem = term.endsWith(u'*');
    return std::ranges::any_of(
        words, [&](const QString& word) { return isStem ? word.startsWith(term.chopped(1)) : word == term; });
}

/// Removes the factor from a unit such as "(10^-2 m)", "(1/50 s)" or "(0.1 s)".
double takeFactor(QString& text)
{
    static const QRegularExpression pattern(
        R"((?:^|(?<=[(\[/]))[x×*·]?\s*(?:10(?:\^|(?=[-−]))([-−]?\d)|1/([1-9]\d*)|(0[.,]\d+))\s*(?=[mc]?[sm](?:[)\]]|$)))");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return 1;
    const double number = match.captured(match.lastCapturedIndex()).replace(u'−', u'-').replace(u',', u'.').toDouble();
    const std::array factors{std::pow(10, number), 1 / number, number};
    const double factor = factors.at(static_cast<std::size_t>(match.lastCapturedIndex() - 1));
    text.remove(match.capturedStart(), match.capturedLength());
    return factor;
}

/// Removes the unit from a name: "(cm)" or "[in cm]" anywhere, or "/cm", "_cm" or " cm" after the name.
const TableUnit* takeUnit(QString& name)
{
    static const QRegularExpression bracketed(R"([(\[【〔]([^()\[\]【】〔〕]*)[)\]】〕])");
    static const QRegularExpression trailing(
        R"((?<=\S)(?:\s*[/_,]\s*|\s+)((?:[ckm]?m|ft)\s*[/.·]\s*s\S*|[^\s/_,]+)(?=[\s_]|$))");
    for (const QRegularExpression* pattern : {&bracketed, &trailing}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(name)) {
            const TableUnit* unit = TableUnit::named(match.captured(1));
            // Out of brackets, "in" is a preposition and a lone letter such as "v" is more likely a name.
            const bool isDoubtful =
                pattern == &trailing && unit
                && (match.captured(1) == "in" || (match.captured(1) == "h" && match.capturedEnd() < name.size())
                    || (unit->holds == Holds::Other && match.capturedLength(1) == 1));
            if (unit && !isDoubtful) {
                name.remove(match.capturedStart(), match.capturedLength());
                return unit;
            }
        }
    }
    return nullptr;
}

} // namespace

const TableUnit* TableUnit::named(const QString& text)
{
    static const QRegularExpression wrapping(R"(^[(\[]\s*|\s*[)\]]$)");
    static const QRegularExpression preposition(R"(^(in|en|em)\s+)");
    static const QRegularExpression rate(R"(^(\w{1,3}\s*/\s*(s|h|min)|[ckm]?m[ .·*]?s\^?[-−]\d)[\^\d/s]*$)");
    static const QRegularExpression perTime(R"([/ .·*]|s\^?[-−])");
    const QString bare = folded(text).remove(wrapping).remove(preposition);
    for (const auto& [unit, spellings] : units()) {
        const auto spells = [&bare](const QString& spelling) {
            return spelling.endsWith(u'*')
                     ? bare.startsWith(spelling.chopped(1))
                           && std::ranges::all_of(bare, [](QChar letter) { return letter.isLetter(); })
                     : bare == spelling;
        };
        if (std::ranges::any_of(spellings, spells))
            return &unit;
    }
    // "t/s" is a time in seconds, but "m/s" is a velocity.
    return rate.match(bare).hasMatch() && named(bare.section(perTime, 0, 0)) ? &units().back().first : nullptr;
}

const TableUnit* TableUnit::withSymbol(std::string_view symbol)
{
    const auto found =
        std::ranges::find_if(units(), [symbol](const auto& entry) { return entry.first.symbol == symbol; });
    return found == units().end() || symbol.empty() ? nullptr : &found->first;
}

QStringList TableUnit::symbolsFor(Holds holds)
{
    QStringList symbols;
    for (const auto& [unit, spellings] : units()) {
        if (unit.holds == holds)
            symbols += unit.symbol;
    }
    return symbols;
}

Heading Heading::read(const QString& name, const QString& unitText)
{
    Heading heading{name.simplified()};
    // What stands before a colon names the run, as in "Latest: Time (s)".
    QString rest = folded(name.left(200));
    heading.factor = takeFactor(rest);
    heading.unit = takeUnit(rest);
    static const QRegularExpression letter("\\p{L}");
    if (rest.contains(u':') && rest.section(u':', -1).contains(letter))
        rest = rest.section(u':', -1);
    if (rest.startsWith("pixel") && !heading.unit) {
        heading.unit = TableUnit::named("px");
        rest.remove(0, 5);
    }

    static const QRegularExpression notALetter("[^\\p{L}]+");
    QStringList words =
        name.contains(QChar::ReplacementCharacter) ? QStringList() : rest.split(notALetter, Qt::SkipEmptyParts);
    // In "Position A" the letter names a body, so single letters count only as the first word, or as an axis.
    words.removeIf([first = words.value(0)](const QString& word) {
        return word.size() == 1 && word != first && word != "x" && word != "y";
    });
    for (const Vocabulary& vocabulary : vocabularies) {
        const QStringList terms = QString(vocabulary.words).split(u' ');
        if (std::ranges::any_of(terms, [&](const QString& term) { return says(words, rest, term); })) {
            heading.holds = vocabulary.holds;
            heading.axis = vocabulary.axis;
            break;
        }
    }
    if (!heading.unit || (heading.unit->size == 3600 && heading.holds != Holds::Time)) // there "h" is a height
        heading.unit = TableUnit::named(unitText);
    static const QRegularExpression unreadable(R"(([(\[/][^)\]]*|\n.*)\x{fffd})");
    heading.hasUnreadableUnit = !heading.unit && (name + u'\n' + unitText).contains(unreadable);
    static const QRegularExpression square(R"([²√]|\^2)");
    if (heading.factor == 1 && (name + unitText).contains(square)) {
        heading.holds = Holds::Other; // such as t², which schools plot against distance
        return heading;
    }
    const Holds byUnit = heading.unit ? heading.unit->holds : Holds::Unknown;
    // The unit is the better witness, except that a difference or an error has the unit of what it is not.
    const bool isDifference = heading.holds == Holds::Other && !says(words, rest, "time*");
    const bool agrees = byUnit == Holds::Position && heading.holds == Holds::Distance;
    if (byUnit != Holds::Unknown && !isDifference && !agrees)
        heading.holds = byUnit;
    return heading;
}

} // namespace kinetape
