// The run's results and equations, or a note that they are hidden.
#pragma once

#include "ui/state/session.h"
#include "ui/widgets/readable_text.h"

#include <QGridLayout>
#include <QLabel>

namespace kinetape {

class AnswersPanel : public ReadableText {
    Q_OBJECT

public:
    explicit AnswersPanel(const Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void showEquations();
    void setRow(std::size_t row, const QString& name, const QString& value);

    const Document& m_document;
    const Playback& m_playback;
    std::optional<const EquationSet*> m_firstSetShown; // none until the equations have been shown
    QLabel* m_heading;
    QGridLayout* m_table;
    std::vector<std::pair<QLabel*, QLabel*>> m_rows;
    QLabel* m_equations;
};

} // namespace kinetape
