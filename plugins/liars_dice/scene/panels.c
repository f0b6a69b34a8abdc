/* The two panels at the top: active boosters, and every player's dice. */
#include "rules/boosters.h"
#include "scene/die.h"
#include "scene/scene.h"

enum {
    BADGE = 16
};

static ParlorRect entry_rect(ParlorRect panel, LdPanelStyle style, int index)
{
    int row = index / style.columns;
    return (ParlorRect){panel.x + LD_PANEL_PADDING +
                            (float)(index % style.columns) *
                                (style.column_width + LD_PANEL_PADDING),
                        panel.y + LD_PANEL_HEADER + (float)row * style.row_height,
                        style.column_width, style.row_height};
}

static ParlorRect header_rect(ParlorRect panel)
{
    return (ParlorRect){panel.x + LD_PANEL_PADDING, panel.y + 12,
                        panel.width - 2 * LD_PANEL_PADDING, 16};
}

typedef struct Active {
    const LdBoosterInfo *info;
    const char *title, *brief, *kind;
    ParlorSeats owners;
} Active;

static ParlorTextStyle title_style(LdPanelStyle style)
{
    return (ParlorTextStyle){style.compact ? 13 : 15, 700};
}

static const ParlorTextStyle brief_style = {13, 400, PARLOR_COLOR_TEXT_SOFT};

static float tile_size(LdPanelStyle style)
{
    return style.compact ? 30 : 42;
}

static float active_width(LdScene *scene, const Active *active)
{
    LdPanelStyle style = scene->layout.boosters;
    float title = scene->draw->measure(scene->draw, active->title, 0, title_style(style)).x + 8 +
                  (float)parlor_seats_count(active->owners) * (BADGE + 2);
    float brief =
        style.compact ? 0 : scene->draw->measure(scene->draw, active->brief, 0, brief_style).x;
    return tile_size(style) + 10 + ceilf(fmaxf(title, brief));
}

static void draw_active(LdScene *scene, const Active *active, int index, ParlorRect row)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    LdPanelStyle style = scene->layout.boosters;
    ParlorColor color = active->info->debuff ? PARLOR_COLOR_BAD : PARLOR_COLOR_GOOD;
    row.height = tile_size(style);
    if (ui->touch(ui, ui->id(ui, "active", index), row, 0).focused)
        ui->focus_ring(ui, row, 8);
    ui->tooltip(ui, ui->format(ui, PARLOR_MESSAGE("{0}: {1}", PARLOR_TEXT(active->kind),
                                                  PARLOR_TERM(active->info->effect))));
    ui->icon_tile(ui, active->info->icon, parlor_cut_left(&row, row.height, 10), color);

    ParlorRect line = style.compact ? row : parlor_cut_top(&row, 22, 0);
    float title_width = draw->measure(draw, active->title, 0, title_style(style)).x;
    ParlorTextStyle kind_style = {12, 600, color};
    float kind_width = draw->measure(draw, active->kind, 0, kind_style).x,
          badges = (float)parlor_seats_count(active->owners) * (BADGE + 2);
    if (!style.compact && title_width + 8 + kind_width + 4 + badges <= line.width)
        draw->text(draw, active->kind,
                   (ParlorRect){line.x + title_width + 8, line.y + 1, kind_width, line.height},
                   kind_style);
    /* Where many share a booster, their badges overlap. */
    float pitch = fminf(BADGE + 2, (line.width - title_width - 4 - BADGE) /
                                       fmaxf(1, (float)parlor_seats_count(active->owners) - 1));
    draw->text(draw, active->title, line, title_style(style));
    for (int seat = scene->table.seats - 1; seat >= 0; seat--) {
        if (!parlor_seats_have(active->owners, seat))
            continue;
        ui->seat_badge(ui, seat,
                       (ParlorRect){line.x + line.width - BADGE, line.y + (line.height - BADGE) / 2,
                                    BADGE, BADGE});
        line.width -= pitch;
    }
    if (!style.compact)
        draw->text(draw, active->brief, row, brief_style);
}

static ParlorMessage muzzle_brief(const LdScene *scene)
{
    const LdState *shown = &scene->shown;
    ParlorSeats muzzled = 0;
    for (int seat = 0; seat < shown->seats; seat++)
        muzzled |= shown->players[seat].muzzled ? parlor_seat_bit(seat) : 0;
    if (parlor_seats_have(muzzled, scene->host->seat) &&
        parlor_is_you(scene->host, scene->host->seat))
        return PARLOR_PLAIN("You are muzzled");
    if (parlor_seats_count(muzzled) > 1)
        return PARLOR_PLAIN("Several players are muzzled");
    return muzzled ? PARLOR_MESSAGE("Muzzled: {0}", PARLOR_PLAYER(parlor_seats_first(muzzled)))
                   : PARLOR_PLAIN("Used up");
}

