#include "screens/shelf/shelf.h"

#include "base/language.h"

#include "screens/game/help_dialog.h"
#include "screens/game/pages.h"
#include "screens/history/tab.h"
#include "screens/parts/common.h"
#include "screens/setup/dialog.h"
#include "screens/shelf/cards.h"
#include "screens/shelf/header.h"
#include "screens/shelf/online_dialog.h"
#include "screens/shelf/section.h"

enum {
    SIDE_MARGIN = 32,
    HEADER_HEIGHT = 72,
    CARD_GAP = 16,
    SECTION_GAP = 22,
    MOST_SAVED = 12,
    USUAL_BANNER = 296,
    LEAST_BANNER = 282,
    LEAST_COVER = 84,
    NARROWEST_CARD = 200,
    MOST_PROBLEMS = 3,
    MOST_TABS = 8,
};

/* Belongs to the archive's thread while its job is busy. */
typedef struct Reading {
    ParlorJob job;
    ParlorStore *store;
    const ParlorCatalog *catalog;
    GPtrArray *saved;
    GArray *tickets;
    bool writable;
    ParlorError error;
} Reading;

struct ParlorShelf {
    ParlorDisplay *display;
    const ParlorContext *context;
    ParlorArchive *archive;
    Reading reading;
    bool awaits_reading;
    GPtrArray *saved;    /* ParlorSavedGame, or NULL */
    GArray *tickets;     /* ParlorTicket; NULL when `saved` has not been read */
    char *store_problem; /* or NULL */
    guint selected;
    enum {
        NO_DIALOG,
        SETUP,
        ONLINE,
        HELP
    } dialog;
    ParlorSetupDialog setup;
    ParlorOnlineDialog online;
    bool asked_in_dialog; /* for the room that is being gone to */
    int help_page;
    ParlorOpenPage *page; /* shown in place of the shelf, or NULL */
    int tab;
    ParlorSection *sections[MOST_TABS];
};

ParlorShelf *parlor_shelf_create(ParlorDisplay *display, const ParlorContext *context,
                                 ParlorArchive *archive)
{
    ParlorShelf *shelf = g_new0(ParlorShelf, 1);
    shelf->display = display;
    shelf->context = context;
    shelf->archive = archive;
    shelf->reading.store = archive->store;
    shelf->reading.catalog = context->catalog;
    return shelf;
}

static void read_store(void *context)
{
    Reading *reading = context;
    reading->tickets = parlor_tickets_left();
    reading->saved =
        parlor_saved_games(reading->store, reading->catalog, MOST_SAVED, &reading->error);
    reading->writable =
        reading->saved && parlor_store_check_writable(reading->store, &reading->error);
}

static void collect_reading(ParlorShelf *shelf)
{
    if (!shelf->awaits_reading || parlor_job_busy(&shelf->reading.job))
        return;
    shelf->awaits_reading = false;
    shelf->saved = g_steal_pointer(&shelf->reading.saved);
    shelf->tickets = g_steal_pointer(&shelf->reading.tickets);
    char *problem = shelf->reading.writable
                        ? NULL
                        : g_strdup_printf(_("You can play, but games are not saved. %s"),
                                          shelf->reading.error.text);
    if (problem && g_strcmp0(problem, shelf->store_problem) != 0)
        parlor_warn("%s", problem);
    g_free(shelf->store_problem);
    shelf->store_problem = problem;
}

void parlor_shelf_wait(ParlorShelf *shelf)
{
    parlor_worker_wait(shelf->archive->worker, &shelf->reading.job);
    collect_reading(shelf);
}

/* Where the player asked for the room, they can mend what they typed. */
static void tell_refusal(ParlorShelf *shelf, const char *refusal)
{
    if (shelf->asked_in_dialog) {
        parlor_fail(&shelf->online.problem, "%s", refusal);
        shelf->dialog = ONLINE;
    } else {
        parlor_toolkit_notify(shelf->display->toolkit, refusal);
        parlor_warn("%s", refusal);
    }
}

static void enter_section(ParlorShelf *shelf)
{
    ParlorSection **section = &shelf->sections[shelf->tab];
    if (!*section)
        *section = parlor_tabs[shelf->tab].create(shelf->display, shelf->context);
    (*section)->enter(*section);
}

