#include "ui/widgets/readable_text.h"

#include <QTextDocumentFragment>
#include <QVBoxLayout>

namespace kinetape {

ReadableText::ReadableText()
{
    setFocusPolicy(Qt::TabFocus);
}

ReadableText::ReadableText(QLabel* label) : ReadableText()
{
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(label);
}

QString ReadableText::description() const
{
    QList<const QLabel*> labels = findChildren<const QLabel*>();
    std::ranges::stable_sort(labels, {}, [this](const QLabel* label) { return label->mapTo(this, QPoint()).y(); });
    QStringList lines;
    for (const QLabel* label : labels) {
        const bool isRich = label->textFormat() == Qt::RichText;
        if (label->isVisible() && label->text() != accessibleName())
            lines += isRich ? QTextDocumentFragment::fromHtml(label->text()).toPlainText() : label->text();
    }
    return lines.join(u'\n');
}

void ReadableText::focusInEvent(QFocusEvent* /*event*/)
{
    delete m_ring;
    m_ring = new QFocusFrame(this);
    m_ring->setWidget(this);
}

void ReadableText::focusOutEvent(QFocusEvent* /*event*/)
{
    if (m_ring) {
        m_ring->setWidget(nullptr);
        m_ring->deleteLater();
    }
}

} // namespace kinetape
