// The key to the kept runs: a chip for each, with a menu to rename, hide or remove it.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/widgets/button.h"

class QHBoxLayout;

namespace kinetape {

class KeptBar : public QWidget {
    Q_OBJECT

public:
    KeptBar(Document& document, const Commands& commands);

private:
    void refresh();
    Button* addChip();
    void fillMenu(QMenu& menu, std::size_t index);
    void rename(std::size_t index);

    Document& m_document;
    QHBoxLayout* m_row;
    std::vector<Button*> m_chips;
};

} // namespace kinetape
