// An entry is a tag, the count of the rows skipped before it if there are any, and its digits as a whole number. The
// tag has the entry's kind, whether rows were skipped, its sign and its number of decimals. Counts take seven bits a
// byte.
#include "core/tables/packed_numbers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace kinetape {
namespace {

constexpr unsigned kindShift = 6;
constexpr unsigned skipsRows = 0x20;
constexpr unsigned isNegative = 0x10;
constexpr unsigned decimalsMask = 0x0f;
constexpr unsigned asRawBits = 15; // in place of the decimals, for a number that has too many
constexpr std::array<double, asRawBits> powersOfTen{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};

} // namespace

void PackedNumbers::putCount(std::uint64_t count)
{
    for (; count >= 0x80; count >>= 7)
        m_bytes.push_back(static_cast<std::uint8_t>(count | 0x80));
    m_bytes.push_back(static_cast<std::uint8_t>(count));
}

void PackedNumbers::put(std::size_t row, Entry entry)
{
    const double size = std::abs(entry.value);
    unsigned decimals = asRawBits - 1;
    while (decimals > 0 && size * powersOfTen.at(decimals) >= 1e15)
        --decimals;
    auto digits = static_cast<std::uint64_t>(std::llrint(std::min(size * powersOfTen.at(decimals), 1e15)));
    if (static_cast<double>(digits) / powersOfTen.at(decimals) != size)
        decimals = asRawBits;
    for (const auto& [zeros, power] : {std::pair(8U, 100'000'000U), {4, 10'000}, {2, 100}, {1, 10}}) {
        if (decimals != asRawBits && decimals >= zeros && digits % power == 0) {
            digits /= power;
            decimals -= zeros;
        }
    }
    const std::size_t skipped = row - m_nextRow;
    m_nextRow = row + 1;
    m_bytes.push_back(static_cast<std::uint8_t>(static_cast<unsigned>(entry.kind) << kindShift
                                                | (skipped > 0 ? skipsRows : 0) | (entry.value < 0 ? isNegative : 0)
                                                | decimals));
    if (skipped > 0)
        putCount(skipped);
    putCount(decimals == asRawBits ? std::bit_cast<std::uint64_t>(size) : digits);
}

PackedNumbers::Cursor::Cursor(const PackedNumbers& numbers)
    : m_next(numbers.m_bytes.begin()), m_end(numbers.m_bytes.end())
{
}

std::uint64_t PackedNumbers::Cursor::takeCount()
{
    std::uint64_t count = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint64_t byte = *m_next++;
        count |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return count;
    }
}

void PackedNumbers::Cursor::advance()
{
    const unsigned tag = *m_next++;
    m_rowAfter += 1 + ((tag & skipsRows) != 0 ? static_cast<std::size_t>(takeCount()) : 0);
    const std::uint64_t digits = takeCount();
    const unsigned decimals = tag & decimalsMask;
    const double size =
        decimals == asRawBits ? std::bit_cast<double>(digits) : static_cast<double>(digits) / powersOfTen.at(decimals);
    m_entry = {static_cast<Entry::Kind>(tag >> kindShift), (tag & isNegative) != 0 ? -size : size};
}

Entry PackedNumbers::Cursor::at(std::size_t row)
{
    while (m_rowAfter <= row && m_next != m_end)
        advance();
    return m_rowAfter == row + 1 ? m_entry : Entry();
}

} // namespace kinetape
