// The rounded panels that the window is made of, and the plain text on them.
#pragma once

#include <QLabel>

namespace kinetape {

class Card : public QWidget {
    Q_OBJECT

public:
    /// The space between a card's edge and what is on it.
    static constexpr double padding = 14;

    /// For a picture that no longer matches the fields.
    void setDimmed(bool dimmed);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A label that never reads its text as HTML.
QLabel* plainLabel(QPalette::ColorRole colour = QPalette::WindowText, double size = 1,
                   QFont::Weight weight = QFont::Normal);
QWidget* divider();

} // namespace kinetape
