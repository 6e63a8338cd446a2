// What `kinetape fit` has found, in words or as JSON.
#pragma once

#include "core/analysis/fit.h"
#include "core/text/message.h"

#include <QCoreApplication>

#include <map>

namespace kinetape {

struct FitReport {
    Q_DECLARE_TR_FUNCTIONS(FitReport)

public:
    struct FittedColumn {
        QString label;
        QString clock; // the label of its times; empty if they come from a rate
        std::vector<Message> assumptions;
        std::size_t runs = 0;
        std::map<int, Fit> fits; // by the number of their run
    };

    QString inWords() const;
    QString asJson() const;

    std::size_t rows = 0;
    std::vector<FittedColumn> columns;

private:
    QStringList notes() const;
};

} // namespace kinetape
