#include "core/motion/root.h"

#include <boost/math/tools/minima.hpp>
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

double peakWithin(Range times, const std::function<double(double)>& function)
{
    const auto timeAt = [times](double part) { return std::lerp(times.min, times.max, part); };
    const auto depth = [&](double part) { return -function(timeAt(part)); };
    return timeAt(boost::math::tools::brent_find_minima(depth, 0.0, 1.0, 24).first);
}

} // namespace kinetape
