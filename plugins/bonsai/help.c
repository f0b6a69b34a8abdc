#include "help.h"

#include <parlor/theme.h>

/* White leaves a picture its own colours. */
static const ParlorHelpItem cards[] = {
    {N_("Growth"), N_("Each time you cultivate, you may place one more tile of its kind."),
     "cards.svg#growth", PARLOR_COLOR_WHITE},
    {N_("Tool"), N_("You may keep two more tiles from turn to turn."), "cards.svg#tool",
     PARLOR_COLOR_WHITE},
    {N_("Master"), N_("Take the tiles that it shows, once."), "cards.svg#master",
     PARLOR_COLOR_WHITE},
    {N_("Helper"), N_("Place the tiles that it shows from your supply, once and at once."),
     "cards.svg#helper", PARLOR_COLOR_WHITE},
    {N_("Parchment"), N_("At the end, it scores for each tile or card of the kind that it shows."),
     "cards.svg#parchment", PARLOR_COLOR_WHITE},
    {0},
};

static const ParlorHelpItem keys[] = {
    {N_("Pick a tile"), N_("The keys 1 to 4, or the gamepad’s bumpers."), "icons.svg#cultivate"},
    {N_("End your turn"), N_("E, or X on the gamepad."), "parlor:check"},
    {N_("Undo"), N_("U, or Back on the gamepad. It goes back as far as the last card."),
     "parlor:undo"},
    {N_("Look closer"), N_("The wheel, or + and −. Drag to move the tree, and press 0 to fit it."),
     "icons.svg#zoom_in"},
    {N_("See a rival’s tree"), N_("Choose their panel, or press V."), "icons.svg#eye"},
    {0},
};

const ParlorHelpPage bn_help_pages[] = {
    {N_("Grow the finest tree"),
     N_("Leaves, flowers and fruit score, and wood makes room for them. In each turn you either "
        "take a card or place tiles. Once the deck is empty, everyone has one more turn, and the "
        "highest score wins."),
     "help_tree.svg"},
    {N_("Meditate: take a card"),
     N_("Take one of the four cards, with the tiles shown under it. The others slide to the right, "
        "where more tiles come with them. At the end of a turn you may keep five tiles."),
     "help_meditate.svg"},
    {N_("Or cultivate: place tiles"),
     N_("Place tiles from your supply: up to one wood, one leaf and one of any kind. Pick a tile, "
        "then one of the dashed cells. You may stop whenever you like."),
     "help_cultivate.svg"},
    {N_("Wood grows on wood"),
     N_("Wood must touch other wood, starting from the bud in the pot. It scores nothing, but "
        "all else depends on it. A tree may also grow beside the pot, and below it."),
     "help_wood.svg"},
    {N_("Leaves grow on wood"),
     N_("A leaf must touch wood: another leaf is not enough. Each leaf scores 3 points."),
     "help_leaf.svg"},
    {N_("Flowers grow on leaves"),
     N_("A flower must touch a leaf. It scores 1 point for each of its sides that touches no "
        "tile, so give it room."),
     "help_flower.svg"},
    {N_("Fruit grows on two leaves"),
     N_("A fruit must touch two leaves that touch each other, and cannot lie beside another "
        "fruit. Each fruit scores 7 points."),
     "help_fruit.svg"},
    {N_("The five kinds of card"), N_("A tile with a star stands for a tile of your choice."),
     .items = cards},
    {N_("Goals: wood"),
     N_("When your tree reaches a goal, claim it, or renounce it for good and try for a higher "
        "one. You may claim one of each kind, and each goes to one player. The brown goals count "
        "your wood, with the bud."),
     "help_goal_brown.svg"},
    {N_("Goals: leaves"),
     N_("The green goals count your largest group of leaves that touch. With one or two players, "
        "the middle goal of each kind is left out."),
     "help_goal_green.svg"},
    {N_("Goals: fruit"), N_("The orange goals count all your fruit."), "help_goal_orange.svg"},
    {N_("Goals: flowers"),
     N_("The pink goals count the flowers that stick out past one side of the pot. The two sides "
        "are not added up. At the table, dashed lines show where the sides begin."),
     "help_goal_pink.svg"},
    {N_("Goals: reach"),
     N_("The blue goals ask for a shape: a tile past the pot’s right side, where the golden crack "
        "is; tiles past both sides; or a cascade, with one past a side and one hanging low on the "
        "other."),
     "help_goal_blue.svg"},
    {N_("Pruning"),
     N_("If no free cell touches your wood when your turn starts, you may cut away the fewest "
        "tiles that make room again. You then take your turn as usual."),
     "help_prune.svg"},
    {N_("Playing alone"),
     N_("You win with three goals and the target score. A card also leaves the game in every "
        "turn: the one left of the card you take, or the rightmost when you cultivate."),
     "help_meditate.svg"},
    {N_("Without the mouse"), N_("The arrows and Enter reach everything. These are quicker."),
     .items = keys, .window_only = true},
    {0},
};
