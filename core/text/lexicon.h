// Looks up people's words, whatever their case and accents, in lists of spellings.
#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace kinetape {

/// Spells digits and signs as a plain keyboard does: "−１０²" becomes "-10^2".
QString withPlainSigns(QString text);

/// As `withPlainSigns`, and without the accents of Latin letters.
QString withoutAccents(const QString& text);

class Lexicon {
public:
    /// Takes the `spellings` of each entry: words in lower case, without accents, parted by spaces.
    /// One that ends in * may be the start of a longer word.
    explicit Lexicon(const auto& entries)
    {
        std::size_t index = 0;
        for (const auto& entry : entries)
            add(entry.spellings, index++);
    }

    /// The place of the entry that has a word. A letter that could not be decoded stands for any.
    std::optional<std::size_t> find(const QString& word) const;
    /// For Chinese and Japanese, which have no spaces: the known word at the start, or else all up to the next one.
    qsizetype firstWordSize(const QString& text) const;

private:
    void add(const char* spellings, std::size_t index);
    std::optional<std::size_t> findGarbled(const QString& word) const;

    QHash<QString, std::size_t> m_words;
    QHash<QString, std::size_t> m_stems;
};

} // namespace kinetape
