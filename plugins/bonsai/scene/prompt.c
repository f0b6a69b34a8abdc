/* The words that say what to do next, or what is going on. */
#include "scene/scene.h"

static const char *const placing_rules[BN_KINDS] = {
    N_("Wood goes next to wood."), N_("A leaf goes next to wood, for 3 points."),
    N_("A flower goes next to a leaf."), N_("A fruit goes on two leaves, for 7 points.")};

static BnPrompt prompt_to_start(const BnScene *scene)
{
    int kind = scene->turn.kind;
    if (bn_is_offered_pruning(scene))
        return (BnPrompt){PARLOR_PLAIN("No room for wood. Prune?"),
                          PARLOR_PLAIN("Pick a marked tile to cut it away.")};
    if (kind == BN_NONE)
        return (BnPrompt){PARLOR_PLAIN("Take a card"), PARLOR_PLAIN("You have no tile that fits.")};
    return (BnPrompt){PARLOR_PLAIN("Take a card, or place tiles"), {placing_rules[kind]}};
}

static BnPrompt prompt_to_place(const BnScene *scene)
{
    int kind = scene->turn.kind;
    if (kind == BN_NONE)
        return (BnPrompt){PARLOR_PLAIN("End your turn"),
                          PARLOR_PLAIN("You can place nothing more.")};
    ParlorArgument tile = PARLOR_TERM(bn_one_tile_words(kind));
    return (BnPrompt){scene->latest.progress.activity == BN_MEDITATING
                          ? PARLOR_MESSAGE("Helper: place {0}", tile)
                          : PARLOR_MESSAGE("Place {0}", tile),
                      {placing_rules[kind]}};
}

static BnPrompt prompt_to_act(const BnScene *scene)
{
    const BnPlayer *player = &scene->latest.players[scene->latest.turn];
    switch (scene->latest.phase) {
    case BN_PHASE_START:
        return prompt_to_start(scene);
    case BN_PHASE_PLACE:
        return prompt_to_place(scene);
    case BN_PHASE_DISCARD:
        return (BnPrompt){
            PARLOR_MESSAGE("Too many tiles: discard {0}",
                           PARLOR_NUMBER(bn_supply_size(player) - player->limit)),
            PARLOR_PLAIN("Pick from your supply, at the left. Tool cards let you keep more.")};
    default: /* the question for a tile takes the prompt's place */
        return (BnPrompt){PARLOR_PLAIN("Claim the goal, or renounce it"),
                          PARLOR_PLAIN("Then your turn goes on.")};
    }
}

BnPrompt bn_prompt(const BnScene *scene)
{
    if (scene->turn.active) {
        BnPrompt prompt = prompt_to_act(scene);
        if (scene->opened_seat != BN_NONE)
            prompt.detail = PARLOR_PLAIN("This is a rival’s tree, not yours.");
        return prompt;
    }
    int seat = scene->shown.turn;
    ParlorArgument name =
        PARLOR_TEXT(bn_fitting_name(scene, seat, 170, (ParlorTextStyle){17, 700}));
    BnPrompt prompt = {PARLOR_PLAIN("Your turn")};
    if (scene->shown.phase == BN_PHASE_OVER)
        prompt.title = PARLOR_PLAIN("The trees are finished");
    else if (bn_showing(scene, BN_EVENT_LAST_ROUND))
        prompt.title = PARLOR_PLAIN("The deck is empty");
    else if (scene->host->replay)
        prompt.title = PARLOR_MESSAGE("{0} to play", name);
    else if (seat != scene->host->seat)
        prompt.title = PARLOR_MESSAGE("{0} is playing", name);
    return prompt;
}
