/* Actions as text: as scripts write them, why one is refused, and as advice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/rules.h"

static const char *const verbs[] = {"prune", "meditate", "cultivate", "take",    "place",
                                    "done",  "claim",    "renounce",  "discard", NULL};

void bn_write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    const char *verb = verbs[bn_action_verb(action)];
    BnCell cell = bn_action_cell(action);
    BnGoal goal = bn_action_goal(action);
    switch (bn_action_verb(action)) {
    case BN_PRUNE:
        snprintf(text, PARLOR_ACTION_TEXT, "%s %d %d", verb, cell.q, cell.r);
        break;
    case BN_MEDITATE:
        snprintf(text, PARLOR_ACTION_TEXT, "%s %d", verb, bn_action_position(action));
        break;
    case BN_TAKE:
    case BN_DISCARD:
        snprintf(text, PARLOR_ACTION_TEXT, "%s %s", verb, bn_kind_names[bn_action_kind(action)]);
        break;
    case BN_PLACE:
        snprintf(text, PARLOR_ACTION_TEXT, "%s %s %d %d", verb,
                 bn_kind_names[bn_action_kind(action)], cell.q, cell.r);
        break;
    case BN_CLAIM:
    case BN_RENOUNCE:
        snprintf(text, PARLOR_ACTION_TEXT, "%s %s %d", verb, bn_color_names[goal.color], goal.tier);
        break;
    default:
        snprintf(text, PARLOR_ACTION_TEXT, "%s", verb);
    }
}

/* Moves past the next word if it is one of the names, and returns its index, or -1. */
static int read_name(const char **text, const char *const *names)
{
    size_t length = strcspn(*text, " ");
    for (int i = 0; names[i]; i++)
        if (strlen(names[i]) == length && strncmp(*text, names[i], length) == 0) {
            *text += length + ((*text)[length] == ' ');
            return i;
        }
    return -1;
}

/* A number beyond any tree's reach is read as one just beyond it. */
static bool read_number(const char **text, int *number)
{
    const long far = BN_MAX_REACH + 2;
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *number = (int)(value < -far ? -far : value > far ? far : value);
    bool is_number = end != *text;
    *text = end;
    return is_number;
}

static bool read_last_cell(const char *text, BnCell *cell)
{
    int q = 0, r = 0;
    bool is_cell = read_number(&text, &q) && read_number(&text, &r) && !*text;
    *cell = bn_cell(q, r);
    return is_cell;
}

static ParlorMessage why_not_prune(const BnState *state, const char *rest)
{
    BnPruning prunings[BN_MAX_TILES];
    BnCell cell;
    if (!bn_tree_prunings(&state->players[state->turn].tree, prunings))
        return PARLOR_PLAIN("You can only prune when no free cell touches your wood.");
    if (!read_last_cell(rest, &cell))
        return (ParlorMessage){0};
    BnCell example = bn_pruning_cell(&prunings[0]);
    return PARLOR_MESSAGE("Prune as few tiles as possible, and name the one that touches wood, as "
                          "in “prune {0} {1}”.",
                          PARLOR_NUMBER(example.q), PARLOR_NUMBER(example.r));
}

static ParlorMessage why_not_meditate(const BnState *state, const char *rest)
{
    int position = 0;
    if (!read_number(&rest, &position) || *rest || position < 0 || position >= BN_POSITIONS)
        return PARLOR_PLAIN("Name a position from 0 to 3, as in “meditate 2”.");
    return state->board[position] == BN_NO_CARD
               ? PARLOR_MESSAGE("There is no card at position {0}.", PARLOR_NUMBER(position))
               : (ParlorMessage){0};
}

static ParlorMessage why_not_place(const BnState *state, const char *rest)
{
    int kind = read_name(&rest, bn_kind_names);
    BnCell cell;
    if (kind < 0 || !read_last_cell(rest, &cell))
        return PARLOR_PLAIN(
            "Name wood, leaf, flower or fruit and a cell, as in “place wood 0 -1”.");
    return bn_why_not_place(state, (BnTile){cell, (uint8_t)kind});
}

