// Export CSV: asks for the file, the rate and the number format, then writes on a worker.
#pragma once

#include "core/files/csv.h"
#include "ui/state/session.h"
#include "ui/system/worker.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace kinetape {

class NumberField;

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Session& session, QWidget* parent);

    void accept() override;
    /// During an export, this cancels the export and leaves the dialog open.
    void reject() override;

private:
    void layOut();
    void browse();
    void preview();
    void report(const QString& text, QPalette::ColorRole colour);
    QString dotsChoice() const;
    std::span<const Trace> chosenRuns() const;
    std::vector<Trace> traces() const;
    QString path() const;
    void setWriting(bool writing);
    void write();
    void stayOpen(const QString& reason, QPalette::ColorRole colour);

    Lesson m_lesson;
    std::vector<Trace> m_traces; // with a row for each dot
    std::size_t m_mainTraces;    // how many of them, from the first, belong to the main run
    bool m_stopsAtPlayhead;
    QWidget* m_form;
    QLineEdit* m_file;
    QComboBox* m_rateChoice;
    NumberField* m_otherRate;
    QComboBox* m_format;
    QComboBox* m_runChoice;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_export = nullptr;
    Worker m_worker;
};

} // namespace kinetape
