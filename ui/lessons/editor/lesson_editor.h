// Where a teacher writes the lesson. While it is open, locked and hidden parameters can be set.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/state/document.h"

#include <QDialog>

class QScrollArea;

namespace kinetape {

class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Document& document, const Commands& commands, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLayout* makeColumn(std::initializer_list<std::pair<const char*, QWidget*>> parts);
    void listParameters();

    Document& m_document;
    QScrollArea* m_parameters;
    const Model* m_listed = nullptr;
};

} // namespace kinetape