static ParlorMessage tell_what_is_due(const BnState *state)
{
    const BnPlayer *player = &state->players[state->turn];
    switch (state->phase) {
    case BN_PHASE_START:
        return PARLOR_PLAIN("First choose your action: meditate or cultivate.");
    case BN_PHASE_TAKE:
        return state->progress.wood_or_leaf ? PARLOR_PLAIN("First take wood or a leaf.")
                                            : PARLOR_PLAIN("First take a tile of your choice.");
    case BN_PHASE_PLACE:
        return PARLOR_PLAIN("You can only place a tile now, or end your turn with “done”.");
    case BN_PHASE_GOAL:
        return PARLOR_MESSAGE("First claim or renounce the goal {0} {1}.",
                              PARLOR_TEXT(bn_color_names[bn_offered_goal(state).color]),
                              PARLOR_NUMBER(bn_offered_goal(state).tier));
    default:
        return PARLOR_MESSAGE("First discard down to your limit of {0} tiles.",
                              PARLOR_NUMBER(player->limit));
    }
}

ParlorMessage bn_why_illegal(const void *view, int seat, const char *text)
{
    static const BnPhase phases[BN_VERBS] = {
        [BN_TAKE] = BN_PHASE_TAKE,  [BN_PLACE] = BN_PHASE_PLACE,   [BN_DONE] = BN_PHASE_PLACE,
        [BN_CLAIM] = BN_PHASE_GOAL, [BN_RENOUNCE] = BN_PHASE_GOAL, [BN_DISCARD] = BN_PHASE_DISCARD,
    };
    (void)seat;
    const BnState *state = view;
    int verb = read_name(&text, verbs);
    if (verb < 0)
        return (ParlorMessage){0};
    if (phases[verb] != state->phase || state->phase == BN_PHASE_GOAL ||
        (verb == BN_TAKE && state->progress.wood_or_leaf))
        return tell_what_is_due(state);
    if (verb == BN_PRUNE)
        return why_not_prune(state, text);
    if (verb == BN_MEDITATE)
        return why_not_meditate(state, text);
    if (verb == BN_PLACE)
        return why_not_place(state, text);
    int kind = read_name(&text, bn_kind_names);
    return verb == BN_DISCARD && kind >= 0 && !*text ? bn_why_not_kind(state, kind)
                                                     : (ParlorMessage){0};
}

ParlorMessage bn_tell_action(const void *view, int seat, ParlorAction action)
{
    static const char *const cards[] = {N_("Take the first card"), N_("Take the second card"),
                                        N_("Take the third card"), N_("Take the fourth card")};
    (void)seat;
    const BnState *state = view;
    int detail = bn_action_detail(action);
    switch (bn_action_verb(action)) {
    case BN_PRUNE:
        return PARLOR_PLAIN("Prune");
    case BN_MEDITATE:
        return PARLOR_PLAIN(cards[detail]);
    case BN_CULTIVATE:
        return PARLOR_PLAIN("Cultivate");
    case BN_TAKE:
        return PARLOR_MESSAGE("Take {0}", PARLOR_TERM(bn_one_tile_words(detail)));
    case BN_PLACE:
        return PARLOR_MESSAGE("Place {0}", PARLOR_TERM(bn_one_tile_words(detail)));
    case BN_DONE:
        return state->progress.has_acted ? PARLOR_PLAIN("End your turn") : PARLOR_PLAIN("Pass");
    case BN_CLAIM:
        return PARLOR_PLAIN("Claim the goal");
    case BN_RENOUNCE:
        return PARLOR_PLAIN("Renounce the goal");
    default:
        return PARLOR_MESSAGE("Discard {0}", PARLOR_TERM(bn_one_tile_words(detail)));
    }
}
