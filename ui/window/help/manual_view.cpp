#include "ui/window/help/manual_view.h"

#include "core/text/resources.h"
#include "ui/look/pixels.h"
#include "ui/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextTable>

namespace kinetape {

ManualView::ManualView()
{
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setFont(unshaped(scaled(font(), 14.0 / 13)));
    setTextInteractionFlags(Qt::TextBrowserInteraction
                            | Qt::TextSelectableByKeyboard); // a screen reader follows the caret
    document()->setDocumentMargin(Pixels(font())(16));
}

QString ManualView::markdownOf(const QString& page)
{
    return QString::fromUtf8(readResource(":/docs/" + page));
}

void ManualView::display(const QString& markdown)
{
    setMarkdown(markdown);
    QTextCursor whole(document());
    whole.beginEditBlock(); // so that the page is laid out once
    formatTables();
    formatBlocks();
    fitPictures();
    whole.endEditBlock();
}

void ManualView::scrollToHeading(const QString& slug)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(punctuation).replace(u' ', u'-') == slug) {
            setTextCursor(QTextCursor(block));
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

void ManualView::formatTables()
{
    const Pixels px(font());
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellPadding(px(5));
        format.setMargin(0);
        format.setBottomMargin(px(8));
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        if (table->columns() == 2)
            format.setColumnWidthConstraints(
                {QTextLength(QTextLength::PercentageLength, 32), QTextLength(QTextLength::PercentageLength, 68)});
        table->setFormat(format);
        for (int index = 0; index < table->rows() * table->columns(); ++index) {
            QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(Theme::of(palette()).border);
            cell.setFormat(ruled);
        }
    }
}

void ManualView::formatBlocks()
{
    const Pixels px(font());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(Theme::of(palette()).background);
            format.setNonBreakableLines(false);
        } else if (!cursor.currentTable()) {
            format.setTopMargin(px(format.headingLevel() > 1 ? 18 : 7));
            format.setBottomMargin(px(7));
        }
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.hasProperty(QTextFormat::FontFamilies))
                continue;
            QTextCharFormat code;
            code.setFontPointSize(font().pointSizeF() * 0.88);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(code);
        }
    }
}

double ManualView::pictureWidth() const
{
    return width() - 2 * document()->documentMargin() - verticalScrollBar()->sizeHint().width() - 2;
}

void ManualView::fitPictures()
{
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor cursor = document()->find(picture); !cursor.isNull(); cursor = document()->find(picture, cursor)) {
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        format.setWidth(pictureWidth());
        cursor.setCharFormat(format);
    }
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name)
{
    // Qt would shrink it without smoothing, which makes the text in a screenshot unreadable.
    return QImage(":/docs/" + name.fileName())
        .scaledToWidth(qRound(pictureWidth() * devicePixelRatioF()), Qt::SmoothTransformation);
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace kinetape
