/* How to play. */
#ifndef BN_HELP_H
#define BN_HELP_H

#include <parlor/plugin.h>

extern const ParlorHelpPage bn_help_pages[];

#endif
