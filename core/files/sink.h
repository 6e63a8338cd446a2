// Where written bytes go, whether that is a file, a pipe or the clipboard.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace kinetape {

using Sink = std::function<void(std::string_view bytes)>;
using Writer = std::function<void(const Sink&)>;

inline std::string writtenBy(const Writer& writer)
{
    std::string bytes;
    writer([&bytes](std::string_view part) { bytes += part; });
    return bytes;
}

/// Makes one of the numbered blocks of a long text. It may be called from several threads at once.
using BlockMaker = std::function<std::string(std::size_t index)>;
/// Calls `make` for each of `count` blocks, and gives them to the sink, whole and in order.
using BlockWriter = std::function<void(std::size_t count, const BlockMaker& make, const Sink& sink)>;

inline void writeBlocksInTurn(std::size_t count, const BlockMaker& make, const Sink& sink)
{
    for (std::size_t index = 0; index < count; ++index)
        sink(make(index));
}

} // namespace kinetape
