#include "core/models/catalogue.h"

#include "core/runs/lookup.h"

namespace kinetape {

// clang-format off
namespace uniform { Model model(); }
namespace bounce { Model model(); }
namespace accelerated { Model model(); }
namespace projectile { Model model(); }
namespace jump { Model model(); }
namespace pong { Model model(); }
namespace journey { Model model(); }
namespace collision { Model model(); }
namespace pendulum { Model model(); }
// clang-format on

const std::vector<Model>& catalogue()
{
    static const std::vector models{uniform::model(), bounce::model(), accelerated::model(), projectile::model(),
                                    jump::model(),    pong::model(),   journey::model()};
    return models;
}

const std::vector<Model>& forceModels()
{
    static const std::vector models{collision::model(), pendulum::model()};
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
