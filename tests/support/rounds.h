// How much the tests that try things at random try, and from which seed.
#pragma once

#include <QtGlobal>

#include <random>

namespace kinetape {

/// KINETAPE_ROUNDS, or else as many as keep the suite quick.
inline int roundsOr(int usual)
{
    return qEnvironmentVariableIsSet("KINETAPE_ROUNDS") ? qEnvironmentVariableIntValue("KINETAPE_ROUNDS") : usual;
}

/// Seeded by KINETAPE_SEED.
class Chance {
public:
    int below(qsizetype count) { return static_cast<int>(m_engine() % static_cast<std::size_t>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    double part() { return below(1001) / 1000.0; }
    auto oneOf(const auto& items) { return *std::next(std::begin(items), below(std::ssize(items))); }

private:
    std::mt19937 m_engine{static_cast<unsigned>(qEnvironmentVariableIntValue("KINETAPE_SEED"))};
};

} // namespace kinetape
