// Looks up a word in lists of spellings, ignoring case and accents.
#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace kinetape {

/// Spells digits and signs as a plain keyboard does: "−１０²" becomes "-10^2".
QString withAsciiSigns(QString text);

/// As `withAsciiSigns`, and without the accents of Latin letters.
QString withoutAccents(const QString& text);

class Lexicon {
public:
    /// Takes the `spellings` of each entry: words in lower case, without accents, separated by spaces.
    /// One that ends in * may be the start of a longer word.
    explicit Lexicon(const auto& entries)
    {
        std::size_t index = 0;
        for (const auto& entry : entries)
            add(entry.spellings, index++);
    }

    /// The index of the entry that has this word. A character that could not be decoded matches any letter.
    std::optional<std::size_t> find(const QString& word) const;
    /// For Chinese and Japanese, which have no spaces: the length of the first known word, or of the text before it.
    qsizetype firstWordSize(const QString& text) const;

private:
    void add(const char* spellings, std::size_t index);
    std::optional<std::size_t> findWithUndecodedChars(const QString& word) const;

    QHash<QString, std::size_t> m_words;
    QHash<QString, std::size_t> m_stems;
};

} // namespace kinetape
