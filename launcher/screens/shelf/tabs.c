#include "screens/bots/tab.h"
#include "screens/history/tab.h"
#include "screens/profiles/tab.h"
#include "screens/settings/tab.h"
#include "screens/shelf/section.h"

const ParlorTab parlor_tabs[] = {
    {"tab_games", N_("Games"), "parlor:grid"},
    {"tab_history", N_("History"), "parlor:clock", parlor_history_section},
    {"tab_bots", N_("Bots"), "parlor:bot", parlor_bots_section},
    {"tab_profiles", N_("Profiles"), "parlor:person", parlor_profiles_tab},
    {"tab_settings", N_("Settings"), "parlor:sliders", parlor_settings_tab},
    {0},
};
