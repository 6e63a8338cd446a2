#include "ui/instruments/bench/bench.h"

namespace kinetape {

QString gapName(std::size_t number)
{
    QString name = "s";
    for (const QChar digit : QString::number(number))
        name += QChar(u'₀' + digit.digitValue());
    return name;
}

Bench::Bench(const Document& document) : m_document(document), m_reading(document.disclosure().tickers().front(), {})
{
    reload();
}

QString Bench::length(double metres) const
{
    return formatNumber(metres * m_unit->perMetre, {m_decimals + (m_unit == &inMetres ? 2 : 0)});
}

QString Bench::velocity(double metresPerSecond) const
{
    return formatNumber(metresPerSecond * m_unit->perMetre, {m_unit == &inMetres ? 4 : 2});
}

void Bench::adjust(const std::function<void(BenchSetup&)>& change)
{
    m_wanted = m_reading.setup();
    change(m_wanted);
    reload();
}

void Bench::setBody(std::size_t body)
{
    m_body = body;
    reload();
}

void Bench::setUnit(const LengthUnit& unit)
{
    m_unit = &unit;
    emit changed();
}

void Bench::reveal(bool revealed)
{
    m_revealed = revealed;
    emit changed();
}

void Bench::highlight(std::size_t gap)
{
    if (gap != std::exchange(m_highlighted, gap))
        emit highlightChanged();
}

Bench::Counting Bench::usualCounting() const
{
    const BenchSetup inALab;
    const Lesson& lesson = m_document.lesson();
    if (m_document.disclosure().isMeasured()) // measured points have usually been counted off already
        return {inALab.rate, 1};
    if (lesson.assignment.hasText()) // a lesson's questions are about the tape in the main window
        return {lesson.view.apparatus.tickerRate, lesson.view.apparatus.tickerRate < inALab.rate ? 1 : inALab.every};
    return {inALab.rate, inALab.every};
}

void Bench::reload()
{
    // Hiding the answers in the main window covers these up again too.
    const bool hidden = m_document.disclosure().hidesAnswers();
    if ((!std::exchange(m_answersWereHidden, hidden) && hidden) || !canReveal())
        m_revealed = false;

    if (const Counting usual = usualCounting(); usual != std::exchange(m_usual, usual))
        std::tie(m_wanted.rate, m_wanted.every) = usual;
    const std::vector<SharedTicker>& tickers = m_document.disclosure().tickers();
    m_body = std::min(m_body, tickers.size() - 1);
    m_reading = {tickers[m_body], m_wanted};
    const auto isWholeTenthsOfAMillimetre = [](double metres) { return std::abs(std::remainder(metres, 1e-4)) < 1e-9; };
    m_decimals = std::ranges::all_of(analysis().positions, isWholeTenthsOfAMillimetre) ? 2 : 3;
    emit changed();
}

} // namespace kinetape
