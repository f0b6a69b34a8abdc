#include "screens/setup/seating.h"

#include "base/language.h"
#include "bots/outside.h"
#include "commands/commands.h"
#include "profile/people.h"
#include "screens/parts/common.h"
#include "screens/setup/setting_rows.h"

enum {
    ROW = 44,
    GAP = 8,
    SEAT_COLUMNS = 2,
    PICKER_COLUMNS = 3,
    CAPTION = 32,
};

static const ParlorSeatInfo guest = {.profile = PARLOR_NO_PERSON};

ParlorSeats parlor_seating_people(const ParlorSeating *seating)
{
    ParlorSeats people = 0;
    for (int seat = 0; seat < seating->count; seat++)
        people |= *seating->seats[seat].bot ? 0 : parlor_seat_bit(seat);
    return people;
}

static ParlorSeatInfo bot_seat(const ParlorBotType *type)
{
    ParlorSeatInfo seat = {0};
    parlor_seat_bot(&seat, type);
    return seat;
}

void parlor_seating_resize(ParlorSeating *seating, int count, const ParlorBotType *bots)
{
    while (seating->count < count)
        seating->seats[seating->count++] = bot_seat(bots);
    for (int seat = seating->count; seating->count > count && seat-- > 0;) {
        if (!*seating->seats[seat].bot)
            continue;
        seating->count--;
        for (int later = seat; later < seating->count; later++)
            seating->seats[later] = seating->seats[later + 1];
    }
}

void parlor_seating_move_people(ParlorSeating *seating, ParlorSeats places,
                                const ParlorBotType *bots)
{
    ParlorSeatInfo people[PARLOR_MAX_SEATS] = {0};
    int count = 0;
    for (int seat = 0; seat < seating->count; seat++) {
        if (*seating->seats[seat].bot)
            continue;
        people[count++] = seating->seats[seat];
        seating->seats[seat] = bot_seat(bots);
    }
    for (int i = 0; places; places &= places - 1, i++) {
        int seat = parlor_seats_first(places);
        parlor_seating_resize(seating, MAX(seating->count, seat + 1), bots);
        seating->seats[seat] = i < MAX(count, 1) ? people[i] : guest;
    }
}

static ParlorPerson person_in(const ParlorSeatInfo *seat, ParlorSettings *settings)
{
    ParlorPerson person = parlor_current_person(settings);
    if (seat->profile && !parlor_find_person(settings, seat->profile, &person))
        person = (ParlorPerson){PARLOR_NO_PERSON};
    return person;
}

static const char *name_of(const ParlorSeating *seating, ParlorDisplay *display, int seat)
{
    const ParlorSeatInfo *info = &seating->seats[seat];
    if (*info->bot)
        return info->source
                   ? info->bot
                   : parlor_bot_label(seating->game, parlor_seated_bot(seating->game, info));
    ParlorPerson person = person_in(info, display->settings);
    return *person.name ? display->ui->keep(display->ui, person.name) : _("Guest");
}

