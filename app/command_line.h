// The words of a command line, checked against what one command accepts.
#pragma once

#include "core/files/csv_rows.h"
#include "core/lessons/lesson.h"
#include "ui/system/lesson_storage.h"

#include <QCommandLineParser>

namespace kinetape {

class CommandLine {
public:
    /// `words` are those after the subcommand. Throws a `Refusal` for an unknown option or a stray word.
    CommandLine(const QStringList& words, const QStringList& optionNames);

    /// Removes --lang and returns its value. It is read first, so that errors can be given in that language.
    static std::optional<QString> takeLanguage(QStringList& words);

    /// The one word that is not an option, or a null string.
    QString operand() const { return m_parser.positionalArguments().value(0); }
    bool has(const char* option) const { return m_parser.isSet(QString::fromLatin1(option)); }
    QString value(const char* option) const { return m_parser.value(QString::fromLatin1(option)); }

    static bool namesAFile(const QString& source);
    /// Empty if SOURCE is a model.
    QString lessonPath() const { return namesAFile(operand()) ? operand() : QString(); }
    /// Loads SOURCE and applies every --set to it.
    StoredLesson source(const Model* unlessNamed = nullptr) const;
    Lesson lesson() const { return source().lesson; }
    SharedRun run() const;
    /// The file named by -o, which may be neither SOURCE nor another lesson.
    QString requiredOutput() const;
    Dialect dialect() const { return Dialect::csv(has("decimal-comma") ? DecimalMark::Comma : DecimalMark::Point); }
    /// Writes to the file named by -o, or else to standard output.
    void write(const Writer& writer) const;

private:
    QCommandLineParser m_parser;
};

void print(const QString& text);

} // namespace kinetape
