// A running total that does not drift: it carries what each addition rounds away (Neumaier).
#pragma once

#include <cmath>

namespace kinetape {

class CompensatedSum {
public:
    explicit CompensatedSum(double start = 0) : m_sum(start) {}

    CompensatedSum operator+(double term) const
    {
        CompensatedSum next(m_sum + term);
        if (std::isfinite(next.m_sum)) {
            const bool sumIsLarger = std::abs(m_sum) >= std::abs(term);
            next.m_lost = m_lost + (sumIsLarger ? (m_sum - next.m_sum) + term : (term - next.m_sum) + m_sum);
        }
        return next;
    }

    double value() const { return m_sum + m_lost; }

private:
    double m_sum;
    double m_lost = 0;
};

} // namespace kinetape
