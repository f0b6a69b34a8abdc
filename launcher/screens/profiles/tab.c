#include "screens/profiles/tab.h"

#include "base/language.h"
#include "screens/profiles/career_panels.h"
#include "screens/profiles/dialogs.h"
#include "screens/profiles/rating_plot.h"

enum {
    WIDEST = 1400,
    SIDE_BY_SIDE = 880, /* the plot and the figures, from this width on */
    CHIP_HEIGHT = 44,
    CHIP_GAP = 10,
    HEAD_HEIGHT = 104,
    CARD_WIDTH = 210,
    LEAST_DETAIL = 330,
    MOST_DETAIL = 520,
    RING_ROOM = 6,
    BOTTOM_MARGIN = 24
};

/* Belongs to the archive's thread while its job is busy. */
typedef struct Reading {
    ParlorJob job;
    ParlorStore *store;
    const ParlorCatalog *catalog;
    atomic_bool stop;
    ParlorCareers *careers;
    ParlorError error;
} Reading;

typedef struct ProfilesTab {
    ParlorSection base;
    ParlorDisplay *display;
    const GPtrArray *games;
    Reading reading;
    bool stale, awaits_reading;
    ParlorCareers *careers; /* NULL until they are read */
    ParlorError problem;    /* why they could not be */
    int64_t shown;          /* a person, or 0 for the one who is playing */
    int game;               /* or -1 for the one that they played last */
    int marked_step;
    enum {
        NO_DIALOG,
        EDITING,
        RESTORING
    } dialog;
    ParlorProfileDialog editing;
} ProfilesTab;

static void read_careers(void *context)
{
    Reading *reading = context;
    reading->careers =
        parlor_careers_read(reading->store, reading->catalog, &reading->stop, &reading->error);
}

static void keep_reading(ProfilesTab *tab)
{
    Reading *reading = &tab->reading;
    if (parlor_job_busy(&reading->job))
        return;
    if (tab->awaits_reading) {
        parlor_careers_destroy(tab->careers);
        tab->careers = g_steal_pointer(&reading->careers);
        tab->problem = tab->careers ? (ParlorError){0} : reading->error;
    }
    tab->awaits_reading = tab->stale;
    if (tab->stale)
        parlor_worker_submit(tab->display->archive.worker, &reading->job, read_careers, reading);
    tab->stale = false;
}

static void show_person(ProfilesTab *tab, int64_t id)
{
    tab->shown = id;
    tab->game = tab->marked_step = -1;
}

static void enter(ParlorSection *section)
{
    ProfilesTab *tab = (ProfilesTab *)section;
    tab->stale = true;
    show_person(tab, 0);
    parlor_refresh_people(tab->display->settings);
}

static ParlorPerson shown_person(const ProfilesTab *tab, const ParlorPeople *people)
{
    for (int i = 0; i < people->count; i++)
        if (people->of[i].id == tab->shown)
            return people->of[i];
    return parlor_current_person(tab->display->settings);
}

static int shown_game(const ProfilesTab *tab, int64_t person)
{
    int latest = 0;
    int64_t latest_ms = 0;
    for (int i = 0; tab->game < 0 && i < (int)tab->games->len; i++) {
        const ParlorCareer *career = parlor_career(tab->careers, person, tab->games->pdata[i]);
        if (career && parlor_last_step(career)->ended_ms > latest_ms) {
            latest_ms = parlor_last_step(career)->ended_ms;
            latest = i;
        }
    }
    return tab->game < 0 ? latest : tab->game;
}

/* The next place in lines that wrap. */
static ParlorRect flow(ParlorRect lines, ParlorVec2 *at, float width)
{
    if (at->x > 0 && at->x + width > lines.width)
        *at = (ParlorVec2){0, at->y + CHIP_HEIGHT + CHIP_GAP};
    ParlorRect place = {lines.x + at->x, lines.y + at->y, width, CHIP_HEIGHT};
    at->x += width + CHIP_GAP;
    return place;
}

static const ParlorTextStyle chip_name = {15, 600}, chip_tag = {12, 700, PARLOR_COLOR_BRASS};

static float tag_width(ParlorDraw *draw, bool playing)
{
    return playing ? ceilf(draw->measure(draw, _("Playing"), 0, chip_tag).x) + 8 : 0;
}

