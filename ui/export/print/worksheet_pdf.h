// Prints each student's worksheet, and then the answer key on pages of its own.
#pragma once

#include "core/disclosure/worksheet.h"
#include "ui/export/print/pages.h"

#include <QCoreApplication>

namespace kinetape {

struct WorksheetOptions {
    int versions = 1;
    std::uint32_t seed = 1;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool hasKey = true;
};

class WorksheetPdf {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPdf)

public:
    /// Throws a `Refusal` if the lesson makes no worksheet.
    static QByteArray of(const Lesson& lesson, const WorksheetOptions& options);

private:
    WorksheetPdf(const Lesson& lesson, QPageSize::PageSizeId paper);

    void printWorksheet(const WorksheetVersion& version);
    void printTape(const WorksheetVersion& version);
    void printCheckBar();
    void printTable(const WorksheetVersion& version, bool filled);
    void printGrids();
    void printKey(const WorksheetVersion& version, int number);

    const Lesson& m_lesson;
    Pages m_pages;
};

} // namespace kinetape
