// The name of a source and, if it is a model, its presets and parameters.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace kinetape {

class ModelPage : public QWidget {
    Q_OBJECT

public:
    ModelPage(Document& document, const Source& source);

signals:
    /// The document has changed while this page's model is the chosen one.
    void refreshed(const kinetape::Settings& settings);

private:
    void addControls(Document& document, const Model& model);
    QLayout* makePresets(Document& document, const Model& model);
};

} // namespace kinetape
