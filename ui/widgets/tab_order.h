// Makes Tab follow the order in which controls are laid out, whenever they were made.
#pragma once

class QWidget;

namespace kinetape {

void orderTabsByLayout(QWidget& root);

} // namespace kinetape
