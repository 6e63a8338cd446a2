// Edits a list of stages: on their velocity graph, or in a row of fields for each.
#pragma once

#include "ui/controls/journey_graph.h"
#include "ui/state/document.h"

class QVBoxLayout;

namespace kinetape {

class Button;
class NumberField;

class StagesEditor : public QWidget {
    Q_OBJECT

public:
    StagesEditor(Document& document, const Parameter& parameter);

    void reflect();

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
    void edit(const std::function<void(Stages&)>& change);
    void addRow();
    void bind(NumberField* field, std::size_t index, double Stage::*member);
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
