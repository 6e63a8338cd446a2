// Fields for typing the times of the two markers, which bound the chord and the area.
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