static bool draw_chip(ParlorDisplay *display, const char *id, ParlorRect rect,
                      const ParlorPerson *person, bool shown, bool playing)
{
    ParlorDraw *draw = display->draw;
    ParlorTouch touch = display->ui->touch(display->ui, id, rect, shown ? PARLOR_TOUCH_DEFAULT : 0);
    ParlorColor fill = shown ? PARLOR_COLOR_CONTROL : PARLOR_COLOR_PANEL,
                edge = parlor_blend(PARLOR_COLOR_PANEL_EDGE, PARLOR_COLOR_HOVER_EDGE, touch.hover);
    draw->box(draw, rect,
              (ParlorBox){parlor_blend(fill, PARLOR_COLOR_HOVER, touch.hover),
                          .edge = shown ? PARLOR_COLOR_BRASS : edge, .edge_width = shown ? 2 : 1,
                          .radius = rect.height / 2});
    ParlorRect row = parlor_rect_inset(rect, 8, 8);
    display->ui->seat_badge(display->ui, person->color, parlor_cut_left(&row, row.height, 10));
    if (playing)
        draw->text(draw, _("Playing"), parlor_cut_right(&row, tag_width(draw, true), 0), chip_tag);
    draw->text(draw, person->name, row, chip_name);
    if (touch.focused)
        display->ui->focus_ring(display->ui, rect, rect.height / 2);
    return touch.clicked;
}

/* Returns their height; with `measuring` it draws nothing. */
static float draw_people(ProfilesTab *tab, const ParlorPeople *people, ParlorRect lines,
                         bool measuring)
{
    ParlorDisplay *display = tab->display;
    ParlorUi *ui = display->ui;
    int64_t shown = shown_person(tab, people).id,
            playing = people->count > 1 ? parlor_current_person(display->settings).id : 0;
    ParlorVec2 at = {0};
    for (int i = 0; i < people->count; i++) {
        const ParlorPerson *person = &people->of[i];
        float name = ceilf(display->draw->measure(display->draw, person->name, 0, chip_name).x);
        ParlorRect rect = flow(
            lines, &at, CHIP_HEIGHT + 20 + name + tag_width(display->draw, person->id == playing));
        if (!measuring && draw_chip(display, ui->id(ui, "person", i), rect, person,
                                    person->id == shown, person->id == playing))
            show_person(tab, person->id);
    }
    ParlorButton add = {_("New profile"), "parlor:plus", PARLOR_BUTTON_QUIET},
                 removed = {_("Removed"), "parlor:undo", PARLOR_BUTTON_QUIET};
    ParlorRect rect = flow(lines, &at, ui->button_width(ui, add));
    if (!measuring && ui->button(ui, "new_profile", rect, add)) {
        tab->editing = parlor_profile_dialog_open(display->settings, NULL);
        tab->dialog = EDITING;
    }
    if (parlor_removed_people(display->settings).count > 0) {
        rect = flow(lines, &at, ui->button_width(ui, removed));
        if (!measuring && ui->button(ui, "removed", rect, removed))
            tab->dialog = RESTORING;
    }
    return at.y + CHIP_HEIGHT;
}

static const char *sum_up(const ProfilesTab *tab, int64_t person)
{
    ParlorUi *ui = tab->display->ui;
    int games = 0, wins = 0;
    for (guint i = 0; i < tab->games->len; i++) {
        const ParlorCareer *career = parlor_career(tab->careers, person, tab->games->pdata[i]);
        games += career ? parlor_tally_games(career->tally) : 0;
        wins += career ? career->tally.of[PARLOR_OUTCOME_WIN] : 0;
    }
    if (games == 0)
        return tab->careers ? _("No finished matches yet") : "";
    return ui->format(ui, PARLOR_PLURAL("{0} match, {1} won", "{0} matches, {1} won",
                                        PARLOR_NUMBER(games), PARLOR_NUMBER(wins)));
}

static void remove_person(ProfilesTab *tab, const ParlorPerson *person)
{
    ParlorDisplay *display = tab->display;
    ParlorError error;
    bool removed = parlor_remove_person(display->settings, person->id, &error);
    parlor_toolkit_notify(
        display->toolkit,
        removed ? display->ui->format(
                      display->ui,
                      PARLOR_MESSAGE("{0} was removed. “Removed” brings them back, with all their "
                                     "matches.",
                                     PARLOR_TEXT(person->name)))
                : error.text);
    show_person(tab, 0);
}

