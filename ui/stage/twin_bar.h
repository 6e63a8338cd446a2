// The frame rate of the frame-by-frame twin, and how wrong the twin is.
#pragma once

#include "ui/state/document.h"

#include <QLabel>

namespace kinetape {

class TwinBar : public QWidget {
    Q_OBJECT

public:
    explicit TwinBar(Document& document);

private:
    QString errors() const;

    const Document& m_document;
};

} // namespace kinetape
