#include "help.h"

static const ParlorHelpItem tricks[] = {
    {N_("Ball camera"), N_("It keeps the ball in sight. Turn it off to fetch boost."),
     "icons.svg#camera"},
    {N_("Powerslide"), N_("Hold it in a turn to swing the car round on the spot."),
     "icons.svg#rim"},
    {N_("Walls"), N_("Drive straight up them. With speed, even the ceiling holds you."),
     "parlor:up"},
    {N_("Demolitions"), N_("Ram a rival at top speed, and they are out for three seconds."),
     "icons.svg#burst"},
    {N_("On your roof?"), N_("Jump, and the car rolls back onto its wheels."), "icons.svg#car"},
    {0},
};

const ParlorHelpPage sc_help_pages[] = {
    {N_("Put the ball in their goal"),
     N_("Drive into the ball to hit it. Blue shoots at the orange goal, and Orange at the blue "
        "one. "
        "The team with more goals when the time is up wins; in a tie, the next goal does."),
     "help_goal.svg"},
    {N_("Boost"),
     N_("Hold boost to go much faster. Drive over a lit pad to refuel: a small one gives 12, and a "
        "big one, under an orb, fills the tank."),
     "help_boost.svg"},
    {N_("Jump and flip"),
     N_("Hold jump to rise higher. Press it again in the air while you steer or tilt, and the car "
        "flips that way. A flip into the ball is your hardest shot."),
     "help_jump.svg"},
    {N_("Fly"),
     N_("Jump, tilt the nose up and hold boost. Steer so that the nose points a little above where "
        "the ball will be. Free play is the place to try it."),
     "help_aerial.svg"},
    {N_("Good to know"), N_("The keys are shown before each match, and you can change them all."),
     .items = tricks},
    {0},
};
