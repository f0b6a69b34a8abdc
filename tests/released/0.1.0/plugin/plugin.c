#include "fish.h"

/* Asks whoever was last known to hold a kind, and otherwise anyone. */
static ParlorAction think(void *bot, const ParlorTurn *turn)
{
    bool holds[MOST_SEATS * KINDS] = {0};
    for (int i = 0; i < turn->history_count; i++) {
        const Ask *ask = turn->history[i].data;
        if (turn->history[i].type != EVENT_ASK)
            continue;
        holds[ask->seat * KINDS + ask->kind] = true;
        holds[ask->rival * KINDS + ask->kind] = false;
    }
    for (int i = 0; i < turn->legal_count; i++)
        if (turn->legal[i] != FISH && holds[turn->legal[i] - 1])
            return turn->legal[i];
    return turn->legal[parlor_chance_below(turn->chance, turn->legal_count)];
}

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "fish",
    .name = "Go Fish",
    .min_seats = 3,
    .max_seats = MOST_SEATS,
    .turns = &fish_rules,
    .help = (const ParlorHelpPage[]){{"Asking", "Ask a rival for a kind that you hold."},
                                     {"Books", "Three of a kind make a book."},
                                     {0}},
    .options =
        (const ParlorOption[]){{"hand", "Hand", "Cards dealt.", PARLOR_OPTION_INT, 3, 2, 3}, {0}},
    .bots = (const ParlorBotType[]){{"medium", "Medium", "Remembers who asked.", think}, {0}},
    .scene = &fish_scene,
};
