/* How the two teams are shown. */
#ifndef SC_TEAMS_H
#define SC_TEAMS_H

#include <parlor/plugin.h>
#include <parlor/theme.h>

#define SC_BLUE 0x3D9BF0FFu
#define SC_ORANGE 0xFF8A2EFFu

extern const ParlorTeam sc_teams[];

/* Dark enough for white on the one, and light enough for ink on the other. */
static inline ParlorColor sc_team_fill(int team)
{
    return team ? 0xFF9A40FF : 0x2673C4FF;
}

static inline ParlorColor sc_team_ink(int team)
{
    return team ? PARLOR_COLOR_INK : PARLOR_COLOR_WHITE;
}

#endif