static void draw_head_buttons(ProfilesTab *tab, const ParlorPerson *person, bool alone,
                              ParlorRect *row)
{
    ParlorUi *ui = tab->display->ui;
    ParlorSettings *settings = tab->display->settings;
    const char *named = ui->format(ui, PARLOR_MESSAGE("Play as {0}", PARLOR_TEXT(person->name)));
    bool fits = ui->button_width(ui, (ParlorButton){named}) < row->width / 5;
    ParlorButton play = {fits ? named : _("Play as them"), "parlor:play", PARLOR_BUTTON_LEAD,
                         .tooltip = _("New matches count for this profile")},
                 edit = {_("Edit"), "parlor:pencil"}, drop = {_("Remove"), "parlor:close"};
    bool playing = parlor_current_person(settings).id == person->id;
    float widths[] = {playing ? 0 : ui->button_width(ui, play) + CHIP_GAP,
                      ui->button_width(ui, edit),
                      alone ? 0 : ui->button_width(ui, drop) + CHIP_GAP};
    ParlorRect line = parlor_cut_right(row, widths[0] + widths[1] + widths[2], PARLOR_GAP);
    line = parlor_rect_centred(line, line.width, PARLOR_BUTTON_HEIGHT);
    if (!playing &&
        ui->button(ui, "play_as", parlor_cut_left(&line, widths[0] - CHIP_GAP, CHIP_GAP), play))
        parlor_choose_person(settings, person->id);
    if (ui->button(ui, "edit_profile", parlor_cut_left(&line, widths[1], CHIP_GAP), edit)) {
        tab->editing = parlor_profile_dialog_open(settings, person);
        tab->dialog = EDITING;
    }
    if (!alone && ui->button(ui, "remove_profile", line, drop))
        remove_person(tab, person);
}

static void draw_head(ProfilesTab *tab, const ParlorPerson *person, bool alone, ParlorRect rect)
{
    ParlorDisplay *display = tab->display;
    ParlorDraw *draw = display->draw;
    ParlorColor color = parlor_seat_color(person->color);
    display->ui->panel(display->ui, rect, PARLOR_COLOR_CONTROL_EDGE);
    draw->box(draw, (ParlorRect){rect.x + 1, rect.y + 1, rect.width / 2, rect.height - 2},
              (ParlorBox){parlor_fade(color, 0.3f), parlor_fade(color, 0),
                          .radius = PARLOR_PANEL_RADIUS - 1, .sideways = true});
    ParlorRect row = parlor_rect_inset(rect, 20, 18), badge = parlor_cut_left(&row, row.height, 18);
    draw->box(draw, badge, (ParlorBox){parlor_fade(color, 0.45f), .radius = 34, .blur = 10});
    display->ui->seat_badge(display->ui, person->color, badge);
    draw_head_buttons(tab, person, alone, &row);
    ParlorTextStyle name = {34, 800};
    while (name.size > 12 && draw->measure(draw, person->name, 0, name).x > row.width)
        name.size -= 2;
    draw->text(draw, person->name, parlor_cut_top(&row, 44, 0), name);
    draw->text(draw, sum_up(tab, person->id), row, (ParlorTextStyle){15, 500, 0xE0D0BBFF});
}

static void draw_cards(ProfilesTab *tab, int64_t person, int columns, ParlorRect *rest)
{
    int shown = shown_game(tab, person);
    ParlorRect line = {0};
    for (int i = 0; i < (int)tab->games->len; i++) {
        const ParlorGame *game = tab->games->pdata[i];
        if (i % columns == 0)
            line = parlor_cut_top(rest, PARLOR_CAREER_CARD_HEIGHT, PARLOR_MARGIN);
        if (parlor_draw_career_card(tab->display, game, parlor_career(tab->careers, person, game),
                                    parlor_column(line, i % columns, columns, PARLOR_MARGIN),
                                    i == shown)) {
            tab->game = i;
            tab->marked_step = -1;
        }
    }
}

