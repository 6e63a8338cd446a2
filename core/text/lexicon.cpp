#include "core/text/lexicon.h"

#include <QRegularExpression>

#include <algorithm>

namespace kinetape {
namespace {

constexpr qsizetype maxWordLength = 30;
constexpr qsizetype minStemLength = 3;

bool isAscii(const QString& text)
{
    return std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; });
}

} // namespace

QString withAsciiSigns(QString text)
{
    if (isAscii(text))
        return text;
    // Normalising alone would make 10² into 102, 1½ into 11/2, and the º that is typed for degrees into an o.
    static const QRegularExpression power("([⁺⁻⁰¹²³⁴-⁹]+)");
    static const QRegularExpression fraction("([0-9０-９]*) ?([¼-¾⅐-⅞])");
    static const QRegularExpression dash("[−‐-―]|ー(?<![ァ-ン]ー)"); // after katakana, that bar is a long vowel
    return text.replace(power, "^\\1")
        .replace(fraction, "(0\\1+\\2)")
        .replace(u'º', u'°')
        .normalized(QString::NormalizationForm_KC)
        .replace(dash, "-")
        .replace(u'。', u'.')
        .replace(u'、', u',')
        .replace(u'⁄', u'/')
        .replace(u'∕', u'/');
}

QString withoutAccents(const QString& text)
{
    if (isAscii(text))
        return text;
    static const QRegularExpression accents("[\\x{300}-\\x{36f}]");
    return withAsciiSigns(text)
        .normalized(QString::NormalizationForm_D)
        .remove(accents)
        .normalized(QString::NormalizationForm_C);
}

void Lexicon::add(const char* spellings, std::size_t index)
{
    for (const QString& spelling : QString::fromUtf8(spellings).split(u' ')) {
        if (spelling.endsWith(u'*'))
            m_stems[spelling.chopped(1)] = index;
        else
            m_words[spelling] = index;
    }
}

std::optional<std::size_t> Lexicon::find(const QString& word) const
{
    if (word.size() > maxWordLength)
        return std::nullopt;
    QString start = word.toLower();
    if (const auto found = m_words.find(start); found != m_words.end())
        return *found;
    for (; start.size() >= minStemLength; start.chop(1)) {
        if (const auto found = m_stems.find(start); found != m_stems.end())
            return *found;
    }
    return findWithUndecodedChars(word.toLower());
}

std::optional<std::size_t> Lexicon::findWithUndecodedChars(const QString& word) const
{
    const qsizetype lost = word.count(QChar::ReplacementCharacter);
    if (lost == 0 || word.size() < 4 * lost)
        return std::nullopt;
    const auto mayBe = [](QChar written, QChar meant) {
        return written == meant || written == QChar::ReplacementCharacter;
    };
    std::optional<std::size_t> first; // the lowest index wins, since a hash has no order
    for (const auto* list : {&m_words, &m_stems}) {
        for (const auto& [spelling, index] : list->asKeyValueRange()) {
            if (std::ranges::equal(list == &m_stems ? word.left(spelling.size()) : word, spelling, mayBe))
                first = std::min(index, first.value_or(index));
        }
    }
    return first;
}

qsizetype Lexicon::firstWordSize(const QString& text) const
{
    const auto knownSizeAt = [&](qsizetype start) {
        constexpr qsizetype maxTermLength = 6;
        qsizetype size = std::min(maxTermLength, text.size() - start);
        while (size > 0 && !m_words.contains(text.mid(start, size)))
            --size;
        return size;
    };
    qsizetype unknown = 0;
    while (unknown < text.size() && knownSizeAt(unknown) == 0)
        ++unknown;
    return unknown > 0 ? unknown : knownSizeAt(0);
}

} // namespace kinetape
