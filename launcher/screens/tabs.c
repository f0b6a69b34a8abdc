#include "screens/history.h"
#include "screens/section.h"

const ParlorTab parlor_tabs[] = {
    {"tab_games", N_("Games"), "parlor:grid"},
    {"tab_history", N_("History"), "parlor:clock", parlor_history_section},
    {0},
};
