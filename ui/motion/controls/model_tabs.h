// The row of models, always in view. It drops icons, then names, rather than clip them.
#pragma once

#include "ui/state/document.h"
#include "ui/widgets/button.h"

namespace kinetape {

class ModelTabs : public QWidget {
    Q_OBJECT

public:
    explicit ModelTabs(Document& document);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    int widthAs(Qt::ToolButtonStyle style) const;

    std::vector<Button*> m_tabs;
};

} // namespace kinetape