/* What a rival's booster did to the viewer says more than what it does in general. */
static ParlorMessage brief_for_viewer(const LdScene *scene, int booster, ParlorSeats owners)
{
    static const char *const suffered[LD_BOOSTER_END] = {
        [LD_PEEK] = N_("One of your dice was seen"),
        [LD_SHAKE] = N_("One of your dice was shaken"),
        [LD_LOWER] = N_("One of your dice was lowered"),
        [LD_FOG] = N_("You lost sight of a die"),
        [LD_JAM] = N_("You must raise by 2 or more"),
    };
    int viewer = scene->host->seat;
    bool hit = parlor_is_you(scene->host, viewer) && ld_is_in(&scene->shown, viewer) &&
               (owners & ~parlor_seat_bit(viewer));
    if (booster == LD_MUZZLE)
        return muzzle_brief(scene);
    return PARLOR_PLAIN(hit && suffered[booster] ? suffered[booster] : ld_boosters[booster].brief);
}

static void draw_boosters(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    Active actives[LD_BOOSTER_END];
    int count = 0;
    for (int booster = LD_REROLL; booster < LD_BOOSTER_END && scene->shown.phase == LD_PHASE_BID;
         booster++) {
        Active active = {&ld_boosters[booster],
                         ui->format(ui, PARLOR_PLAIN(ld_boosters[booster].title)), NULL,
                         ui->format(ui, ld_boosters[booster].debuff ? PARLOR_PLAIN("Debuff")
                                                                    : PARLOR_PLAIN("Buff"))};
        for (int seat = 0; seat < scene->table.seats; seat++)
            active.owners |=
                scene->shown.players[seat].booster == booster ? parlor_seat_bit(seat) : 0;
        if (active.owners) {
            active.brief = ui->format(ui, brief_for_viewer(scene, booster, active.owners));
            actives[count++] = active;
        }
    }
    if (count == 0)
        return;

    LdPanelStyle style = scene->layout.boosters;
    const char *caption = ui->format(ui, PARLOR_PLAIN("Active boosters"));
    float width = ceilf(
        scene->draw->measure(scene->draw, caption, 0, (ParlorTextStyle){12, 700, .capitals = true})
            .x);
    for (int i = 0; i < count; i++)
        width = fmaxf(width, active_width(scene, &actives[i]));
    style.column_width = fminf(width, style.column_width);
    float shown = parlor_ease_out(parlor_progress(ld_time_in(scene, LD_EVENT_BOOSTERS), 0, 0.25f));
    ParlorRect panel = {PARLOR_MARGIN - 12 * (1 - shown), PARLOR_MARGIN,
                        style.column_width + 2 * LD_PANEL_PADDING,
                        LD_PANEL_HEADER + (float)count * style.row_height + 4};
    scene->draw->begin_group(scene->draw, (ParlorGroup){.transparency = 1 - shown});
    ui->panel(ui, panel, 0);
    ui->caption(ui, caption, header_rect(panel));
    for (int i = 0; i < count; i++)
        draw_active(scene, &actives[i], i, parlor_rect_moved(entry_rect(panel, style, i), 0, 2));
    scene->draw->end_group(scene->draw);
}

/* The panel does not tell a value before its die has landed. */
static bool is_in_the_air(const LdScene *scene, int seat, int die)
{
    float time = fminf(ld_time_in(scene, LD_EVENT_ROLL), ld_time_in(scene, LD_EVENT_BOOSTERS));
    if (scene->host->secrets_open)
        return ld_time_in(scene, LD_EVENT_ROLL) < LD_UNCOVER_AT;
    return seat == scene->host->seat && scene->throw.thrown[die] &&
           time < LD_PICK_UP_SECONDS + ld_throw_seconds(&scene->throw);
}

