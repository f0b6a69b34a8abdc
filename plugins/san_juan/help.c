#include "help.h"

static const ParlorHelpItem drawing_roles[] = {
    {N_("Councillor"),
     N_("Everyone draws two cards and keeps one. The councillor chooses from five."),
     "icons.svg#councillor", 0xCDB0F5FF},
    {N_("Prospector"), N_("The prospector draws a card, and the others get nothing."),
     "icons.svg#prospector", 0xF0DC6AFF},
    {0},
};

static const ParlorHelpItem tips[] = {
    {N_("Read any card"), N_("Point at it, or move the focus to it."), "parlor:pointer"},
    {N_("Visit a rival"), N_("Point at their town to see it in full."), "icons.svg#town"},
    {N_("Change your mind"), N_("Nothing is played until you confirm."), "parlor:undo"},
    {N_("Ask for a hint"), N_("H, or Y on the gamepad, picks as a bot would."), "parlor:hint"},
    {N_("Pass"), N_("P, or X on the gamepad."), "parlor:skip"},
    {0},
};

const ParlorHelpPage sj_help_pages[] = {
    {N_("Build the finest town"),
     N_("Each building is worth the points on its shield. The game ends once a town has twelve "
        "buildings, and the most points win."),
     "help_town.svg"},
    {N_("A card is three things"),
     N_("Face up in your town it is a building. In your hand it is also money. Face down on a "
        "production building it is a good. Each round you start with at most seven in hand."),
     "help_cards.svg"},
    {N_("Pick a role for everyone"),
     N_("In turn, each player picks a role. All take its action, but only the one who picked it "
        "gets its privilege. Pick what helps you more than the others."),
     "help_roles.svg"},
    {N_("Builder"),
     N_("Put one card from your hand into your town, and discard as many other cards as its coin "
        "shows. The builder pays one less. Violet buildings bend the rules for you; you may own "
        "only one of each."),
     "help_build.svg"},
    {N_("Producer"),
     N_("Put a good on one of your empty production buildings. The producer may fill two."),
     "help_produce.svg"},
    {N_("Trader"),
     N_("Sell one good, and draw as many cards as the price tile shows for it. The trader may sell "
        "two."),
     "help_trade.svg"},
    {N_("Councillor and prospector"),
     N_("Both bring cards with no goods at all, but only one at a time."), .items = drawing_roles},
    {N_("At the table"),
     N_("Get an income first, and buildings that cost 6 later: they score for the rest of your "
        "town."),
     .items = tips, .window_only = true},
    {0},
};
