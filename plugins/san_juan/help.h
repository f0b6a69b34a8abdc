#ifndef SJ_HELP_H
#define SJ_HELP_H

#include <parlor/plugin.h>

extern const ParlorHelpPage sj_help_pages[];

#endif
