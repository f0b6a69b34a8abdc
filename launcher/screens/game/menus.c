#include "screens/game/menus.h"

#include "base/language.h"
#include "screens/game/help_dialog.h"
#include "screens/game/pages.h"

enum {
    MOST_PAGES = 4
};

ParlorMenus parlor_menus(ParlorDisplay *display, ParlorStage *stage, const ParlorMatch *match)
{
    const ParlorPlay *play = match->play;
    return (ParlorMenus){display, play->game, parlor_game_is_endless(play->game, &play->setup),
                         .controls = {parlor_stage_bindings(stage)}};
}

void parlor_menus_close(ParlorMenus *menus)
{
    g_clear_pointer(&menus->page, parlor_page_close);
    menus->open = PARLOR_NO_MENU;
    menus->reason = NULL;
}

bool parlor_menus_hide_game(const ParlorMenus *menus)
{
    return menus->page && menus->page->page->panel_height <= 0;
}

static char *tell_unsaved(const char *save_problem)
{
    return g_strdup_printf(_("This game is not saved. %s"), save_problem);
}

void parlor_menus_note_saving(ParlorMenus *menus, const char *save_problem)
{
    if (save_problem && !menus->told_unsaved) {
        g_autofree char *notice = tell_unsaved(save_problem);
        parlor_toolkit_notify(menus->display->toolkit, notice);
        parlor_warn("%s", notice);
    }
    menus->told_unsaved = save_problem != NULL;
}

static char *pause_note(const ParlorMenus *menus, const char *save_problem)
{
    if (menus->reason)
        return g_strdup(menus->reason);
    if (menus->online)
        return g_strdup(_("The game goes on. If you leave, a bot plays for you until you rejoin."));
    if (save_problem)
        return tell_unsaved(save_problem);
    if (menus->endless)
        return g_strdup(_("This game has no end, and is not saved."));
    return g_strdup(parlor_game_is_realtime(menus->game)
                        ? _("The match is saved, so you can leave now and continue later.")
                        : _("Every move is saved, so you can leave now and continue later."));
}

static ParlorGameChoice draw_pause_menu(ParlorMenus *menus, bool may_concede,
                                        const char *save_problem)
{
    const ParlorPlugin *plugin = &menus->game->plugin;
    ParlorMenuEntry entries[6 + MOST_PAGES] = {
        {"resume",
         {_("Resume"), "parlor:play", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT},
         PARLOR_GAME_RESUME}};
    int count = 1;
    if (menus->online)
        entries[count++] =
            (ParlorMenuEntry){"room", {_("People and chat"), "parlor:chat"}, PARLOR_GAME_ROOM};
    if (plugin->help)
        entries[count++] =
            (ParlorMenuEntry){"help", {_("How to play"), "parlor:book"}, PARLOR_GAME_HELP};
    if (plugin->bindings)
        entries[count++] =
            (ParlorMenuEntry){"controls", {_("Controls"), "parlor:gamepad"}, PARLOR_GAME_CONTROLS};
    for (int i = 0; plugin->pages && plugin->pages[i].name && i < MOST_PAGES; i++)
        if (plugin->pages[i].in_menu)
            entries[count++] = (ParlorMenuEntry){plugin->pages[i].name,
                                                 parlor_page_button(menus->game, &plugin->pages[i]),
                                                 (ParlorGameChoice)(PARLOR_GAME_FIRST_PAGE + i)};
    if (may_concede)
        entries[count++] =
            (ParlorMenuEntry){"concede", {_("Concede"), "parlor:flag"}, PARLOR_GAME_CONCEDE};
    entries[count++] = (ParlorMenuEntry){"leave", {_("Leave"), "parlor:leave"}, PARLOR_GAME_LEAVE};
    g_autofree char *note = pause_note(menus, save_problem);
    parlor_canvas_use_assets(menus->display->canvas, menus->game->assets);
    ParlorGameChoice choice = parlor_list_dialog(
        menus->display, "paused", menus->online ? _("Menu") : _("Paused"), note, entries, count);
    parlor_canvas_use_assets(menus->display->canvas, NULL);
    return choice;
}

static ParlorGameChoice follow(ParlorMenus *menus, ParlorGameChoice choice)
{
    if (choice == PARLOR_GAME_HELP) {
        menus->open = PARLOR_HELP_MENU;
        menus->help_page = 0;
    } else if (choice == PARLOR_GAME_CONTROLS) {
        menus->open = PARLOR_CONTROLS_MENU;
    } else if (choice >= PARLOR_GAME_FIRST_PAGE) {
        menus->open = PARLOR_PAGE_MENU;
        menus->page = parlor_page_open(menus->game,
                                       &menus->game->plugin.pages[choice - PARLOR_GAME_FIRST_PAGE],
                                       parlor_display_services(menus->display));
    } else if (choice == PARLOR_GAME_CONCEDE && menus->open == PARLOR_PAUSE_MENU) {
        menus->open = PARLOR_CONCEDE_MENU;
    } else if (choice != PARLOR_GAME_UNDECIDED) {
        parlor_menus_close(menus);
        return choice;
    }
    return PARLOR_GAME_UNDECIDED;
}

ParlorGameChoice parlor_menus_draw(ParlorMenus *menus, bool may_concede, const char *save_problem)
{
    ParlorDisplay *display = menus->display;
    if (menus->open == PARLOR_PAUSE_MENU)
        return follow(menus, draw_pause_menu(menus, may_concede, save_problem));
    if (menus->open == PARLOR_CONCEDE_MENU)
        return follow(menus, parlor_concede_dialog(display, menus->others_play_on));
    bool stays = menus->open == PARLOR_HELP_MENU
                     ? parlor_help_dialog(display, menus->game, &menus->help_page)
                 : menus->open == PARLOR_PAGE_MENU
                     ? parlor_draw_page(display, menus->page)
                     : parlor_controls_dialog(display, &menus->controls);
    if (!stays) {
        parlor_menus_close(menus);
        menus->open = PARLOR_PAUSE_MENU;
    }
    return PARLOR_GAME_UNDECIDED;
}
