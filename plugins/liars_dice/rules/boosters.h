/* The boosters: what they are, how they are offered, and what they do. */
#ifndef LD_BOOSTERS_H
#define LD_BOOSTERS_H

#include "rules/state.h"

/* Constant, name, whether it names a die, title, what it did, and what it does. */
// clang-format off
#define LD_BUFFS(X) \
    X(LD_REROLL, "reroll", false, N_("Reroll"), N_("Threw all dice again"), \
      N_("Throw all your dice again.")) \
    X(LD_POLISH, "polish", true, N_("Polish"), N_("Threw one die again"), \
      N_("Throw one of your dice again.")) \
    X(LD_LUCKY, "lucky", true, N_("Lucky"), N_("Turned a die into a six"), \
      N_("Turn one of your dice into a six.")) \
    X(LD_TWIN, "twin", true, N_("Twin"), N_("Copied one die to another"), \
      N_("Another of your dice copies the one you choose.")) \
    X(LD_PEEK, "peek", false, N_("Peek"), N_("Sees one die of each rival"), \
      N_("See one random die of each rival."))
#define LD_DEBUFFS(X) \
    X(LD_SHAKE, "shake", false, N_("Shake"), N_("Rivals threw a die again"), \
      N_("Each rival throws one random die again.")) \
    X(LD_LOWER, "lower", false, N_("Lower"), N_("A die of each rival dropped"), \
      N_("One random die of each rival drops by one.")) \
    X(LD_FOG, "fog", false, N_("Fog"), N_("Rivals lost sight of a die"), \
      N_("Each rival loses sight of one of their own dice.")) \
    X(LD_JAM, "jam", false, N_("Jam"), N_("Rivals raise by 2 or more"), \
      N_("Your rivals must raise by two dice or more.")) \
    X(LD_MUZZLE, "muzzle", false, N_("Muzzle"), N_("The next player must raise"), \
      N_("The next player cannot call the first bid they face."))
// clang-format on

typedef struct LdBoosterInfo {
    const char *title, *brief, *effect; /* message ids */
    const char *icon;
    bool names_die, debuff;
} LdBoosterInfo;

#define LD_BOOSTER_ICON(name) "icons.svg#" name

extern const char *const ld_booster_names[];
extern const LdBoosterInfo ld_boosters[LD_BOOSTER_END];

void ld_draw_offer(LdPlayer *player, ParlorChance *chance);

/* What a booster does to its own player's hand, if anything. `die` is the one it names, or 0. */
void ld_fire_buff(LdHand *hand, int booster, int die, ParlorChance *chance);

/* Fires every seat's booster, once all have picked. */
void ld_fire_boosters(LdState *state, ParlorChance *chance, ParlorEvents *events);

/* Works out `jammed` and `muzzled` from the boosters and the bids. */
void ld_derive_restraints(LdState *state);

/* Hides one more of the player's dice, if there is one. */
void ld_fog_die(LdPlayer *player, ParlorChance *chance);

/* Chooses the die of each opponent that a seat sees. */
void ld_peek(LdState *state, int seat, ParlorChance *chance);

#endif
