// The rounded panels that the window is made of, and the plain text on them.
#pragma once

#include <QLabel>
#include <QScrollArea>

namespace kinetape {

class Card : public QWidget {
    Q_OBJECT

public:
    /// The space between a card's edge and what is on it.
    static constexpr double padding = 14;

    Card();

    /// Dims the card, to show that its picture no longer matches the fields.
    void setDimmed(bool dimmed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) final;
    virtual void resized() {}

private:
    QWidget* m_overlay;
};

/// A label that never reads its text as HTML.
QLabel* plainLabel(QPalette::ColorRole colour = QPalette::WindowText, double size = 1,
                   QFont::Weight weight = QFont::Normal);
/// For rich text that Kinetape has written itself, with anybody else's words escaped.
QLabel* richLabel(double size);
QWidget* divider();
/// Scrolls `content` up and down on a card when it does not fit.
QScrollArea* scrolling(QWidget* content);

} // namespace kinetape
