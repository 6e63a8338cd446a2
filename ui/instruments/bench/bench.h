// The state of the tape bench, which its tape, table, strips and working all show.
#pragma once

#include "core/analysis/tape_reading.h"
#include "core/files/csv.h"
#include "ui/state/document.h"

namespace kinetape {

/// s₁, s₂…
QString gapName(std::size_t number);

class Bench : public QObject {
    Q_OBJECT

public:
    explicit Bench(const Document& document);

    const Document& document() const { return m_document; }
    const TapeReading& reading() const { return m_reading; }
    const TapeAnalysis& analysis() const { return m_reading.analysis(); }
    const LengthUnit& unit() const { return *m_unit; }
    bool isRevealed() const { return m_revealed; }
    /// False while a question or a prediction is waiting for an answer.
    bool canReveal() const { return m_document.disclosure().allowsTapeAnswers(); }
    /// Counted from 1; 0 for none.
    std::size_t highlightedGap() const { return m_highlighted; }

    /// Formats a length in the chosen unit, with as many decimals as the readings have.
    QString length(double metres) const;
    QString velocity(double metresPerSecond) const;

    void adjust(const std::function<void(BenchSetup&)>& change);
    /// The index of the body whose tape is on the bench.
    std::size_t body() const { return m_body; }
    void setBody(std::size_t body);
    void setUnit(const LengthUnit& unit);
    void reveal(bool revealed);
    void highlight(std::size_t gap);
    /// Reads the tape from the document again.
    void reload();

signals:
    void changed();
    void highlightChanged();

private:
    using Counting = std::pair<double, int>; // the timer's rate, and the dots to a gap

    Counting usualCounting() const;

    const Document& m_document;
    std::size_t m_body = 0;
    BenchSetup m_wanted; // what the user chose; a short tape may not allow all of it
    TapeReading m_reading;
    const LengthUnit* m_unit = &inCentimetres;
    int m_decimals = 2; // of a centimetre
    Counting m_usual;
    bool m_revealed = false;
    bool m_answersWereHidden = false;
    std::size_t m_highlighted = 0;
};

} // namespace kinetape