static void draw_seat(ParlorSeating *seating, ParlorDisplay *display, int seat, ParlorRect cell)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorSeatInfo *info = &seating->seats[seat];
    const char *id = ui->id(ui, "seat", seat);
    if (seating->picker == PARLOR_PICKED && seating->picked_seat == seat) {
        ui->focus(ui, id);
        seating->picker = PARLOR_NOT_PICKING;
    }
    if (ui->button(ui, id, cell, (ParlorButton){""})) {
        seating->picker = PARLOR_PICKING;
        seating->picked_seat = seat;
    }
    cell = parlor_rect_inset(cell, 12, 0);
    ParlorRect badge = parlor_rect_centred(parlor_cut_left(&cell, 20, 12), 20, 20);
    int teams = parlor_team_count(seating->game);
    if (teams)
        draw->box(draw, parlor_rect_inset(badge, 2, 2),
                  (ParlorBox){seating->game->plugin.teams[seat % teams].color, .radius = 4});
    else
        ui->seat_badge(ui, seat, badge);
    draw->image(draw, "parlor:down", parlor_rect_centred(parlor_cut_right(&cell, 16, 8), 16, 16),
                (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
    draw->image(draw,
                info->source ? "parlor:code"
                : *info->bot ? "parlor:bot"
                             : "parlor:person",
                parlor_rect_centred(parlor_cut_left(&cell, 18, 8), 18, 18),
                (ParlorImageStyle){*info->bot ? PARLOR_COLOR_TEXT_SOFT : PARLOR_COLOR_BRASS});
    draw->text(draw, name_of(seating, display, seat), cell, (ParlorTextStyle){15, 600});
}

static float grid_height(int cells, int columns)
{
    return parlor_grid_height((ParlorGrid){cells, columns, ROW, GAP}) + GAP;
}

static ParlorRect cell_of(ParlorRect rect, int index, int columns)
{
    return parlor_grid_cell((ParlorGrid){0, columns, ROW, GAP}, rect, index);
}

float parlor_seating_draw_rows(ParlorSeating *seating, ParlorDisplay *display, ParlorRect *rows)
{
    float height = grid_height(seating->count, SEAT_COLUMNS) + 4;
    if (rows) {
        const char *labels[] = {_("Shuffled"), _("Fixed")};
        int fixed = seating->fixed;
        ParlorRect control = parlor_draw_setting(display->draw, rows, _("Seats"),
                                                 _("Each is a person, a bot level or a Lua bot"),
                                                 parlor_choice_width(display->ui, labels, 2));
        display->ui->choice(display->ui, "seating", control, &fixed, labels, 2);
        seating->fixed = fixed;
        ParlorRect grid = parlor_cut_top(rows, height, 0);
        for (int seat = 0; seat < seating->count; seat++)
            draw_seat(seating, display, seat, cell_of(grid, seat, SEAT_COLUMNS));
    }
    return PARLOR_SETTING_HEIGHT + height;
}

static void pick(ParlorSeating *seating, ParlorSeatInfo player)
{
    seating->seats[seating->picked_seat] = player;
    seating->picker = PARLOR_PICKED;
}

/* Or PARLOR_SPECTATOR. */
static int seat_of(const ParlorSeating *seating, ParlorSettings *settings, int64_t profile)
{
    for (int seat = 0; seat < seating->count && profile != PARLOR_NO_PERSON; seat++)
        if (!*seating->seats[seat].bot && person_in(&seating->seats[seat], settings).id == profile)
            return seat;
    return PARLOR_SPECTATOR;
}

/* Somebody who has a seat already changes places. */
static void offer_people(ParlorSeating *seating, ParlorDisplay *display, const ParlorPeople *people,
                         ParlorRect grid)
{
    ParlorUi *ui = display->ui;
    ParlorSeats others = parlor_seating_people(seating) & ~parlor_seat_bit(seating->picked_seat);
    bool full = parlor_seats_count(others) >= parlor_most_people(seating->game);
    for (int i = 0; i <= people->count; i++) {
        bool is_guest = i == people->count;
        int64_t profile = is_guest ? PARLOR_NO_PERSON : people->of[i].id;
        int seat = seat_of(seating, display->settings, profile);
        ParlorButton button = {is_guest ? _("Guest") : people->of[i].name, "parlor:person",
                               .flags = is_guest ? PARLOR_TOUCH_DEFAULT : 0};
        if (full && seat == PARLOR_SPECTATOR) {
            button.flags |= PARLOR_TOUCH_DISABLED;
            button.tooltip = _("No more people can play this game at one screen");
        }
        if (!ui->button(ui, is_guest ? "pick_guest" : ui->id(ui, "pick_person", i),
                        cell_of(grid, i, PICKER_COLUMNS), button))
            continue;
        if (seat != PARLOR_SPECTATOR)
            seating->seats[seat] = seating->seats[seating->picked_seat];
        bool is_current = profile == parlor_current_person(display->settings).id;
        pick(seating, (ParlorSeatInfo){.profile = is_current ? 0 : profile});
    }
}

static void offer_bots(ParlorSeating *seating, ParlorDisplay *display, const ParlorBotTypes *levels,
                       ParlorRect grid)
{
    ParlorUi *ui = display->ui;
    for (int i = 0; i < levels->count; i++)
        if (ui->button(
                ui, ui->id(ui, "pick_level", i), cell_of(grid, i, PICKER_COLUMNS),
                (ParlorButton){parlor_bot_label(seating->game, levels->of[i]), "parlor:bot"}))
            pick(seating, bot_seat(levels->of[i]));
    if (ui->button(ui, "pick_lua", cell_of(grid, levels->count, PICKER_COLUMNS),
                   (ParlorButton){_("Your own…"), "parlor:code"})) {
        parlor_bring_dialog_open(&seating->lua, display, seating->game);
        seating->picker = PARLOR_PICKING_LUA;
    }
}

static void draw_players(ParlorSeating *seating, ParlorDisplay *display)
{
    ParlorUi *ui = display->ui;
    ParlorPeople people = parlor_people(display->settings);
    ParlorBotTypes levels = parlor_bot_levels(seating->game);
    float people_height = grid_height(people.count + 1, PICKER_COLUMNS),
          height = 2 * CAPTION + people_height + grid_height(levels.count + 1, PICKER_COLUMNS);
    ParlorRect inside = ui->begin_dialog(ui, "seat_picker", PARLOR_SETTINGS_WIDTH, height + 92);
    display->draw->text(display->draw,
                        ui->format(ui, PARLOR_MESSAGE("Who takes seat {0}?",
                                                      PARLOR_NUMBER(seating->picked_seat + 1))),
                        parlor_cut_top(&inside, 34, 4), (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, 12),
               rows = ui->begin_scroll(ui, "players", inside, height);
    ui->caption(ui, _("People"), parlor_cut_top(&rows, CAPTION, 0));
    offer_people(seating, display, &people, parlor_cut_top(&rows, people_height, 0));
    ui->caption(ui, _("Bots"), parlor_cut_top(&rows, CAPTION, 0));
    offer_bots(seating, display, &levels, rows);
    ui->end_scroll(ui);
    if (parlor_cancel_button(ui, &footer))
        seating->picker = PARLOR_PICKED;
    display->draw->text(display->draw, _("A guest gets no rating. Add people under Profiles."),
                        footer, (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
    ui->end_dialog(ui);
}

bool parlor_seating_draw_picker(ParlorSeating *seating, ParlorDisplay *display)
{
    const ParlorBotType *lua = NULL;
    if (seating->picker == PARLOR_PICKING)
        draw_players(seating, display);
    else if (seating->picker != PARLOR_PICKING_LUA)
        return false;
    else if (!parlor_bring_dialog(display, &seating->lua, &lua))
        seating->picker = PARLOR_PICKING;
    if (lua)
        pick(seating, bot_seat(lua));
    return true;
}

ParlorMatch *parlor_seating_start(const ParlorSeating *seating, ParlorSettings *settings,
                                  const ParlorSetup *setup, const ParlorSeed *seed)
{
    /* With one profile a name is only the account's, and is given where a cover must call for it.
     */
    bool named = parlor_people(settings).count > 1 ||
                 (parlor_seats_count(parlor_seating_people(seating)) > 1 &&
                  !parlor_game_is_realtime(seating->game));
    ParlorSeatInfo players[PARLOR_MAX_SEATS];
    for (int seat = 0; seat < seating->count; seat++) {
        players[seat] = seating->seats[seat];
        if (*players[seat].bot)
            continue;
        ParlorPerson person = person_in(&players[seat], settings);
        /* Whoever is playing may have changed to someone who had a seat. */
        if (seat_of(seating, settings, person.id) != seat)
            person = (ParlorPerson){PARLOR_NO_PERSON};
        players[seat].profile = person.id;
        if (named && *person.name)
            parlor_seat_person(&players[seat], &person);
    }
    return parlor_seated_match(seating->game, setup, seed, players, seating->fixed);
}
