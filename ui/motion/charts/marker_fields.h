// The two times of the chord and the area, for typing exactly what can also be dragged.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace kinetape {

class MarkerFields : public QWidget {
    Q_OBJECT

public:
    explicit MarkerFields(Document& document);
};

} // namespace kinetape
