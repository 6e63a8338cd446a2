// Edits a list of legs: on their velocity graph, or in a row of fields for each.
#pragma once

#include "ui/motion/controls/journey_graph.h"
#include "ui/state/document.h"

class QVBoxLayout;

namespace kinetape {

class Button;
class NumberField;

class LegsEditor : public QWidget {
    Q_OBJECT

public:
    LegsEditor(Document& document, const Model& model, const Parameter& parameter);

    void refresh();

private:
    struct Row {
        QWidget* widget;
        NumberField* seconds;
        NumberField* value;
        Button* kind;
        Button* remove;
    };

    Journey journey() const;
    void apply(const Journey& changed);
    void edit(const std::function<void(Legs&)>& change);
    void addRow();
    void bind(NumberField* field, std::size_t index, double Leg::*member);
    void switchKind(std::size_t index);

    Document& m_document;
    const Parameter& m_parameter;
    const Model& m_model;
    JourneyGraph* m_graph;
    QVBoxLayout* m_list;
    Button* m_add;
    std::vector<Row> m_rows;
    const NumberField* m_holdsBadText = nullptr;
};

} // namespace kinetape
