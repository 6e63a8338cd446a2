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
    /// Returns an extra widget for the foot of a source's page, or null.
    using PageExtra = std::function<QWidget*(const Source&)>;

    ControlsCard(Session& session, PageExtra extra);

protected:
    void resized() override;

private:
    void refresh();

    Document& m_document;
    PageExtra m_extra;
    QScrollArea* m_scroller;
    QVBoxLayout* m_scrolling;
    QVBoxLayout* m_pinned;
    QWidget* m_answers;
    std::map<Id, QWidget*> m_pages; // by source; each is built on first use
};

} // namespace kinetape
