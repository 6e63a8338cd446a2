// How a quantity is written in an equation or a readout.
#pragma once

#include <QString>

namespace kinetape {

/// A letter in italics with a subscript, or an upright word.
struct Symbol {
    QString letter;
    QString subscript;
    QString word;

    QString plain() const { return letter + subscript + word; }
    QString html() const
    {
        return QStringLiteral("<i>%1</i><sub>%2</sub>%3").arg(letter, subscript, word.toHtmlEscaped());
    }
};

} // namespace kinetape