void parlor_shelf_refresh(ParlorShelf *shelf, const char *refusal)
{
    if (shelf->tab > 0)
        enter_section(shelf);
    if (refusal)
        tell_refusal(shelf, refusal);
    shelf->asked_in_dialog = false;
    /* A game's saves queue behind the last reading, so by now that is over. */
    parlor_shelf_wait(shelf);
    g_clear_pointer(&shelf->saved, g_ptr_array_unref);
    g_clear_pointer(&shelf->tickets, g_array_unref);
    shelf->awaits_reading = true;
    parlor_worker_submit(shelf->archive->worker, &shelf->reading.job, read_store, &shelf->reading);
}

void parlor_shelf_destroy(ParlorShelf *shelf)
{
    parlor_shelf_wait(shelf);
    for (int tab = 0; tab < MOST_TABS; tab++)
        if (shelf->sections[tab])
            shelf->sections[tab]->destroy(shelf->sections[tab]);
    parlor_setup_dialog_clear(&shelf->setup);
    parlor_page_close(shelf->page);
    g_clear_pointer(&shelf->saved, g_ptr_array_unref);
    g_clear_pointer(&shelf->tickets, g_array_unref);
    g_free(shelf->store_problem);
    g_free(shelf);
}

static char *list_problems(const ParlorShelf *shelf)
{
    const GPtrArray *skipped = shelf->context->catalog->problems;
    GString *text = g_string_new(shelf->store_problem);
    for (guint i = 0; i < MIN(skipped->len, MOST_PROBLEMS); i++)
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "",
                               (const char *)skipped->pdata[i]);
    if (skipped->len > MOST_PROBLEMS)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               _("More were skipped: `parlor games` lists all %u."), skipped->len);
    return g_string_free(text, FALSE);
}

static void draw_problems(const ParlorShelf *shelf, ParlorRect *room)
{
    ParlorDraw *draw = shelf->display->draw;
    g_autofree char *text = list_problems(shelf);
    if (!*text)
        return;
    ParlorTextStyle style = {13, 500, .wrap = true};
    float height = fminf(draw->measure(draw, text, room->width - 56, style).y, 150);
    ParlorRect rect = parlor_cut_top(room, height + 20, PARLOR_GAP),
               inside = parlor_rect_inset(rect, 14, 10);
    draw->box(draw, rect,
              (ParlorBox){0x3A211BFF, .edge = parlor_fade(PARLOR_COLOR_BAD, 0.5f),
                          .radius = PARLOR_BUTTON_RADIUS});
    draw->image(draw, "parlor:warning",
                (ParlorRect){parlor_cut_left(&inside, 18, 10).x, inside.y, 18, 18},
                (ParlorImageStyle){PARLOR_COLOR_BAD});
    draw->text(draw, text, inside, style);
}

static void open_dialog(ParlorShelf *shelf, ParlorBannerChoice choice)
{
    const ParlorGame *game = shelf->context->catalog->games->pdata[shelf->selected];
    if (choice >= PARLOR_BANNER_FIRST_PAGE) {
        shelf->page = parlor_page_open(game, &game->plugin.pages[choice - PARLOR_BANNER_FIRST_PAGE],
                                       parlor_display_services(shelf->display));
    } else if (choice == PARLOR_BANNER_PLAY) {
        parlor_setup_dialog_open(&shelf->setup, game);
        shelf->dialog = SETUP;
    } else if (choice == PARLOR_BANNER_HOST || choice == PARLOR_BANNER_JOIN) {
        parlor_online_dialog_open(&shelf->online, shelf->display,
                                  choice == PARLOR_BANNER_HOST ? game : NULL);
        shelf->dialog = ONLINE;
    } else if (choice == PARLOR_BANNER_HELP) {
        shelf->help_page = 0;
        shelf->dialog = HELP;
    }
}

