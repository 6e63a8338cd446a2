// The chips that switch the arrows and the path on and off. They fold into one menu when they do not fit.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/widgets/button.h"

namespace kinetape {

class StageSwitches : public QWidget {
    Q_OBJECT

public:
    StageSwitches(const Document& document, const Commands& commands);

    QSize sizeHint() const override { return m_folded->sizeHint(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    const Document& m_document;
    const QAction* m_components;
    std::vector<Button*> m_chips;
    Button* m_folded;
};

} // namespace kinetape
