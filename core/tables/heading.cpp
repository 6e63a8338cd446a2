#include "core/tables/heading.h"

#include "core/tables/stated_unit.h"
#include "core/text/lexicon.h"

#include <QHash>
#include <QRegularExpression>

namespace kinetape {
namespace {

/// What a heading's words mention, in their order.
struct Mentions {
    std::vector<ColumnKind> names;
    std::vector<ColumnKind> symbols;
    std::vector<ColumnKind> things;
    bool hasMore = false; // a number, or a word that is not known

    ColumnKind likeliest() const
    {
        return !names.empty() ? names.front() : symbols.empty() ? ColumnKind::Unknown : symbols.front();
    }
};

/// In "Position A" and "P1 X" the letter names a body. So a letter is a symbol only as an axis, after its own name, or
/// as the first word.
bool isSymbolAt(const Tokens& tokens, qsizetype index, const Term& term, const Mentions& before)
{
    if (isMotionQuantity(term.holds) && !before.names.empty()
        && dimensionOf(before.names.back()) == dimensionOf(term.holds))
        return true;
    if (tokens[index].size() > 1 || (term.axis && tokens[index].compare(u'h', Qt::CaseInsensitive) != 0))
        return true;
    const auto isWord = [](QStringView token) {
        const Term* known = termFor(token.toString());
        return token.front().isLetter() && (!known || known->part != Term::Part::Modifier);
    };
    const bool isNumberedBody =
        term.holds == ColumnKind::Other && index + 2 < tokens.size() && tokens[index + 1].front().isDigit();
    return !isNumberedBody && std::none_of(tokens.begin(), tokens.begin() + index, isWord);
}

void addTerm(const Term& term, Heading& heading, Mentions& mentions)
{
    const bool isSymbol = term.part == Term::Part::Symbol;
    heading.qualifiers |= term.qualifiers;
    if (term.axis && (isSymbol || !heading.axis))
        heading.axis = term.axis;
    if (term.holds != ColumnKind::Unknown)
        (isSymbol                        ? mentions.symbols
         : term.part == Term::Part::Name ? mentions.names
                                         : mentions.things)
            .push_back(term.holds);
}

Mentions readWords(const Tokens& tokens, Heading& heading)
{
    Mentions mentions;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString word = tokens[index].toString();
        const Term* term = termFor(word);
        if (term && term->part == Term::Part::Symbol && !isSymbolAt(tokens, index, *term, mentions))
            term = nullptr;
        const bool isSymbol = term && term->part == Term::Part::Symbol;
        if (word.front().isLetter())
            (isSymbol ? heading.symbol : heading.name) += isSymbol ? word : word.toLower();
        if (word == "/") // a quotient, such as "1/t" or "distance/time", is a quantity of another kind
            heading.qualifiers |= Qualifier::Derived;
        else if (term)
            addTerm(*term, heading, mentions);
        else
            mentions.hasMore |= word.front().isLetterOrNumber();
    }
    return mentions;
}

ColumnKind holdsMeasuredIn(Dimension kind)
{
    return kind == dimension::time   ? ColumnKind::Time
         : kind == dimension::length ? ColumnKind::Distance
         : kind == dimension::speed  ? ColumnKind::Velocity
                                     : ColumnKind::Other;
}

/// Decides what the column holds. The unit is more reliable than the words, so it chooses among them.
void decide(Heading& heading, const Mentions& mentions)
{
    std::optional<Unit>& unit = heading.unit.meaning;
    std::vector<ColumnKind> mentioned = mentions.names;
    mentioned.insert(mentioned.end(), mentions.symbols.begin(), mentions.symbols.end());
    const auto suited =
        std::ranges::find_if(mentioned, [&](ColumnKind holds) { return unit && dimensionOf(holds) == unit->kind; });
    const bool namesOther = std::ranges::count(mentions.names, ColumnKind::Other) > 0;
    const bool isRate = unit && (unit->kind == dimension::speed || unit->kind == dimension::acceleration);
    if (suited != mentioned.end()) {
        heading.holds = *suited;
    } else if (unit
               && (isRate || namesOther
                   || !isMotionQuantity(mentions.names.empty() ? ColumnKind::Unknown : mentions.names[0]))) {
        heading.holds = namesOther ? ColumnKind::Other : holdsMeasuredIn(unit->kind);
    } else {
        // The words and the unit disagree, or there is no unit to go by.
        heading.holds =
            namesOther && mentions.names.front() != ColumnKind::Time ? ColumnKind::Other : mentions.likeliest();
        if (heading.holds == ColumnKind::Unknown && !mentions.things.empty() && !mentions.hasMore)
            heading.holds = mentions.things.front();
        unit.reset();
    }
    heading.isNamed = std::ranges::count(mentioned, heading.holds) > 0;
    for (const ColumnKind other : mentions.names)
        heading.about = other != heading.holds ? other : heading.about;
    if (heading.holds == ColumnKind::Distance && heading.axis)
        heading.holds = ColumnKind::Position;
}

Heading parseWords(const QString& text)
{
    Heading heading;
    Tokens tokens = tokensOf(text);
    heading.unit = takeUnit(tokens, [](const Tokens& words) {
        Heading unused;
        return readWords(words, unused).likeliest();
    });
    decide(heading, readWords(tokens, heading));
    return heading;
}

Heading parseHeading(const QString& written)
{
    // An uncertainty says nothing of the column, unless it has the only unit, as in "Time (±0.01 s)".
    static const QRegularExpression withUnit(R"((?:±|\+/-)\s*\d[\d.,]*(?:\s*[\p{L}%]+)?)");
    static const QRegularExpression withoutUnit(R"((?:±|\+/-)\s*\d[\d.,]*%?)");
    const QString plain = withoutAccents(written.left(200));
    QString text = QString(plain).remove(withUnit);
    Heading heading = parseWords(text);
    if (!heading.unit.isStated() && text != plain) {
        text = QString(plain).remove(withoutUnit);
        heading = parseWords(text);
    }
    static const QRegularExpression doubled(R"(^2[dhsxy]\b)"); // "2h" is plotted against t² to find the acceleration
    if (text.contains(doubled) && isLength(heading.holds))
        heading.qualifiers |= Qualifier::Derived;
    // A factor apart from the unit, as in "x (m) ×100", may have been applied or may be yet to apply.
    static const QRegularExpression factor(R"(×\s*\d|[)\]]\s*\(?x\s*(?:10|0[.,])|\(\s*0[.,]\d+\s*\))");
    if (QString(text).remove(heading.unit.text).contains(factor))
        heading.unit = {text};
    if (written.contains(u'\u0304') || written.contains(u'\u0305')) // a bar over a symbol
        heading.qualifiers |= Qualifier::Mean;
    return heading;
}

} // namespace

