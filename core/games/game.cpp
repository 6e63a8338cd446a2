#include "core/games/game.h"

#include "core/runs/lookup.h"

namespace kinetape {

GameKind pongGame();
GameKind duelGame();
GameKind runnerGame();
GameKind fallDownGame();

const std::vector<GameKind>& games()
{
    static const std::vector kinds{pongGame(), duelGame(), runnerGame(), fallDownGame()};
    return kinds;
}

const GameKind& gameNamed(const QString& id)
{
    const GameKind* kind = findById(games(), id);
    if (!kind)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "There is no game “%1”. The games are: %2."), {id, listIds(games())}});
    return *kind;
}

} // namespace kinetape
