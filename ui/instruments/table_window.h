// The run's dots or events as a table that follows the playhead.
#pragma once

#include "ui/instruments/run_rows.h"
#include "ui/motion/controls/commands.h"
#include "ui/widgets/plain_table.h"

#include <QDialog>

namespace kinetape {

class TableWindow : public QDialog {
    Q_OBJECT

public:
    TableWindow(Session& session, const Commands& commands, QWidget* parent);

signals:
    void chosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(RunRows& rows);
    void reload();
    void follow();
    void copy();

    DotRows m_dots;
    EventRows m_events;
    RunRows* m_rows = &m_dots;
    PlainTable* m_view;
    int m_followed = -1;
};

} // namespace kinetape
