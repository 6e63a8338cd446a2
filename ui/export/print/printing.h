// The commands that copy or save pictures, worksheets and a student's work.
#pragma once

#include "ui/export/print/figure.h"

namespace kinetape {

class Printing : public QObject {
    Q_OBJECT

public:
    Printing(const Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window) {}

    void copyPicture(const Selection& selection);
    void savePicture(const Selection& selection);
    void saveWorksheet();
    void saveWork();

private:
    QString suggestedName() const;

    const Session& m_session;
    QWidget* m_window;
};

} // namespace kinetape
