// The settings of the tape bench: the timer, what is counted, the unit and the reading error.
#pragma once

#include "ui/instruments/bench/bench.h"

#include <QWidget>

namespace kinetape {

class BenchControls : public QWidget {
    Q_OBJECT

public:
    BenchControls(Bench& bench, Document& document);

private:
    /// A control under its caption. `refresh` runs whenever the bench or the language changes.
    void add(const char* caption, QWidget* control, const std::function<void()>& refresh,
             const std::function<bool()>& applies);
    void addChoice(const char* caption, const std::function<QStringList()>& names, const std::function<int()>& current,
                   const std::function<void(int)>& choose, const std::function<bool()>& applies = {});
    void addNumber(const char* caption, const std::function<int()>& current, const std::function<Range()>& allowed,
                   const std::function<void(BenchSetup&, int)>& set, const std::function<bool()>& applies = {});

    Bench& m_bench;
};

} // namespace kinetape
