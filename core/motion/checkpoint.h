// Lets a long calculation be cancelled.
#pragma once

#include <exception>
#include <functional>

namespace kinetape {

struct Cancelled : std::exception {};

/// Called now and then during long work, which it ends by throwing `Cancelled`.
using Checkpoint = std::function<void()>;

/// Called now and then with the fraction that is done, from 0 to 1. It too may throw `Cancelled`.
using Progress = std::function<void(double)>;

Checkpoint cancelWhen(std::predicate auto condition)
{
    return [condition] {
        if (condition())
            throw Cancelled();
    };
}

} // namespace kinetape
