#include "help.h"

#include <parlor/theme.h>

#include "rules/boosters.h"

#define BUFF(booster, name, names_die, title, brief, effect) \
    {title, effect, LD_BOOSTER_ICON(name), PARLOR_COLOR_GOOD},
#define DEBUFF(booster, name, names_die, title, brief, effect) \
    {title, effect, LD_BOOSTER_ICON(name), PARLOR_COLOR_BAD},

static const ParlorHelpItem buffs[] = {LD_BUFFS(BUFF){0}};
static const ParlorHelpItem debuffs[] = {LD_DEBUFFS(DEBUFF){0}};

static const ParlorHelpItem keys[] = {
    {N_("How many"), N_("Up and Down, on the keyboard or the gamepad."), "parlor:up"},
    {N_("Which face"), N_("The keys 1 to 6, or the gamepad’s bumpers."), LD_BOOSTER_ICON("lucky")},
    {N_("Bid"), N_("Enter, or A on the gamepad."), "parlor:check"},
    {N_("Call the liar"), N_("C, or X on the gamepad."), "parlor:warning"},
    {N_("Skip an animation"), N_("Space, or A on the gamepad."), "parlor:skip"},
    {0},
};

const ParlorHelpPage ld_help_pages[] = {
    {N_("Keep your dice"),
     N_("Everyone throws five dice and sees only their own. Each round, one player loses a die. "
        "The last player with any dice left wins."),
     "help_dice.svg"},
    {N_("Bid on the whole table"),
     N_("A bid such as “three fours” says that there are at least three fours under all the cups "
        "together. Each bid must beat the last: more dice, or as many of a higher face. "
        "Bluffing is allowed."),
     "help_bid.svg"},
    {N_("Or call the liar"),
     N_("If you doubt the last bid, call it, and all cups lift. If the dice fall short, the bidder "
        "loses a die. If they are there, you do. The loser opens the next round."),
     "help_call.svg"},
    {N_("Boosters that help you"),
     N_("Before the bidding, look at your dice and pick one of three boosters. All take effect "
        "together, and last for the round."),
     .items = buffs},
    {N_("Boosters that hurt rivals"),
     N_("Everyone sees which booster you picked, but not which die it hit. A muzzled player may "
        "still call a bid that jumps by two dice or more."),
     .items = debuffs},
    {N_("Bidding without the mouse"),
     N_("The arrows and Enter reach everything. These are quicker."), .items = keys,
     .window_only = true},
    {0},
};
