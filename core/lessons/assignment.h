// What a teacher has written and decided: the texts, the questions, and what a student may change.
#pragma once

#include "core/lessons/experiment.h"
#include "core/lessons/question.h"
#include "core/lessons/view_options.h"

#include <QMap>

namespace kinetape {

/// What a student may do with a parameter. These are teaching aids, not secrets.
enum class Access : std::uint8_t { Free, Locked, Hidden };

struct Assignment {
    QString title;
    QString aim;
    QString instructions;
    std::vector<Question> questions;
    /// By the ids of a model and its parameter. Those that are free are left out.
    std::map<std::pair<Id, Id>, Access> locks;

    // These two are not saved.

    /// As the teacher last left them in the lesson editor. This makes them work, where a student's sliders are not.
    std::optional<std::pair<Experiment, ViewOptions>> setUp;
    /// For each text that came with Kinetape, its English.
    QMap<QString, QString> originals;

    /// Whether there is anything for a student to read.
    bool hasText() const { return !title.isEmpty() || !aim.isEmpty() || !instructions.isEmpty() || !questions.empty(); }

    Access accessTo(const Model& model, Id parameter) const
    {
        const auto lock = locks.find({model.id, parameter});
        return lock == locks.end() ? Access::Free : lock->second;
    }

    void setAccess(const Model& model, Id parameter, Access access)
    {
        locks[{model.id, parameter}] = access;
        std::erase_if(locks, [](const auto& lock) { return lock.second == Access::Free; });
    }

    bool operator==(const Assignment&) const = default;
};

} // namespace kinetape
