#include "core/motion/root.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace kinetape {

double rootWithin(Range times, double first, double last, const std::function<double(double)>& function)
{
    if (times.size() <= 0)
        return times.min;
    std::uintmax_t iterations = 200;
    const auto [low, high] = boost::math::tools::toms748_solve(function, times.min, times.max, first, last,
                                                               boost::math::tools::eps_tolerance<double>(), iterations);
    return (low + high) / 2;
}

} // namespace kinetape