static void draw_games(ParlorShelf *shelf, ParlorGrid grid, ParlorRect rect)
{
    const GPtrArray *games = shelf->context->catalog->games;
    guint selected = shelf->selected;
    for (guint i = 0; i < games->len; i++) {
        if (!parlor_draw_game_card(shelf->display, games->pdata[i],
                                   parlor_grid_cell(grid, rect, (int)i), i == selected,
                                   (int)i < grid.columns))
            continue;
        shelf->selected = i;
        if (i == selected)
            open_dialog(shelf, PARLOR_BANNER_PLAY);
    }
    if (grid.count < grid.columns) {
        ParlorRect rest = parlor_grid_cell(grid, rect, grid.count);
        rest.width = rect.x + rect.width - rest.x;
        parlor_draw_empty_place(shelf->display, rest, _("Room for more"));
    }
}

static void draw_saved(ParlorShelf *shelf, ParlorGrid grid, ParlorRect rect, ParlorOpening *next)
{
    shelf->display->ui->caption(shelf->display->ui, _("Continue"), parlor_cut_top(&rect, 16, 8));
    ParlorUi *ui = shelf->display->ui;
    int rooms = (int)shelf->tickets->len;
    for (int i = 0; i < rooms; i++) {
        const ParlorTicket *ticket = &g_array_index(shelf->tickets, ParlorTicket, i);
        ParlorResumeCard card = {
            ui->id(ui, "rejoin", i),
            _("Rejoin"),
            parlor_catalog_find(shelf->context->catalog, ticket->game, NULL),
            ticket->game,
            ui->format(ui, PARLOR_MESSAGE("Your seat in room {0}", PARLOR_TEXT(ticket->room.code))),
            parlor_short_server(ticket->room.server),
            true};
        if (parlor_draw_resume_card(shelf->display, &card, parlor_grid_cell(grid, rect, i)))
            next->errand = parlor_errand_to_return(ticket);
    }
    for (int i = rooms; shelf->saved && i < grid.count; i++) {
        ParlorSavedGame *saved = shelf->saved->pdata[i - rooms];
        ParlorResumeCard card = {ui->id(ui, "resume", i - rooms),
                                 _("Resume"),
                                 saved->game,
                                 saved->game_id,
                                 saved->summary,
                                 saved->when,
                                 saved->match != NULL};
        if (parlor_draw_resume_card(shelf->display, &card, parlor_grid_cell(grid, rect, i)))
            *next = (ParlorOpening){g_steal_pointer(&saved->match), saved->mark};
    }
}

static void draw_content(ParlorShelf *shelf, ParlorRect room, ParlorOpening *next)
{
    ParlorUi *ui = shelf->display->ui;
    const GPtrArray *games = shelf->context->catalog->games;
    /* Covers shrink a little to keep to one row. */
    int roomy = MAX(2, (int)(room.width / 290));
    ParlorGrid cards = {
        (int)games->len,
        (int)games->len <= (int)(room.width / NARROWEST_CARD) ? MAX(roomy, (int)games->len) : roomy,
        .gap = CARD_GAP};
    ParlorGrid saved = {
        (int)((shelf->saved ? shelf->saved->len : 0) + (shelf->tickets ? shelf->tickets->len : 0)),
        MAX(1, (int)(room.width / 368)), PARLOR_SAVED_CARD_HEIGHT, CARD_GAP};

    /* One row of saved games shows, and further rows scroll. For that the covers give way first,
and then the banner, which otherwise takes what is left. */
    float under_cards = saved.count ? 44 + saved.row_height + SECTION_GAP : SIDE_MARGIN;
    float cover = fminf(roundf(parlor_column(room, 0, cards.columns, CARD_GAP).width * 0.51f), 180),
          spare = room.height - USUAL_BANNER - SECTION_GAP - PARLOR_CARD_LABEL_HEIGHT - under_cards;
    cards.row_height =
        PARLOR_CARD_LABEL_HEIGHT +
        (cards.count <= cards.columns ? fminf(cover, fmaxf(floorf(spare), LEAST_COVER)) : cover);
    float banner = parlor_clamp(room.height - SECTION_GAP - parlor_grid_height(cards) - under_cards,
                                LEAST_BANNER, 440);
    float more_saved = saved.count ? parlor_grid_height(saved) - saved.row_height : 0;
    ParlorRect content = ui->begin_scroll(ui, "shelf", room,
                                          banner + SECTION_GAP + parlor_grid_height(cards) +
                                              under_cards + more_saved);
    open_dialog(shelf, parlor_draw_banner(shelf->display, games->pdata[shelf->selected],
                                          parlor_cut_top(&content, banner, SECTION_GAP)));
    draw_games(shelf, cards, parlor_cut_top(&content, parlor_grid_height(cards), 20));
    if (saved.count)
        draw_saved(shelf, saved, content, next);
    ui->end_scroll(ui);
}