/* The plot comes last, as the focus scrolls no further than the last control. */
static void draw_career(ProfilesTab *tab, const ParlorPerson *person, ParlorRect rect)
{
    ParlorDisplay *display = tab->display;
    const ParlorGame *game = tab->games->pdata[shown_game(tab, person->id)];
    const ParlorCareer *career = parlor_career(tab->careers, person->id, game);
    if (!career) {
        if (tab->careers || *tab->problem.text)
            parlor_draw_no_career(display, game, tab->careers ? NULL : tab->problem.text, rect);
        return;
    }
    ParlorRect figures = rect.width >= SIDE_BY_SIDE
                             ? parlor_cut_right(&rect, fmaxf(360, rect.width / 3), PARLOR_MARGIN)
                             : parlor_cut_top(&rect, LEAST_DETAIL, PARLOR_MARGIN);
    parlor_draw_career_figures(display, game, career, figures);
    parlor_draw_rating_plot(display, game, career, parlor_seat_color(person->color),
                            &tab->marked_step, rect);
}

static void draw_page(ProfilesTab *tab, ParlorRect room)
{
    ParlorUi *ui = tab->display->ui;
    ParlorPeople people = parlor_people(tab->display->settings);
    ParlorPerson person = shown_person(tab, &people);
    int count = (int)tab->games->len, most = MAX(1, (int)room.width / CARD_WIDTH),
        lines = (count + most - 1) / most, columns = lines > 1 ? (count + lines - 1) / lines : most;
    columns = lines == 1 ? CLAMP(count, MIN(most, 4), most) : columns;
    float chips = draw_people(tab, &people, room, true),
          above = RING_ROOM + chips + HEAD_HEIGHT + 2 * PARLOR_MARGIN +
                  (float)lines * (PARLOR_CAREER_CARD_HEIGHT + PARLOR_MARGIN);
    bool stacked =
        count > 0 && room.width < SIDE_BY_SIDE &&
        parlor_career(tab->careers, person.id, tab->games->pdata[shown_game(tab, person.id)]);
    float detail =
        stacked ? 2 * LEAST_DETAIL + PARLOR_MARGIN
                : parlor_clamp(room.height - above - BOTTOM_MARGIN, LEAST_DETAIL, MOST_DETAIL);
    ParlorRect rest = ui->begin_scroll(ui, "profiles", room, above + detail + BOTTOM_MARGIN);
    parlor_cut_top(&rest, RING_ROOM, 0);
    draw_people(tab, &people, parlor_cut_top(&rest, chips, PARLOR_MARGIN), false);
    draw_head(tab, &person, people.count == 1, parlor_cut_top(&rest, HEAD_HEIGHT, PARLOR_MARGIN));
    draw_cards(tab, person.id, columns, &rest);
    if (count > 0)
        draw_career(tab, &person, parlor_cut_top(&rest, detail, 0));
    ui->end_scroll(ui);
}

static void draw(ParlorSection *section, ParlorRect room, ParlorOpening *next)
{
    (void)next;
    ProfilesTab *tab = (ProfilesTab *)section;
    keep_reading(tab);
    if (!tab->display->settled)
        return;
    draw_page(tab, parlor_rect_centred(room, fminf(room.width, WIDEST), room.height));
    if (tab->dialog == NO_DIALOG)
        return;
    int64_t person = 0;
    if (!(tab->dialog == EDITING ? parlor_profile_dialog(tab->display, &tab->editing, &person)
                                 : parlor_removed_dialog(tab->display, &person)))
        tab->dialog = NO_DIALOG;
    if (person && person != tab->shown)
        show_person(tab, person);
}

static void destroy(ParlorSection *section)
{
    ProfilesTab *tab = (ProfilesTab *)section;
    atomic_store(&tab->reading.stop, true);
    parlor_worker_wait(tab->display->archive.worker, &tab->reading.job);
    parlor_careers_destroy(tab->reading.careers);
    parlor_careers_destroy(tab->careers);
    g_free(tab);
}

ParlorSection *parlor_profiles_tab(ParlorDisplay *display, const ParlorContext *context)
{
    ProfilesTab *tab = g_new0(ProfilesTab, 1);
    tab->base = (ParlorSection){enter, draw, destroy};
    tab->display = display;
    tab->games = context->catalog->games;
    tab->reading.store = display->archive.store;
    tab->reading.catalog = context->catalog;
    return &tab->base;
}
