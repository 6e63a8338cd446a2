// The run's results and equations, or a note that they are hidden.
#pragma once

#include "ui/state/document.h"

#include <QGridLayout>
#include <QLabel>

namespace kinetape {

class AnswersPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnswersPanel(const Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void reflect();
    void setRow(std::size_t row, const QString& name, const QString& value);

    const Document& m_document;
    QLabel* m_heading;
    QGridLayout* m_table;
    std::vector<std::pair<QLabel*, QLabel*>> m_rows;
    QLabel* m_equations;
};

} // namespace kinetape
