// How a row of controls reaches its value.
#pragma once

#include "core/runs/settings.h"
#include "core/text/message.h"

#include <functional>
#include <optional>

namespace kinetape {

/// Reads and writes one value, and keeps the reason why some text was refused.
struct Binding {
    std::function<Value()> value;
    std::function<void(const Value&)> set;
    std::function<std::optional<Message>()> reason;
    std::function<void(const Message&)> refuse;
    std::function<bool()> isLocked = [] { return false; };
    std::function<void(bool)> setDragging = [](bool) {};
};

} // namespace kinetape
