#include "ui/widgets/refresh.h"

#include <QEvent>

namespace kinetape {
namespace {

class RefreshFilter : public QObject {
public:
    RefreshFilter(QWidget* widget, std::function<void()> refresh) : QObject(widget), m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::LanguageChange || type == QEvent::PaletteChange || type == QEvent::FontChange)
            m_refresh();
        return false;
    }

private:
    std::function<void()> m_refresh;
};

} // namespace

void onLanguageOrStyleChange(QWidget* widget, const std::function<void()>& refresh)
{
    refresh();
    new RefreshFilter(widget, refresh);
}

} // namespace kinetape
