// Chooses what a question asks for, from what a run has to offer.
#pragma once

#include "core/lessons/answer_rule.h"

#include <QWidget>

class QComboBox;

namespace kinetape {

class NumberField;

class AnswerEditor : public QWidget {
    Q_OBJECT

public:
    AnswerEditor();

    void display(const std::optional<AnswerRule>& rule, const SharedRun& run);

signals:
    void chosen(const std::optional<kinetape::AnswerRule>& rule);

private:
    using Subjects = std::vector<std::pair<QString, AnswerRule>>;

    /// The asks of a kind that differ only in their subject, each with its name.
    Subjects subjectsOf(AnswerRule::Kind kind) const;

    SharedRun m_run;
    AnswerRule m_rule;
    QComboBox* m_kind;
    QComboBox* m_subject;
    QComboBox* m_event;
    NumberField* m_number;
};

} // namespace kinetape
