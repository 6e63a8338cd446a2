// The left column: the chosen model's page, the ticker timer and the answers.
#pragma once

#include "ui/state/session.h"
#include "ui/widgets/card.h"

#include <QLayout>

class QVBoxLayout;

namespace kinetape {

class ControlsCard : public Card {
    Q_OBJECT

public:
    explicit ControlsCard(Session& session);

    /// For what has no column of its own on a small screen.
    QVBoxLayout& topOfColumn() const { return *m_top; }
    /// Adds to the page of a model, which must have been shown.
    void addToPage(const Model& model, QWidget* extra) { m_pages.at(&model)->layout()->addWidget(extra); }

protected:
    void resized() override;

private:
    void reflect();

    Document& m_document;
    QScrollArea* m_scroller;
    QVBoxLayout* m_scrolling;
    QVBoxLayout* m_top;
    QVBoxLayout* m_pinned;
    QWidget* m_answers;
    std::map<const Model*, QWidget*> m_pages; // each is built on first use
};

} // namespace kinetape
