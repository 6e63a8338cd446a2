// Runs the real executable, with no display.
#pragma once

#include <QFile>
#include <QProcess>

namespace kinetape {

struct Outcome {
    int status = -1;
    QByteArray output;
    QString errors;
};

inline void startProgram(QProcess& process, const QStringList& arguments, const QString& locale = "C.UTF-8")
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", locale);
    process.setProcessEnvironment(environment);
    process.start(KINETAPE_PROGRAM, arguments);
}

inline Outcome runProgram(const QString& call, const QString& locale = "C.UTF-8")
{
    QProcess process;
    startProgram(process, QProcess::splitCommand(call), locale);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool plant(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

} // namespace kinetape
