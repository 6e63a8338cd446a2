// The tape bench: assembles its parts, and copies or saves its table.
#pragma once

#include "ui/instruments/bench/bench.h"

#include <QDialog>

namespace kinetape {

class BenchWindow : public QDialog {
    Q_OBJECT

public:
    BenchWindow(Document& document, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A card whose title may have buttons beside it.
    QWidget* makeCard(const char* title, QWidget* content, const QList<QWidget*>& buttons = {});
    QWidget* makeButton(const char* label, const std::function<void()>& effect);
    QWidget* makeTape(Document& document);
    QWidget* makeWorking();
    Writer tableIn(Dialect dialect) const;
    void copyTable();
    void saveTable();

    Bench m_bench;
};

} // namespace kinetape