static void draw_dialog(ParlorShelf *shelf, ParlorOpening *next)
{
    const ParlorGame *game = shelf->context->catalog->games->pdata[shelf->selected];
    if (shelf->dialog == HELP && !parlor_help_dialog(shelf->display, game, &shelf->help_page))
        shelf->dialog = NO_DIALOG;
    if (shelf->dialog == ONLINE &&
        !parlor_online_dialog_draw(&shelf->online, shelf->display, &next->errand)) {
        shelf->dialog = NO_DIALOG;
        shelf->asked_in_dialog = next->errand != NULL;
    }
    if (shelf->dialog != SETUP)
        return;
    ParlorSetupChoice choice = parlor_setup_dialog_draw(&shelf->setup, shelf->display);
    if (choice == PARLOR_SETUP_START) {
        ParlorSeed seed = parlor_chosen_seed(shelf->context);
        next->match = parlor_seating_start(&shelf->setup.seating, shelf->display->settings,
                                           &shelf->setup.setup, &seed);
    }
    if (choice != PARLOR_SETUP_UNDECIDED)
        shelf->dialog = NO_DIALOG;
}

static void show_tab(ParlorShelf *shelf, int tab)
{
    if (tab == shelf->tab)
        return;
    shelf->tab = tab;
    if (tab > 0)
        enter_section(shelf);
    else
        parlor_shelf_refresh(shelf, NULL);
}

void parlor_shelf_take_files(ParlorShelf *shelf, const GPtrArray *paths)
{
    int tab = 0;
    while (parlor_tabs[tab].create != parlor_history_section)
        tab++;
    shelf->dialog = NO_DIALOG;
    g_clear_pointer(&shelf->page, parlor_page_close);
    show_tab(shelf, tab);
    parlor_history_import(shelf->sections[tab], paths);
}

/* The header comes first, so that a section's dialog covers it. True to quit. */
static bool draw_section(ParlorShelf *shelf, ParlorRect header, ParlorRect room,
                         ParlorOpening *next)
{
    ParlorUi *ui = shelf->display->ui;
    ParlorSection *section = shelf->sections[shelf->tab];
    int tab = shelf->tab;
    bool quit = parlor_draw_header(shelf->display, header, &tab);
    section->draw(section, room, next);
    show_tab(shelf, section->leads_to_games || ui->take_command(ui, PARLOR_COMMAND_BACK) ? 0 : tab);
    section->leads_to_games = false;
    return quit;
}

bool parlor_shelf_draw(ParlorShelf *shelf, ParlorOpening *next)
{
    ParlorDisplay *display = shelf->display;
    collect_reading(shelf);
    if (shelf->page) {
        if (!parlor_draw_page(display, shelf->page))
            g_clear_pointer(&shelf->page, parlor_page_close);
        return false;
    }
    ParlorRect room = parlor_rect_inset(display->area, SIDE_MARGIN, 0);
    display->draw->box(display->draw,
                       (ParlorRect){room.width * 0.25f, -220, room.width * 0.55f, 260},
                       (ParlorBox){0xF2BA4B1A, .radius = 130, .blur = 90});
    ParlorRect header = parlor_cut_top(&room, HEADER_HEIGHT, 0);
    if (shelf->tab > 0)
        return draw_section(shelf, header, room, next) || next->match || next->errand;
    draw_problems(shelf, &room);
    bool has_games = shelf->context->catalog->games->len > 0;
    if (has_games)
        draw_content(shelf, room, next);
    else
        parlor_draw_empty_place(display, parlor_cut_top(&room, room.height - SIDE_MARGIN, 0),
                                _("No games are installed."));
    int tab = 0;
    bool quit = parlor_draw_header(display, header, &tab);
    if (has_games)
        draw_dialog(shelf, next);
    show_tab(shelf, tab);
    return quit || next->match || next->errand;
}
