// The layout for a projector: the pictures, the few sliders that the teacher has chosen, and the transport.
#pragma once

#include "ui/motion/controls/commands.h"

#include <QScrollArea>

class QMenu;

namespace kinetape {

class Presentation : public QWidget {
    Q_OBJECT

public:
    Presentation(Session& session, const Commands& commands);

    /// Large enough to read from the back of a room, on a screen of this size.
    static QFont fontFor(QSize screen);

private:
    QWidget* makeHeading(const Commands& commands);
    QWidget* makeSidePanel(Session& session);
    void listSliders();
    void fillMenu(QMenu& menu, const Commands& commands);

    Document& m_document;
    QScrollArea* m_sliders;
    QWidget* m_sidePanel = nullptr;
    std::vector<const Parameter*> m_listed;
};

} // namespace kinetape
