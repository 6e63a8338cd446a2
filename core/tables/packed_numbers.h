// A column's numbers, in about as few bytes as they took in the file, so that a large table fits in memory.
#pragma once

#include <cstdint>
#include <deque>

namespace kinetape {

struct Entry {
    /// It is packed into two bits. An ambiguous number, such as 1,234, is read as a decimal.
    enum class Kind : std::uint8_t { Missing = 0, Word = 1, Number = 2, AmbiguousNumber = 3 };

    bool isNumber() const { return kind == Kind::Number || kind == Kind::AmbiguousNumber; }

    Kind kind = Kind::Missing;
    double value = 0;
};

class PackedNumbers {
public:
    /// Each call must have a higher row than the last.
    void put(std::size_t row, Entry entry);

    class Cursor {
    public:
        explicit Cursor(const PackedNumbers& numbers);
        /// No call may have a lower row than the last.
        Entry at(std::size_t row);

    private:
        void advance();
        std::uint64_t takeCount();

        std::deque<std::uint8_t>::const_iterator m_next;
        std::deque<std::uint8_t>::const_iterator m_end;
        std::size_t m_rowAfter = 0; // one more than the row of `m_entry`
        Entry m_entry;
    };

private:
    void putCount(std::uint64_t count);

    std::deque<std::uint8_t> m_bytes;
    std::size_t m_nextRow = 0;
};

} // namespace kinetape
