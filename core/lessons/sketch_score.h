// Scores a sketch by its shape: a wobbly hand or a misjudged size costs little, and a wrong idea nearly all.
#pragma once

#include "core/lessons/prediction.h"

namespace kinetape {

struct Verdict {
    int score = 0;  // out of 100
    Message remark; // on where it differs most
};

Verdict judge(const Prediction& prediction, const Run& run);

} // namespace kinetape
