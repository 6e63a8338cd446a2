// A lesson's questions as the student meets them, one at a time.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace kinetape {

class Button;
class NumberField;

class QuestionView : public QWidget {
    Q_OBJECT

public:
    explicit QuestionView(Document& document);

private:
    void layOut();
    void refresh();
    void turn(int step);
    void check();
    void turnToFirstOpen();
    bool isAboutAnotherRun(const Question& question) const;
    /// A slider that has no bearing on the answer may have moved without misleading anybody.
    bool showsAnotherAnswer(const Question& question, const Answer& answer) const;
    void setReply(const Reply& changed);
    QString feedback(const Question& question, const std::optional<Answer>& answer) const;
    Reply reply() const { return m_document.lesson().work.replyTo(m_index); }
    const Question& current() const { return m_document.lesson().assignment.questions.at(m_index); }

    Document& m_document;
    std::size_t m_index = 0;
    QLabel* m_heading;
    Button* m_previous;
    Button* m_next;
    QLabel* m_text;
    NumberField* m_number;
    Button* m_check;
    QPlainTextEdit* m_words;
    QLabel* m_feedback;
    Button* m_setUp;
    Button* m_reveal;
    QLabel* m_tally;
    std::optional<std::pair<std::size_t, QString>> m_shownReply;
};

} // namespace kinetape
