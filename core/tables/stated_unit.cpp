#include "core/tables/stated_unit.h"

#include "core/text/amount.h"

#include <QRegularExpression>

namespace kinetape {
namespace {

constexpr qsizetype maxUnitTokens = 10;

/// How a heading sets off its unit: "x cm", "x in cm" or "x (cm)".
enum class UnitForm : std::uint8_t { Bare, AfterIntro, Bracketed };

struct UnitCandidate {
    qsizetype first; // the first of its tokens, including any intro such as "in"
    qsizetype end;
    UnitForm form;
    StatedUnit unit;
};

bool opensGroup(QStringView token)
{
    return QStringView(u"([【〔").contains(token.front());
}

bool closesGroup(QStringView token)
{
    return QStringView(u")]】〕").contains(token.front());
}

bool isIntroWord(QStringView token)
{
    const Term* term = termFor(token.toString());
    return term && term->part == Term::Part::UnitIntro;
}

bool isIntro(QStringView token)
{
    return token == u"/" || token == u"," || token == u":" || isIntroWord(token);
}

StatedUnit unitBetween(const Tokens& tokens, qsizetype first, qsizetype end)
{
    static const QRegularExpression clock(
        R"(^(?:(hh?|hrs?|hours?)\s*:\s*m\w*(?:\s*:\s*s\w*)?|m\w*\s*:\s*s\w*(?:\s*:\s*(?:cc|cs|hh|hund\w*))?)(?:[.,]\w+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QStringView(tokens[first].begin(), tokens[end - 1].end()).toString();
    if (const auto match = text.contains(u':') ? clock.match(text) : QRegularExpressionMatch(); match.hasMatch())
        return {text, Unit::named(match.hasCaptured(1) ? "h" : "min"), true};
    // In a name such as "v_m_s" or "speed_m_per_s", underscores stand for spaces and slashes.
    static const QRegularExpression slash("_(?=[sh]\\d?$)(?<!per_)");
    return {text, parseScaledUnit(text.contains(u'_') ? QString(text).replace(slash, "/").replace(u'_', u' ') : text)};
}

/// Such as "(velocity)", "(trial 2)" or "(x)".
bool isRemark(const Tokens& tokens, qsizetype first, qsizetype end)
{
    const auto isKnown = [](QStringView token) { return termFor(token.toString()) != nullptr; };
    const auto isWord = [](QStringView token) {
        return token.front().isLetter() || token.front() == QChar::ReplacementCharacter;
    };
    const auto isUnknownWord = [&](QStringView token) { return isWord(token) && !isKnown(token); };
    const Tokens part = tokens.sliced(first, end - first);
    return std::ranges::none_of(part, isUnknownWord) && (part.size() <= 1 || std::ranges::any_of(part, isWord));
}

class UnitSearch {
public:
    UnitSearch(const Tokens& tokens, const std::function<ColumnKind(const Tokens&)>& meaningOf) : m_tokens(tokens)
    {
        Tokens outside;
        for (qsizetype index = 0; index < tokens.size(); ++index) {
            if (opensGroup(tokens[index]) && (index == 0 || tokens[index - 1] != u"^")) {
                index = addGroup(index);
            } else {
                outside += tokens[index];
                m_outside.push_back(index);
            }
        }
        m_named = meaningOf(outside);
        for (const UnitCandidate& group : m_groups)
            considerGroup(group, meaningOf);
        if (!m_best || !m_best->unit.meaning)
            std::ranges::for_each(m_outside, [this](qsizetype start) { searchFrom(start); });
    }

    const std::optional<UnitCandidate>& best() const { return m_best; }

private:
    /// Returns the place of the closing bracket.
    qsizetype addGroup(qsizetype opening)
    {
        qsizetype closing = opening + 1;
        for (int depth = 1; closing < m_tokens.size(); ++closing) {
            depth += opensGroup(m_tokens[closing]) ? 1 : closesGroup(m_tokens[closing]) ? -1 : 0;
            if (depth == 0)
                break;
        }
        qsizetype first = opening + 1;
        while (first + 1 < closing && isIntro(m_tokens[first]))
            ++first;
        if (first < closing)
            m_groups.push_back({first, closing, UnitForm::Bracketed, unitBetween(m_tokens, first, closing)});
        return closing;
    }

    void considerGroup(const UnitCandidate& group, const std::function<ColumnKind(const Tokens&)>& meaningOf)
    {
        // The "s" of "Distance (s)" is its symbol, as is the "h" of "Height (h)".
        const ColumnKind asSymbol =
            group.end == group.first + 1 ? meaningOf({m_tokens[group.first]}) : ColumnKind::Unknown;
        const bool isOwnSymbol = isLength(asSymbol) && isLength(m_named) && !group.unit.isOf(dimension::length)
                              && m_tokens.front().size() > 1;
        if (group.unit.meaning ? !isOwnSymbol : !isRemark(m_tokens, group.first, group.end))
            consider(group);
    }

    void searchFrom(qsizetype start)
    {
        const bool hasIntro = start > 0 && (start > 1 ? isIntro(m_tokens[start - 1]) : isIntroWord(m_tokens[0]));
        qsizetype last = start;
        while (last + 1 < m_tokens.size() && last + 1 < start + maxUnitTokens && !opensGroup(m_tokens[last + 1]))
            ++last;
        if (m_best && m_best->unit.meaning && start < m_best->end)
            return; // this is part of a longer unit
        for (qsizetype end = last + 1; end > start && (hasIntro || m_tokens[start].front().isLetter()); --end) {
            StatedUnit unit = unitBetween(m_tokens, start, end);
            unit.isBare = !hasIntro;
            if (unit.meaning
                && (hasIntro ? isPlausible(unit) || end == start + 1 || end > last : mayStandBare(unit, start, end))) {
                consider({hasIntro ? start - 1 : start, end, hasIntro ? UnitForm::AfterIntro : UnitForm::Bare, unit});
                return;
            }
        }
        if (hasIntro && isClaimedAsAUnit(start, last))
            consider({start - 1, last + 1, UnitForm::AfterIntro, unitBetween(m_tokens, start, last + 1)});
    }

    /// Whether the intro before these words marks them as a unit, although not a known one.
    bool isClaimedAsAUnit(qsizetype start, qsizetype last) const
    {
        const QStringView lead = m_tokens[start - 1];
        return (lead == u"/" || isIntroWord(lead) || (lead == u"," && start == last)) && !isIntro(m_tokens[start])
            && !isRemark(m_tokens, start, last + 1);
    }

    static bool isPlausible(const StatedUnit& unit)
    {
        return std::ranges::any_of(
            std::array{dimension::time, dimension::length, dimension::speed, dimension::acceleration},
            [&unit](Dimension kind) { return unit.isOf(kind); });
    }

    /// A bare word is a unit only if it could be nothing else: not the "s" of "Weg s", nor the "m" of "2 m ramp".
    bool mayStandBare(const StatedUnit& unit, qsizetype start, qsizetype end) const
    {
        const bool isLast = end == m_tokens.size();
        const bool isLetter = unit.text.front().unicode() < 0x80 && (unit.text.size() == 1 || unit.text[1].isDigit());
        const bool isWord = end == start + 1 && termFor(unit.text) != nullptr;
        if (!isPlausible(unit) || (start > 0 && m_tokens[start - 1].front().isDigit() && !isLast)
            || (isLetter && unit.text.front().isUpper())
            || (isIntroWord(m_tokens[start]) && (!isLast || end > start + 1)))
            return false;
        if (start == 0)
            return isLast ? !isWord : unit.meaning->size == 0 && !isWord;
        const bool isRate = unit.isOf(dimension::speed) || unit.isOf(dimension::acceleration);
        return isRate || (isMotionQuantity(m_named) ? suits(unit) : isLast && !isWord);
    }

    bool suits(const StatedUnit& unit) const
    {
        return unit.meaning && (!isMotionQuantity(m_named) || dimensionOf(m_named) == unit.meaning->kind);
    }

    /// Keeps the better candidate. In a tie, the first wins if they are in brackets, and otherwise the last.
    void consider(const UnitCandidate& candidate)
    {
        const auto rank = [this](const UnitCandidate& each) {
            return std::tuple(each.unit.meaning.has_value(), suits(each.unit), each.form == UnitForm::Bracketed,
                              each.form == UnitForm::AfterIntro);
        };
        if (!m_best || rank(candidate) > rank(*m_best)
            || (rank(candidate) == rank(*m_best) && candidate.form != UnitForm::Bracketed))
            m_best = candidate;
    }

    const Tokens& m_tokens;
    std::vector<qsizetype> m_outside; // the indexes of the tokens outside brackets
    std::vector<UnitCandidate> m_groups;
    ColumnKind m_named = ColumnKind::Unknown;
    std::optional<UnitCandidate> m_best;
};

} // namespace

StatedUnit takeUnit(Tokens& tokens, const std::function<ColumnKind(const Tokens&)>& meaningOf)
{
    const std::optional<UnitCandidate> best = UnitSearch(tokens, meaningOf).best();
    if (best) {
        // As in "v/(m/s)", a bracket may have an intro before it too.
        qsizetype first = best->first;
        while (best->form == UnitForm::Bracketed && first > 0
               && (opensGroup(tokens[first - 1]) || isIntro(tokens[first - 1])))
            --first;
        tokens.remove(first, best->end - first);
    }
    tokens.removeIf([](QStringView token) { return opensGroup(token) || closesGroup(token); });
    return best ? best->unit : StatedUnit();
}

} // namespace kinetape
