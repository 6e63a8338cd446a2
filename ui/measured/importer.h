// Brings measurements into the lesson from a file, the clipboard or a typed tape.
#pragma once

#include "ui/measured/import_preview.h"
#include "ui/state/session.h"

#include <QWidget>

namespace kinetape {

class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window) {}

    void browse();
    void open(const QString& path);
    void paste();
    void typeTape();

private:
    /// Reads on a worker, and then shows the preview.
    void load(const TableSource& source);
    /// The `others` are kept beside the run of the `points`.
    void adopt(const Source& points, const std::vector<SharedRun>& others);

    Session& m_session;
    QWidget* m_window;
};

} // namespace kinetape
