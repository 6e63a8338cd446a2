// Asks the user for a file. Each function returns at once, and calls a continuation when the user has answered.
#pragma once

#include <QStringList>
#include <QWidget>

#include <functional>

namespace kinetape {

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& folder, const QString& filters,
                      const std::function<void(const QString& path)>& chosen);

/// A file to write, and which of the formats on offer it is to have.
struct SaveTarget {
    QString path;
    int format = 0;
};

/// Each format reads like "PNG (*.png)", and gives its ending to a name that has none.
/// Whether an old file may be replaced is left to `confirmWriting`.
void chooseFileToSave(QWidget* parent, const QString& title, const QStringList& formats, const SaveTarget& suggestion,
                      const std::function<void(const SaveTarget&)>& chosen,
                      const std::function<void()>& cancelled = {});

/// Throws a `Refusal` for a file that must stay as it is.
using Protection = std::function<void(const QString& path)>;
/// Says why not if the file is protected, and otherwise asks before an old file is replaced.
/// With nothing to say or ask, it calls `then` before it returns.
void confirmWriting(QWidget* parent, const QString& path, const Protection& protect,
                    const std::function<void(bool mayWrite)>& then);

} // namespace kinetape
