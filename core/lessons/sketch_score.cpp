#include "core/lessons/sketch_score.h"

#include "core/text/numbers.h"

#include <numeric>
#include <ranges>
#include <utility>

namespace kinetape {
namespace {

// Values are in halves of the pad's height, and times in its width.
constexpr std::size_t columns = Sketch().size();
constexpr double wobble = 0.05; // of a hand, which costs nothing
constexpr double slopeWobble = 0.3;
constexpr std::size_t leeway = 4;         // columns by which anything may be early or late
constexpr std::size_t stretchLength = 20; // columns over which slopes are compared

using Values = std::array<double, columns>;

/// 1 for no error, falling to 0 at `fatal`.
double share(double error, double fatal)
{
    return std::clamp(1 - error / fatal, 0.0, 1.0);
}

double rootMeanSquare(std::span<const double> values)
{
    const double sum = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    return values.empty() ? 0 : std::sqrt(sum / static_cast<double>(values.size()));
}

std::span<const double> around(const Values& values, std::size_t column, std::size_t reach)
{
    const std::size_t first = column - std::min(column, reach);
    return std::span(values).subspan(first, std::min(columns, column + reach + 1) - first);
}

double riseAndFall(const Values& values)
{
    return std::transform_reduce(values.begin() + 1, values.end(), values.begin(), 0.0, std::plus(),
                                 [](double a, double b) { return std::abs(a - b); });
}

/// Of the least-squares line through one stretch.
double slopeFrom(const Values& values, std::size_t first)
{
    double products = 0;
    double squares = 0;
    for (std::size_t step = 0; step <= stretchLength; ++step) {
        const double time = (static_cast<double>(step) - stretchLength / 2.0) / (columns - 1);
        products += time * values.at(first + step);
        squares += time * time;
    }
    return products / squares;
}

class Comparison {
public:
    Comparison(const Prediction& prediction, const Run& run) : m_frame(prediction.quantity, run)
    {
        const double half = m_frame.values.range.size() / 2;
        const auto firstDrawn =
            std::ranges::find_if(prediction.sketch, [](const auto& value) { return value.has_value(); });
        double held = firstDrawn == prediction.sketch.end() ? 0 : firstDrawn->value_or(0);
        for (std::size_t column = 0; column < columns; ++column) {
            const State state = trajectoryOf(prediction.quantity, run).at(m_frame.timeOf(column));
            held = prediction.sketch.at(column).value_or(held);
            m_drawn += prediction.sketch.at(column) ? 1.0 / columns : 0;
            m_truth.at(column) = valueOf(prediction.quantity, run, state) / half;
            m_sketch.at(column) = held / half;
        }
        // The sketch is stretched to the truth's size, within reason, before shapes are compared.
        const double size = rootMeanSquare(m_truth);
        m_gain = size < wobble ? 1 : std::clamp(size / std::max(1e-9, rootMeanSquare(m_sketch)), 0.5, 2.0);
        for (double& value : m_sketch)
            value *= m_gain;
    }

    Verdict verdict() const
    {
        const Aspect steadiness{
            share(riseAndFall(m_sketch) / m_gain - 1.5 * riseAndFall(m_truth) - 3, 2),
            {QT_TRANSLATE_NOOP("Core", "That is more scribble than graph. Draw one line, from left to right.")}};
        const Aspect coverage{share(0.9 - m_drawn, 0.6),
                              {QT_TRANSLATE_NOOP("Core", "Part of the graph is missing. Draw all the way across.")}};
        const Aspect size{1 - 0.3 * std::max(0.0, std::abs(std::log2(m_gain)) - 0.15),
                          {m_gain > 1
                               ? QT_TRANSLATE_NOOP("Core", "The right shape, but the true values are larger.")
                               : QT_TRANSLATE_NOOP("Core", "The right shape, but the true values are smaller.")}};
        // In the order in which a fault is worth hearing about.
        const std::array aspects{coverage, steadiness, sign(), jumps(), slopes(), heights(), size};
        double score = 100;
        for (const Aspect& aspect : aspects)
            score *= aspect.share;
        const auto fault = std::ranges::find_if(aspects, [](const Aspect& aspect) { return aspect.share < 0.88; });
        return {static_cast<int>(std::lround(score)),
                fault == aspects.end() ? Message{QT_TRANSLATE_NOOP("Core", "That is the shape.")} : fault->remark};
    }

private:
    struct Aspect {
        double share = 1;
        Message remark;
    };

    Message at(Text text, std::size_t column) const
    {
        return {text, {formatNumber(m_frame.timeOf(column), Digits::significant(2, m_frame.seconds))}};
    }

    bool jumpsAt(std::size_t column) const
    {
        return column > 0 && std::abs(m_truth.at(column) - m_truth.at(column - 1)) > 0.25;
    }