std::optional<Dimension> dimensionOf(ColumnKind holds)
{
    if (!isMotionQuantity(holds))
        return std::nullopt;
    return holds == ColumnKind::Time ? dimension::time : isLength(holds) ? dimension::length : dimension::speed;
}

Heading Heading::read(const QString& text)
{
    // A file of many short runs repeats its headings.
    thread_local QHash<QString, Heading> known;
    if (const auto found = known.constFind(text); found != known.cend())
        return *found;
    if (known.size() > 1000)
        known.clear();
    return known[text] = parseHeading(text);
}

bool Heading::meansTheSameAs(const Heading& other) const
{
    const bool isSameUnit = unit.meaning ? unit.meaning == other.unit.meaning : unit.text == other.unit.text;
    return holds == other.holds
        && (!isMotionQuantity(holds) || (isSameUnit && axis == other.axis && qualifiers == other.qualifiers));
}

std::vector<Heading> unitsStatedIn(const QString& title)
{
    static const QRegularExpression clauseEnd(R"([,;()\[\]]|\.(?!\d)|\b(?:and|und|et)\b)");
    static const QRegularExpression setting(R"([:=]\s*\d)");
    static const QRegularExpression number(R"(\d+)"); // any will do, and "Run 1" is then read once for all runs
    std::vector<Heading> stated;
    if (title.isEmpty())
        return stated;
    for (const QString& clause :
         withAsciiSigns(title.left(400)).replace(number, "2").split(clauseEnd, Qt::SkipEmptyParts)) {
        Heading heading = Heading::read(clause);
        const StatedUnit& unit = heading.unit;
        // In a title, a number with a unit is a measurement: "2 m ramp", "Drop height: 120 cm".
        const bool isMeasurement =
            std::ranges::any_of(unit.text, [](QChar letter) { return letter.isDigit(); })
            || (unit.isBare && std::ranges::any_of(clause, [](QChar letter) { return letter.isDigit(); }));
        const bool isSetting = heading.is(Qualifier::Derived) || clause.contains(setting);
        const bool isLoose = unit.isBare && !heading.isNamed && !heading.name.isEmpty();
        const bool isProse = !unit.meaning && unit.text.contains(u' ');
        if (const std::optional<Unit> meant = Unit::named(unit.text); meant && !unit.meaning) {
            heading.unit.meaning = meant; // as the "cm" of "distance and time in cm and s"
            heading.holds = holdsMeasuredIn(meant->kind);
        }
        if (unit.isStated() && isMotionQuantity(heading.holds) && !isMeasurement && !isSetting && !isLoose && !isProse)
            stated.push_back(heading);
    }
    return stated;
}

} // namespace kinetape
