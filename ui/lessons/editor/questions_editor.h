// The teacher's list of questions, and the form for the chosen one.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;

namespace kinetape {

class AnswerEditor;
class ParameterRow;

class QuestionsEditor : public QWidget {
    Q_OBJECT

public:
    explicit QuestionsEditor(Document& document);

private:
    QLayout* makeButtons();
    void makeForm();
    void refresh();
    void select(std::size_t index);
    /// A question that has changed has no reply any more.
    void editCurrent(const std::function<void(Question&)>& change);
    const Question* current() const;

    Document& m_document;
    std::size_t m_index = 0;
    QListWidget* m_list;
    QWidget* m_form;
    AnswerEditor* m_rule;
    ParameterRow* m_tolerance = nullptr;
    QCheckBox* m_pinned;
    QLabel* m_answer;
};

} // namespace kinetape
