#include "screens/section.h"

const ParlorTab parlor_tabs[] = {
    {"tab_games", N_("Games"), "parlor:grid"},
    {0},
};
