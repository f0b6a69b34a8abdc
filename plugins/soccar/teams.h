/* How the two teams are shown. */
#ifndef SC_TEAMS_H
#define SC_TEAMS_H

#include <parlor/plugin.h>

#define SC_BLUE 0x3D9BF0FFu
#define SC_ORANGE 0xFF8A2EFFu

extern const ParlorTeam sc_teams[];

#endif
