// Every key and what it does: the shortcuts as the menus have them, and the keys of controls and games.
#pragma once

#include <QCoreApplication>

class QMenuBar;

namespace kinetape {

class KeyList {
    Q_DECLARE_TR_FUNCTIONS(KeyList)

public:
    static QString markdown(const QMenuBar& menus);

private:
    using Rows = std::vector<std::pair<QString, QString>>;

    static QString section(const QString& title, const Rows& rows);
    static Rows keysOfControls();
};

} // namespace kinetape