static void draw_hand(LdScene *scene, int seat, ParlorRect row)
{
    ParlorDraw *draw = scene->draw;
    const LdPlayer *player = &scene->shown.players[seat];
    bool own = seat == scene->host->seat || scene->host->secrets_open,
         counting = scene->revealing && ld_time_in(scene, LD_EVENT_REVEAL) >= LD_COUNT_FROM;
    for (int place = 1; place <= LD_FACES + 1; place++) {
        int face = place <= LD_FACES ? place : PARLOR_NULL;
        for (int die = 0; die < player->dice.count; die++) {
            if ((is_in_the_air(scene, seat, die) ? PARLOR_NULL : player->dice.values[die]) != face)
                continue;
            ParlorRect cell = parlor_cut_left(&row, row.height, 5);
            bool matches = counting && ld_die_matches(&scene->shown, face, scene->reveal.bid.face);
            ld_draw_face(draw, face, cell, matches ? LD_TINT_PRESENT : 0);
            const char *mark = NULL;
            if (matches)
                mark = "faces.svg#present";
            else if (!scene->revealing && !own && face != PARLOR_NULL)
                mark = "faces.svg#peeked";
            else if (!scene->revealing && own && ld_is_fogged(player, die + 1))
                mark = "faces.svg#fogged";
            draw->image(draw, mark,
                        (ParlorRect){cell.x + cell.width - 10, cell.y + cell.height - 10, 14, 14},
                        (ParlorImageStyle){0});
        }
    }
}

static void draw_player(LdScene *scene, int seat, ParlorRect entry)
{
    ParlorDraw *draw = scene->draw;
    const LdState *shown = &scene->shown;
    LdPanelStyle style = scene->layout.dice;
    bool in = ld_is_in(shown, seat), acting = !scene->frame->event && !scene->revealing &&
                                              shown->phase == LD_PHASE_BID && shown->turn == seat;
    if (acting)
        draw->box(
            draw, (ParlorRect){entry.x - 8, entry.y, entry.width + 16, entry.height - 2},
            (ParlorBox){0xF2BA4B14, .edge = PARLOR_COLOR_BRASS, .edge_width = 1.5f, .radius = 10});
    parlor_cut_top(&entry, style.compact ? 3 : 5, 0);
    ParlorRect line = parlor_cut_top(&entry, 20, style.compact ? 1 : 4);
    float badge = style.compact ? 16 : 18;
    scene->ui->seat_badge(scene->ui, seat,
                          parlor_rect_centred(parlor_cut_left(&line, badge, 7), badge, badge));
    bool ready = shown->phase == LD_PHASE_BOOST && shown->players[seat].booster != LD_NO_BOOSTER;
    const char *name = scene->host->names[seat],
               *call = scene->ui->format(scene->ui, PARLOR_PLAIN("Your turn"));
    ParlorTextStyle name_style = {style.compact ? 13 : 15, 600,
                                  in ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_DISABLED},
                    call_style = {12, 700, PARLOR_COLOR_BRASS};
    float call_width = parlor_text_width(draw, call, call_style);
    /* At a shared screen the viewer has a name, which matters more. */
    if (acting && seat == scene->host->seat && !scene->host->replay &&
        parlor_text_width(draw, name, name_style) + 2 + call_width <= line.width)
        draw->text(draw, call, parlor_cut_right(&line, call_width, 2), call_style);
    else if (ready || acting)
        draw->image(draw, ready ? "parlor:check" : "parlor:left",
                    parlor_rect_centred(parlor_cut_right(&line, 14, 2), 14, 14),
                    (ParlorImageStyle){ready ? PARLOR_COLOR_GOOD : PARLOR_COLOR_BRASS});
    draw->text(draw, name, line, name_style);
    ParlorRect row = parlor_cut_top(&entry, style.die, 0);
    if (in)
        draw_hand(scene, seat, row);
    else
        draw->text(draw, scene->ui->format(scene->ui, PARLOR_PLAIN("Out")), row,
                   (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_DISABLED});
}

static void draw_dice(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    ParlorRect panel = scene->layout.dice_panel;
    int seats = scene->table.seats,
        first = scene->host->seat == PARLOR_SPECTATOR ? 0 : scene->host->seat;
    ui->panel(ui, panel, 0);
    ui->caption(ui, ui->format(ui, PARLOR_PLAIN("Dice")), header_rect(panel));
    scene->draw->text(
        scene->draw,
        ui->format(ui, PARLOR_MESSAGE("{0} in play", PARLOR_NUMBER(scene->shown.dice_in_play))),
        header_rect(panel), (ParlorTextStyle){12, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    for (int i = 0; i < seats; i++)
        draw_player(scene, (first + i) % seats, entry_rect(panel, scene->layout.dice, i));
}

void ld_draw_panels(LdScene *scene)
{
    draw_boosters(scene);
    draw_dice(scene);
}
