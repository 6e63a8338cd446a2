// Shows a page of the manual, which is the Markdown of docs/ built into the program.
#pragma once

#include <QTextBrowser>

namespace kinetape {

class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// Reads a page by its file name, such as "games.md".
    static QString markdownOf(const QString& page);
    void display(const QString& markdown);
    /// `slug` is the part of a link that follows the #.
    void scrollToHeading(const QString& slug);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void formatTables();
    void formatBlocks();
    double pictureWidth() const;
    void fitPictures();
};

} // namespace kinetape
