// Chooses what a question asks for, from what a run has to offer.
#pragma once

#include "core/lessons/ask.h"

#include <QWidget>

class QComboBox;

namespace kinetape {

class NumberField;

class AskEditor : public QWidget {
    Q_OBJECT

public:
    AskEditor();

    void display(const std::optional<Ask>& ask, const SharedRun& run);

signals:
    void chosen(const std::optional<kinetape::Ask>& ask);

private:
    using Subjects = std::vector<std::pair<QString, Ask>>;

    /// The asks of a kind that differ only in their subject, each with its name.
    Subjects subjectsOf(Ask::Kind kind) const;

    SharedRun m_run;
    Ask m_ask;
    QComboBox* m_kind;
    QComboBox* m_subject;
    QComboBox* m_event;
    NumberField* m_number;
};

} // namespace kinetape
