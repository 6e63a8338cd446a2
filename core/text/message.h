// User-visible text, kept untranslated until it is shown.
#pragma once

#include <QStringList>

#include <exception>

namespace kinetape {

/// Always written as QT_TRANSLATE_NOOP("Core", …).
using Text = const char*;

QString translated(Text text);

/// Text, and the values for its %1, %2…
struct Message {
    Text text = "";
    QStringList arguments;

    QString translated() const;
};

/// Something could not be done, and the message says why.
class Failure : public std::exception {
public:
    explicit Failure(Message message) : m_message(std::move(message)) {}
    const Message& message() const { return m_message; }
    const char* what() const noexcept override { return m_message.text; }

private:
    Message m_message;
};

/// What was asked for is not allowed.
struct Refusal : Failure {
    using Failure::Failure;
};

/// A file could not be read or written.
struct FileFailure : Failure {
    using Failure::Failure;
};

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text);
}

} // namespace kinetape