    /// How far the sketch is from anything that the truth does at about that time.
    double missAt(std::size_t column) const
    {
        const auto [low, high] = std::ranges::minmax(around(m_truth, column, leeway));
        return m_sketch.at(column) - std::clamp(m_sketch.at(column), low - wobble, high + wobble);
    }

    Aspect sign() const
    {
        std::vector<std::size_t> wrong;
        for (std::size_t column = 0; column < columns; ++column) {
            if (m_sketch.at(column) * m_truth.at(column) < 0
                && std::min(std::abs(m_truth.at(column)), std::abs(m_sketch.at(column))) > wobble
                && std::abs(missAt(column)) > 2 * wobble)
                wrong.push_back(column);
        }
        if (wrong.size() < columns / 10)
            return {};
        const std::size_t column = wrong[wrong.size() / 2];
        return {share(static_cast<double>(wrong.size()) / columns, 0.5),
                at(m_truth.at(column) < 0
                       ? QT_TRANSLATE_NOOP("Core", "The sign is wrong: around %1 s the true graph is below zero.")
                       : QT_TRANSLATE_NOOP("Core", "The sign is wrong: around %1 s the true graph is above zero."),
                   column)};
    }

    Aspect jumps() const
    {
        Aspect found;
        for (std::size_t column = columns - leeway; column > leeway; --column) {
            const auto [low, high] = std::ranges::minmax(around(m_sketch, column, 2 * leeway));
            if (jumpsAt(column) && high - low < 0.55 * std::abs(m_truth.at(column) - m_truth.at(column - 1)))
                found = {found.share * 0.55,
                         at(QT_TRANSLATE_NOOP("Core", "You missed a sudden jump at %1 s."), column)};
        }
        return found;
    }

    Aspect slopes() const
    {
        std::vector<double> truths;
        std::vector<double> misses;
        Aspect found;
        double worst = 0;
        for (std::size_t first = 0; first + stretchLength < columns; first += stretchLength / 2) {
            const auto nearby = std::views::iota(first - std::min(first, leeway),
                                                 std::min(columns, first + stretchLength + leeway + 1));
            if (std::ranges::any_of(nearby, [this](std::size_t column) { return jumpsAt(column); }))
                continue;
            const double truth = truths.emplace_back(slopeFrom(m_truth, first));
            const double drawn = slopeFrom(m_sketch, first);
            const double miss =
                misses.emplace_back(std::max(0.0, std::abs(drawn - truth) - slopeWobble - 0.15 * std::abs(truth)));
            if (miss > std::exchange(worst, std::max(worst, miss)))
                found.remark = at(slopeRemark(truth, drawn), first + stretchLength / 2);
        }
        found.share = share(rootMeanSquare(misses), 0.3 * std::max(rootMeanSquare(truths), 1.0));
        return found;
    }

    static Text slopeRemark(double truth, double drawn)
    {
        if (std::abs(truth) < 0.05)
            return QT_TRANSLATE_NOOP("Core", "The slope is wrong: around %1 s the true graph is level.");
        if (truth * drawn > 0 && std::abs(drawn) > slopeWobble)
            return std::abs(truth) > std::abs(drawn)
                     ? QT_TRANSLATE_NOOP("Core", "The slope is wrong: around %1 s the true graph is steeper.")
                     : QT_TRANSLATE_NOOP("Core", "The slope is wrong: around %1 s the true graph is less steep.");
        return truth > 0 ? QT_TRANSLATE_NOOP("Core", "The slope is wrong: around %1 s the true graph is rising.")
                         : QT_TRANSLATE_NOOP("Core", "The slope is wrong: around %1 s the true graph is falling.");
    }

    Aspect heights() const
    {
        const double mean = std::reduce(m_truth.begin(), m_truth.end()) / columns;
        Values misses{};
        Values spread{};
        for (std::size_t column = 0; column < columns; ++column) {
            misses.at(column) = missAt(column);
            spread.at(column) = m_truth.at(column) - mean;
        }
        const auto worst = static_cast<std::size_t>(
            std::ranges::max_element(misses, {}, [](double miss) { return std::abs(miss); }) - misses.begin());
        return {share(rootMeanSquare(misses), std::max(0.7 * rootMeanSquare(spread), 0.15)),
                at(misses.at(worst) > 0 ? QT_TRANSLATE_NOOP("Core", "Around %1 s the true graph is lower than yours.")
                                        : QT_TRANSLATE_NOOP("Core", "Around %1 s the true graph is higher than yours."),
                   worst)};
    }

    SketchFrame m_frame;
    Values m_truth{};
    Values m_sketch{};
    double m_drawn = 0; // the part of the width
    double m_gain = 1;
};

} // namespace

Verdict judge(const Prediction& prediction, const Run& run)
{
    return Comparison(prediction, run).verdict();
}

} // namespace kinetape
