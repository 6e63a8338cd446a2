// The controls for one parameter, generated from its declaration.
#pragma once

#include "ui/motion/controls/binding.h"
#include "ui/state/document.h"

#include <QWidget>

class QLabel;

namespace kinetape {

class ParameterRow : public QWidget {
    Q_OBJECT

public:
    enum class Extras : std::uint8_t { With, Without }; // whether to show buttons for the parameter's landmark values

    /// A number whose `slider` has no range gets only a field.
    ParameterRow(const Parameter& parameter, Binding binding, Extras extras = Extras::With);
    /// For a value of the lesson: the document supplies all but the binding's `value` and `set`.
    ParameterRow(Document& document, const Parameter& parameter, Binding binding, Extras extras = Extras::With);
    /// For one of a model's own parameters.
    ParameterRow(Document& document, const Model& model, const Parameter& parameter, Extras extras = Extras::With);

    /// Shows the current value.
    void refresh();

signals:
    void refreshed(const kinetape::Value& value);

private:
    QWidget* makeField();
    QWidget* makeChoice();
    QWidget* makeSlider();
    QLayout* makeLandmarks();
    void enter(const QString& text);
    void step(int steps);
    void name(QWidget* control);
    QString tip() const;

    const Parameter& m_parameter;
    Binding m_binding;
    QLabel* m_label;
    QLabel* m_reason;
    bool m_holdsBadText = false;
};

} // namespace kinetape
