/* What a first game teaches, each thing when it first matters. The host shows the first lesson
   that is offered and new to the player, so the more pressing come first. */
#include "scene/scene.h"

enum {
    FEW_TURNS = 3 /* each, until the deck is empty */
};

static void teach(const BnScene *scene, const char *id, ParlorMessage text, ParlorRect about)
{
    scene->host->teach(scene->host, id, bn_say(scene, text), about);
}

static void teach_starting(const BnScene *scene)
{
    const BnState *state = &scene->latest;
    const BnPlayer *player = &state->players[state->turn];
    const BnLayout *layout = &scene->layout;
    ParlorRect supply = {layout->bar.x, layout->bar.y, BN_SUPPLY_WIDTH, layout->bar.height};
    teach(scene, "turn",
          PARLOR_PLAIN("In each turn, either meditate: take a card and the tiles under it. Or "
                       "cultivate: place tiles on the dashed cells of your tree."),
          layout->row);
    /* A solo turn uses two cards. */
    if (state->deck_count <= FEW_TURNS * (bn_is_solo(state) ? 2 : state->seats))
        teach(scene, "end",
              PARLOR_PLAIN("Once the deck is empty, everyone has one more turn. Tiles left in "
                           "your supply score nothing."),
              layout->header);
    if (scene->turn.kind != BN_NONE)
        teach(scene, "tiles",
              PARLOR_PLAIN("Pick a tile here, then a cell. Wood and leaves grow on wood, flowers "
                           "on a leaf, and fruit on two leaves."),
              supply);
    if (bn_supply_size(player) + 1 >= player->limit)
        teach(scene, "limit",
              PARLOR_MESSAGE("You can keep only {0} tiles, so cultivate before you must discard. "
                             "Tool cards raise the limit.",
                             PARLOR_NUMBER(player->limit)),
              supply);
    if (bn_is_solo(state))
        teach(scene, "solo",
              PARLOR_PLAIN("Alone, you need three goals as well as the points. A card leaves the "
                           "game in every turn, whatever you do."),
              layout->rivals);
    teach(scene, "goals",
          PARLOR_PLAIN("Each goal gives its points to the first who claims it. Point at one to "
                       "see what your tree needs."),
          layout->goals);
}

void bn_teach(const BnScene *scene)
{
    if (bn_is_asked(scene, BN_PHASE_START) && !bn_is_offered_pruning(scene))
        teach_starting(scene);
    if (bn_is_asked(scene, BN_PHASE_PLACE) && scene->latest.progress.activity == BN_CULTIVATING)
        teach(scene, "allowance",
              PARLOR_PLAIN("A turn places up to one wood, one leaf and one tile of any kind. "
                           "Growth cards add more. Then end your turn."),
              scene->layout.bar);
}
