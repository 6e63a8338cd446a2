#include "ui/lessons/text_binding.h"

#include "ui/look/pixels.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace kinetape {
namespace {

class TextBinding : public QObject {
public:
    TextBinding(QWidget* box, Document& document, TextPlace place, std::function<void(const QString&)> display)
        : QObject(box), m_document(document), m_place(std::move(place)), m_display(std::move(display))
    {
        setObjectName("textBinding");
        document.watch(
            this, [this] { read(); }, &Document::assignmentChanged, &Document::workChanged);
        read();
    }

    void read()
    {
        Lesson lesson = m_document.lesson();
        const QString* text = m_place(lesson);
        const QSignalBlocker quiet(parent());
        m_display(text ? *text : QString());
    }

    void write(const QString& typed)
    {
        const auto assign = [&](Lesson& lesson) {
            if (QString* text = m_place(lesson))
                *text = typed;
            std::erase_if(lesson.work.replies, [](const auto& entry) { return entry.second == Reply(); });
        };
        m_document.edit(assign, Change::Display, QString::number(reinterpret_cast<quintptr>(this)));
    }

private:
    Document& m_document;
    TextPlace m_place;
    std::function<void(const QString&)> m_display;
};

} // namespace

QLineEdit* boundLine(Document& document, const TextPlace& place)
{
    auto* box = new QLineEdit;
    box->setTextMargins(Pixels(box->font()).whole(5), 0, 0, 0);
    auto* binding = new TextBinding(box, document, place, [box](const QString& text) {
        if (text != box->text()) {
            box->setText(text);
            box->home(false);
        }
    });
    QObject::connect(box, &QLineEdit::textEdited, binding, &TextBinding::write);
    return box;
}

QPlainTextEdit* boundText(Document& document, const TextPlace& place, int lines)
{
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + Pixels(box->font()).whole(14));
    auto* binding = new TextBinding(box, document, place, [box](const QString& text) {
        if (text != box->toPlainText())
            box->setPlainText(text);
    });
    QObject::connect(box, &QPlainTextEdit::textChanged, binding,
                     [box, binding] { binding->write(box->toPlainText()); });
    return box;
}

void rereadBoundTexts(QWidget& parent)
{
    for (QObject* binding : parent.findChildren<QObject*>("textBinding"))
        static_cast<TextBinding*>(binding)->read();
}

} // namespace kinetape
