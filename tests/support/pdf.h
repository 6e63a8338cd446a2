// Reads a PDF back with Poppler, which shares no code with what wrote it.
#pragma once

#include <QImageReader>
#include <QProcess>

namespace kinetape {

inline QByteArray poppler(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(tool.toStdString() + ", from Poppler, is missing or cannot read the file");
    return process.readAllStandardOutput();
}

/// The text of each page, with plain single spaces.
inline QStringList pagesOf(const QString& path)
{
    QStringList pages = QString(poppler("pdftotext", {"-layout", path, "-"})).split('\f', Qt::SkipEmptyParts);
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

inline QImage firstPageOf(const QString& path, int dotsPerInch)
{
    QImageReader::setAllocationLimit(0);
    return QImage::fromData(poppler("pdftoppm", {"-r", QString::number(dotsPerInch), "-gray", "-l", "1", path}));
}

} // namespace kinetape
