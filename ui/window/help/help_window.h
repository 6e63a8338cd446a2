// The manual and the list of keys, with their contents beside them and a search through them all.
#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QMenuBar;

namespace kinetape {

class ManualView;

class HelpWindow : public QDialog {
    Q_OBJECT

public:
    HelpWindow(const QMenuBar& menus, QWidget* parent);

    void openManual();
    void openKeys();

private:
    QString markdownOf(int row) const;
    void retitle();
    void turnTo(int row);
    void follow(const QUrl& link);
    void findNext();

    const QMenuBar& m_menus;
    QLineEdit* m_search;
    QListWidget* m_contents;
    QLabel* m_note;
    ManualView* m_view;
};

} // namespace kinetape
