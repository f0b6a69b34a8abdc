#include "rules/words.h"

#include "rules/goals.h"
#include "rules/player.h"

const char *bn_kind_word(int kind)
{
    static const char *const words[] = {N_("wood"), N_("leaf"), N_("flower"), N_("fruit"),
                                        N_("any")};
    return words[kind];
}

const char *bn_one_tile_words(int kind)
{
    static const char *const words[] = {N_("wood"), N_("a leaf"), N_("a flower"), N_("a fruit"),
                                        N_("any tile")};
    return words[kind];
}

const char *bn_color_word(int color)
{
    static const char *const words[] = {N_("brown"), N_("green"), N_("orange"), N_("pink"),
                                        N_("blue")};
    return words[color];
}

const char *bn_card_type_word(int type)
{
    static const char *const words[] = {N_("Growth"), N_("Helper"), N_("Master"), N_("Parchment"),
                                        N_("Tool")};
    return words[type];
}

const char *bn_subject_words(int subject)
{
    static const char *const words[] = {N_("Growth card"), N_("Helper card"), N_("Master card")};
    return subject < BN_KINDS ? bn_kind_word(subject) : words[subject - BN_PER_GROWTH];
}

const char *bn_position_words(int position)
{
    static const char *const words[] = {N_("no tiles"), N_("wood or a leaf"),
                                        N_("wood and a flower"), N_("a leaf and a fruit")};
    return words[position];
}

ParlorMessage bn_card_text(const BnCard *card)
{
    static const char *const takes[] = {N_("Take {0}"), N_("Take {0} and {1}"),
                                        N_("Take {0}, {1} and {2}")};
    ParlorArgument first = PARLOR_TERM(bn_one_tile_words(card->tiles[0])),
                   second = PARLOR_TERM(bn_one_tile_words(card->tiles[1])),
                   third = PARLOR_TERM(bn_one_tile_words(card->tiles[2]));
    switch (card->type) {
    case BN_GROWTH:
        return PARLOR_MESSAGE("One more {0} whenever you cultivate",
                              PARLOR_TERM(bn_kind_word(card->tiles[0])));
    case BN_HELPER:
        return PARLOR_MESSAGE("Place {0} and {1} now", first, second);
    case BN_MASTER:
        return PARLOR_MESSAGE(takes[card->tile_count - 1], first, second, third);
    case BN_PARCHMENT:
        return PARLOR_PLURAL("{0} point for each {1}", "{0} points for each {1}",
                             PARLOR_NUMBER(card->points),
                             PARLOR_TERM(bn_subject_words(card->subject)));
    default:
        return PARLOR_PLAIN("Keep two more tiles");
    }
}

ParlorMessage bn_goal_text(BnGoal goal)
{
    static const char *const counts[] = {N_("{0} wood, with the bud"), N_("{0} leaves that touch"),
                                         N_("{0} fruit"),
                                         N_("{0} flowers past one side of the pot")};
    static const char *const shapes[] = {N_("A tile past the pot's right side"),
                                         N_("Tiles past both sides of the pot"),
                                         N_("Past one side, and below on the other")};
    return PARLOR_MESSAGE(goal.color == BN_BLUE ? shapes[goal.tier] : counts[goal.color],
                          PARLOR_NUMBER(bn_goal_need(goal)));
}

ParlorMessage bn_fault_text(BnFault fault, int kind)
{
    switch (fault) {
    case BN_FAULT_POT:
        return PARLOR_PLAIN("No tile can lie on the pot.");
    case BN_FAULT_TAKEN:
        return PARLOR_PLAIN("There is a tile there already.");
    case BN_FAULT_NO_WOOD:
        return kind == BN_WOOD ? PARLOR_PLAIN("Wood must touch wood.")
                               : PARLOR_PLAIN("A leaf must touch wood.");
    case BN_FAULT_NO_LEAF:
        return PARLOR_PLAIN("A flower must touch a leaf.");
    case BN_FAULT_NO_LEAF_PAIR:
        return PARLOR_PLAIN("A fruit must touch two leaves that touch each other.");
    case BN_FAULT_BESIDE_FRUIT:
        return PARLOR_PLAIN("A fruit cannot touch another fruit.");
    case BN_FAULT_TOO_LARGE:
        return PARLOR_PLAIN("A tree has at most 118 tiles, 55 of them wood.");
    default:
        return PARLOR_PLAIN("All wood must be joined to the bud through wood.");
    }
}

ParlorMessage bn_why_not_kind(const BnState *view, int kind)
{
    const BnPlayer *player = &view->players[view->turn];
    BnProgress progress = view->progress;
    ParlorArgument word = PARLOR_TERM(bn_kind_word(kind));
    if (view->phase == BN_PHASE_START)
        bn_cultivate_allowance(player, progress.allowance);
    if (!player->supply[kind])
        return PARLOR_MESSAGE("You have no {0} in your supply.", word);
    if (bn_is_allowed(&progress, kind))
        return (ParlorMessage){0};
    return progress.activity == BN_MEDITATING
               ? PARLOR_MESSAGE("The Helper allows no further {0}.", word)
               : PARLOR_MESSAGE("Your Seishi and Growth cards allow no further {0} this turn.",
                                word);
}

ParlorMessage bn_why_not_place(const BnState *view, BnTile tile)
{
    ParlorMessage why = bn_why_not_kind(view, tile.kind);
    if (why.id)
        return why;
    BnGrid grid;
    bn_grid_lay_out(&grid, &view->players[view->turn].tree);
    BnFault fault = bn_grid_fault(&grid, tile);
    return fault ? bn_fault_text(fault, tile.kind) : why;
}
