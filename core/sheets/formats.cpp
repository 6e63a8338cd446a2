#include "core/sheets/formats.h"

#include "core/sheets/text_sheet.h"

#include <QTextStream>

#include <algorithm>

namespace kinetape {
namespace {

std::vector<Sheet> only(Sheet sheet)
{
    std::vector<Sheet> sheets;
    sheets.push_back(std::move(sheet));
    return sheets;
}

void refuseUnsupportedFormats(const QByteArray& start)
{
    if (start.startsWith("\xD0\xCF\x11\xE0"))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "It is an old .xls workbook, or has a password. Save it as .xlsx or "
                                                 "CSV without one, or copy its cells and paste them.")});
    const auto startsIt = [&start](const char* mark) { return start.startsWith(mark); };
    if (std::ranges::any_of(std::array{"\x89PNG", "\xFF\xD8\xFF", "GIF8", "%PDF", "RIFF"}, startsIt)
        || start.mid(4, 4) == "ftyp")
        throw Refusal({QT_TRANSLATE_NOOP(
            "Core", "It is a picture, a video or a PDF. Export the measured numbers as CSV instead.")});
}

std::string decoded(QIODevice& source, const Checkpoint& checkpoint)
{
    QTextStream stream(&source);
    std::string text;
    text.reserve(static_cast<std::size_t>(source.size()));
    while (!stream.atEnd()) {
        QString part = stream.read(1 << 18);
        while (!part.isEmpty() && part.back().isHighSurrogate() && !stream.atEnd())
            part += stream.read(1);
        if (part.contains(QChar::Null))
            throw Refusal({QT_TRANSLATE_NOOP("Core", "It is not text. Export the table as CSV.")});
        text += part.replace(QChar::ReplacementCharacter, QChar(undecodedChar))
                    .replace(u'，', u',')
                    .replace(u'；', u';')
                    .replace(u'\u3000', u' ')
                    .toStdString();
        if (text.size() > maxTableBytes)
            throw oversizedFile();
        if (checkpoint)
            checkpoint();
    }
    return text;
}

std::vector<Sheet> sheetsOfArchive(Archive archive)
{
    if (archive.sizeOf("xl/workbook.xml") > 0)
        return readXlsx(archive);
    if (archive.sizeOf("content.xml") > 0)
        return readOds(archive);
    std::vector<Sheet> sheets;
    for (const std::string& name : archive.names()) {
        if (name.ends_with(".trk")) {
            sheets.push_back(
                readTrackerProject([&](XmlHandler& handler) { archive.read(name, handler); }, archive.sizeOf(name)));
            sheets.back().name = toQString(name);
        }
    }
    if (sheets.empty())
        throw Refusal({QT_TRANSLATE_NOOP(
            "Core", "It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.")});
    return sheets;
}

Sheet sheetOfProject(std::string text)
{
    // It has been decoded already, whatever its declaration says.
    std::ranges::replace_if(
        text, [](char letter) { return letter >= 0 && letter < ' ' && letter != '\n'; }, ' ');
    const std::size_t root = text.starts_with("<?") ? text.find("?>") + 2 : 0;
    const std::size_t bytes = text.size();
    const auto opensWith = [&text](const char* mark) { return text.substr(0, 1000).find(mark) != std::string::npos; };
    const auto read = [&](XmlHandler& handler) {
        const std::string document = std::move(text); // which is freed before the sheet is made
        readXml(partsOf(std::string_view(document).substr(root)), handler, {});
    };
    if (opensWith("opensourcephysics"))
        return readTrackerProject(read, bytes);
    if (opensWith("<Document"))
        return readLoggerProProject(read, bytes);
    throw Refusal({QT_TRANSLATE_NOOP(
        "Core", "It is another program’s own project file. Export the data from that program as CSV or text.")});
}

} // namespace

std::vector<Sheet> readSheets(QIODevice& source, bool isList, const Checkpoint& checkpoint)
{
    constexpr auto limit = static_cast<qint64>(maxTableBytes);
    if (source.size() > limit)
        throw oversizedFile();
    const QByteArray start = source.peek(16);
    refuseUnsupportedFormats(start);
    if (start.startsWith("PK\x03\x04"))
        return sheetsOfArchive({source.read(source.isSequential() ? limit : source.size()), checkpoint});

    std::string text = decoded(source, checkpoint);
    const std::string_view opening =
        std::string_view(text).substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    if (opening.starts_with("<?xml") || opening.starts_with("<Document") || opening.starts_with("<object"))
        return only(sheetOfProject(std::move(text.erase(0, text.size() - opening.size()))));
    return only(sheetOfText(text, isList, checkpoint));
}

} // namespace kinetape
