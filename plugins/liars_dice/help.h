/* The pages of How to play. */
#ifndef LD_HELP_H
#define LD_HELP_H

#include <parlor/plugin.h>

extern const ParlorHelpPage ld_help_pages[];

#endif
