#include "ui/widgets/announce.h"

#include "ui/widgets/accessible_view.h"

namespace kinetape {
namespace {

/// A widget of zero size whose accessible name is the latest announcement.
class Announcer : public QWidget, public AccessibleView {
public:
    explicit Announcer(QWidget* window) : QWidget(window)
    {
        setObjectName("announcer");
        resize(0, 0);
    }

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QString description() const override { return {}; }
};

} // namespace

void announce(const QWidget& source, const QString& text)
{
    if (text.isEmpty() || !source.window()->isVisible())
        return;
    auto* announcer = source.window()->findChild<QWidget*>("announcer", Qt::FindDirectChildrenOnly);
    if (!announcer)
        announcer = new Announcer(source.window());
    // Orca reads a notification as it appears; other readers listen for an alert.
    announcer->hide();
    announcer->setAccessibleName(text);
    announcer->show();
    QAccessibleEvent alert(announcer, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void setAnnouncedText(QLabel& label, const QString& text)
{
    if (text != label.text())
        announce(label, text);
    label.setText(text);
}

} // namespace kinetape
