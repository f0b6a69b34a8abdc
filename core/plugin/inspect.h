/* Checks that keep a broken plugin from taking the program down with it. */
#ifndef PARLOR_PLUGIN_INSPECT_H
#define PARLOR_PLUGIN_INSPECT_H

#include "plugin/game.h"

/* Before dlopen, which crashes on a library that is cut off, and runs a foreign one's code. */
bool parlor_inspect_elf(const char *path, ParlorError *error);

/* After it: is the description whole and within the limits? Calls none of its functions. */
bool parlor_inspect_game(const ParlorGame *game, ParlorError *error);

/* Are the pictures that the description names in its folder? */
bool parlor_inspect_assets(const ParlorGame *game, ParlorError *error);

#endif
