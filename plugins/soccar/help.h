/* How to play. */
#ifndef SC_HELP_H
#define SC_HELP_H

#include <parlor/plugin.h>

extern const ParlorHelpPage sc_help_pages[];

#endif
