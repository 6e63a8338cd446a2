#include "core/models/catalogue.h"

#include "core/models/lookup.h"

namespace kinetape {

Model uniformModel();
Model bounceModel();
Model acceleratedModel();
Model projectileModel();
Model jumpModel();
Model pongModel();
Model journeyModel();

const std::vector<Model>& catalogue()
{
    static const std::vector models{uniformModel(), bounceModel(), acceleratedModel(), projectileModel(),
                                    jumpModel(),    pongModel(),   journeyModel()};
    return models;
}

const Model& startingModel()
{
    return modelNamed("projectile");
}

const Model& modelNamed(const QString& id)
{
    const Model* model = findById(catalogue(), id);
    if (!model)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "There is no model “%1”. The models are: %2."), {id, listIds(catalogue())}});
    return *model;
}

} // namespace kinetape
