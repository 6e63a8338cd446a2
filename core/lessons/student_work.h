// What a student has typed, drawn and thrown.
#pragma once

#include "core/lessons/prediction.h"
#include "core/lessons/question.h"

namespace kinetape {

struct StudentWork {
    QString name;
    /// By the place of their question, from 0. Blank ones are left out.
    std::map<std::size_t, Reply> replies;
    std::vector<Prediction> predictions;
    std::vector<Throw> throws;

    Reply replyTo(std::size_t question) const { return replies.contains(question) ? replies.at(question) : Reply(); }

    void setReply(std::size_t question, const Reply& reply)
    {
        replies.erase(question);
        if (reply != Reply())
            replies[question] = reply;
    }

    bool operator==(const StudentWork&) const = default;
};

} // namespace kinetape
