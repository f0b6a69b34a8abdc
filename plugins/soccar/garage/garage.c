#include "garage/garage.h"

#include <stdlib.h>

#include "models/car.h"
#include "models/stadium.h"
#include "teams.h"

enum {
    PANEL_WIDTH = 420,
    PADDING = 16,
    ROWS = SC_SLOTS + 2,
    BESIDE_ROWS = 2 * PADDING + 50, /* in the panel's height */
    FULL_HEIGHT = ROWS * 52 + BESIDE_ROWS,
    TITLE_HEIGHT = 72 /* the host shades the top of the page */
};
static const ParlorVec3 STAND = {0, 0, 6};

/* The side of the car from which each slot is best seen, in radians from its nose. */
static const float best_angles[SC_SLOTS] = {0.75f, 0.75f, 0.45f, 1.35f, 2.2f, 0.9f, 2.4f};

static const char *const look_keys[] = {PARLOR_LOOK_KEY, PARLOR_SECOND_LOOK_KEY};

typedef struct Garage {
    ParlorHost *host;
    ScStadium stadium;
    ScCarModel car_model;
    ParlorMesh turntable;
    ScLook look;
    int player; /* whose car it is: the second has it on a split screen */
    int team;
    ScSlot slot; /* the last one that was changed */
    float angle;
    float grabbed_at; /* the pointer's x while it turns the car, or NAN */
} Garage;

void *sc_garage_create(ParlorHost *host)
{
    Garage *garage = calloc(1, sizeof *garage);
    if (!garage)
        return NULL;
    garage->host = host;
    garage->look = sc_look_read(host->load(host, PARLOR_LOOK_KEY));
    garage->angle = best_angles[SC_PAINT];
    garage->grabbed_at = NAN;
    sc_stadium_build(&garage->stadium, host->draw);
    garage->car_model = sc_car_model_build(host->draw);
    static const ParlorProfilePoint turntable[] = {
        {118, 0, 0x1A171EFF}, {115, 5, 0xF2BA4BFF}, {111, 6, 0x4A4050FF}, {0, 6}};
    ParlorBuilder builder = {0};
    PARLOR_ADD_TURNED(&builder, ((ParlorVec3){STAND.x, STAND.y, 0}), PARLOR_Z_AXIS, turntable, 64);
    garage->turntable = parlor_finish_mesh(&builder, host->draw);
    return garage;
}

void sc_garage_destroy(void *page)
{
    Garage *garage = page;
    ParlorDraw *draw = garage->host->draw;
    draw->destroy_mesh(draw, garage->turntable);
    sc_car_model_destroy(&garage->car_model, draw);
    sc_stadium_destroy(&garage->stadium, draw);
    free(garage);
}

static void turn_by_hand(Garage *garage, ParlorRect stage)
{
    ParlorUi *ui = garage->host->ui;
    const ParlorInput *input = ui->input(ui);
    if (!isnan(garage->grabbed_at))
        garage->angle -= (input->pointer.x - garage->grabbed_at) / 120;
    bool grabbing = (input->pressed && parlor_rect_has(stage, input->pointer)) ||
                    (!isnan(garage->grabbed_at) && !input->released);
    garage->grabbed_at = grabbing ? input->pointer.x : NAN;
    garage->angle += PARLOR_PI / 4 *
                     (float)(ui->take_command(ui, PARLOR_COMMAND_LESS) -
                             ui->take_command(ui, PARLOR_COMMAND_MORE));
}

static void draw_preview(Garage *garage, ParlorRect stage)
{
    ParlorDraw *draw = garage->host->draw;
    ParlorUi *ui = garage->host->ui;
    float angle = ui->ease(ui, "angle", garage->angle - 1.5f, garage->angle,
                           isnan(garage->grabbed_at) ? 0.6f : 0.05f);
    ScCarPose car = sc_parked_car(STAND, -PARLOR_PI / 2 - angle);
    car.flame = ui->ease(ui, "flame", 0, garage->slot == SC_FLAME, 0.3f);
    ParlorCamera camera = {{0, STAND.y - 330, 88},
                           {0, STAND.y, 48},
                           parlor_rect_centre(stage),
                           fminf(stage.width * 1.15f, stage.height * 1.5f),
                           15,
                           40000};
    ParlorLight light = {{-0.5f, -0.6f, 1}, 0x8C8474FF, 0x9492A2FF, STAND, 250, 500,
                         .bloom = 0.35f};
    draw->look(draw, &camera, &light);
    sc_draw_car(draw, &garage->car_model, &garage->look, garage->team, &car);
    draw->meshes(draw, garage->turntable, (ParlorMaterial){.gloss = 0.2f, .no_shadow = true},
                 &(ParlorInstance){0}, 1);
    sc_draw_stadium(&garage->stadium, draw);
    draw->sprites(draw,
                  &(ParlorSprite){{STAND.x, STAND.y, 6.5f},
                                  92,
                                  0.4f,
                                  draw->casts_shadows ? 0x08060C50 : 0x08060CA0,
                                  true},
                  1);
    sc_draw_car_lights(draw, &garage->look, &car);
    draw->end_layer(draw);
}

static void keep(Garage *garage, ScSlot shown)
{
    char text[PARLOR_LOOK_TEXT];
    sc_look_write(&garage->look, text);
    garage->host->save(garage->host, look_keys[garage->player], text);
    if (shown != garage->slot)
        garage->angle += remainderf(best_angles[shown] - garage->angle, 2 * PARLOR_PI);
    garage->slot = shown;
}

static ParlorRect draw_label(const Garage *garage, const char *icon, const char *label,
                             ParlorRect row)
{
    ParlorDraw *draw = garage->host->draw;
    ParlorUi *ui = garage->host->ui;
    row = parlor_rect_centred(row, row.width, 38);
    ui->icon_tile(ui, icon, parlor_cut_left(&row, 38, PARLOR_GAP), PARLOR_COLOR_BRASS);
    ParlorRect control = parlor_cut_right(&row, 236, 8);
    draw->text(draw, ui->format(ui, PARLOR_PLAIN(label)), row, (ParlorTextStyle){15, 600});
    return control;
}

static void draw_slot(Garage *garage, ScSlot slot, ParlorRect row)
{
    ParlorDraw *draw = garage->host->draw;
    ParlorUi *ui = garage->host->ui;
    const ScSlotInfo *info = &sc_slots[slot];
    ParlorRect control = draw_label(garage, info->icon, info->label, row);
    int count = sc_item_count(slot), *item = &garage->look.items[slot];
    int step = -ui->button(ui, ui->id(ui, info->name, 0), parlor_cut_left(&control, 38, 8),
                           (ParlorButton){.icon = "parlor:left"});
    step += ui->button(
        ui, ui->id(ui, info->name, 1), parlor_cut_right(&control, 38, 8),
        (ParlorButton){.icon = "parlor:right", .flags = slot == 0 ? PARLOR_TOUCH_DEFAULT : 0});
    if (step) {
        *item = (*item + count + step) % count;
        keep(garage, slot);
    }
    ParlorRect dots =
        parlor_rect_centred(parlor_cut_bottom(&control, 10, 0), (float)count * 14 - 4, 5);
    for (int i = 0; i < count; i++) {
        ParlorColor own = info->items[i].colors[slot == SC_PAINT ? garage->team : 0];
        ParlorRect dot =
            parlor_rect_inset(parlor_cut_left(&dots, 10, 4), 0, i == *item ? -2.5f : 0);
        draw->box(draw, dot,
                  (ParlorBox){own          ? own
                              : i == *item ? PARLOR_COLOR_BRASS
                                           : PARLOR_COLOR_CONTROL_EDGE,
                              .radius = 5});
    }
    draw->text(draw, ui->format(ui, PARLOR_PLAIN(info->items[*item].label)), control,
               (ParlorTextStyle){15, 700, .align = PARLOR_CENTRE});
}

static void draw_player_choice(Garage *garage, ParlorRect row)
{
    ParlorHost *host = garage->host;
    ParlorUi *ui = host->ui;
    const char *players[PARLOR_COUNT(look_keys)];
    for (int i = 0; i < PARLOR_COUNT(players); i++)
        players[i] = ui->format(ui, PARLOR_MESSAGE("Player {0}", PARLOR_NUMBER(i + 1)));
    if (ui->choice(ui, "player", draw_label(garage, "icons.svg#garage", N_("Car of"), row),
                   &garage->player, players, PARLOR_COUNT(players)))
        garage->look = sc_look_read(host->load(host, look_keys[garage->player]));
}

static void draw_panel(Garage *garage, ParlorRect panel)
{
    ParlorUi *ui = garage->host->ui;
    ui->panel(ui, panel, 0);
    const float row_height = floorf((panel.height - BESIDE_ROWS) / ROWS);
    ParlorRect rows = parlor_rect_inset(panel, PADDING, PADDING);
    draw_player_choice(garage, parlor_cut_top(&rows, row_height, 0));
    for (ScSlot slot = 0; slot < SC_SLOTS; slot++)
        draw_slot(garage, slot, parlor_cut_top(&rows, row_height, 0));
    const char *teams[] = {ui->format(ui, PARLOR_PLAIN(sc_teams[0].name)),
                           ui->format(ui, PARLOR_PLAIN(sc_teams[1].name))};
    ui->choice(
        ui, "team",
        draw_label(garage, "icons.svg#car", N_("Show as"), parlor_cut_top(&rows, row_height, 8)),
        &garage->team, teams, PARLOR_COUNT(teams));
    ParlorButton surprise = {ui->format(ui, PARLOR_PLAIN("Surprise me")), "icons.svg#finish"};
    if (ui->button(ui, "surprise",
                   parlor_cut_right(&rows, ui->button_width(ui, surprise), PARLOR_GAP), surprise)) {
        garage->look = sc_look_drawn(garage->host->chance);
        keep(garage, garage->slot);
    }
    garage->host->draw->text(
        garage->host->draw,
        ui->format(ui, PARLOR_PLAIN("Saved as you choose. Drag the car to turn it.")),
        parlor_rect_moved(rows, 0, 4),
        (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT, .wrap = true});
}

void sc_garage_draw(void *page, ParlorRect area)
{
    Garage *garage = page;
    ParlorRect stage = area;
    ParlorRect side = area.width > area.height
                          ? parlor_cut_right(&stage, PANEL_WIDTH + 4 * PARLOR_MARGIN, 0)
                          : parlor_cut_bottom(&stage, FULL_HEIGHT + 2 * PARLOR_MARGIN, 0);
    turn_by_hand(garage, stage);
    draw_preview(garage, stage);
    ParlorRect panel =
        parlor_rect_centred(side, PANEL_WIDTH, fminf(FULL_HEIGHT, area.height - TITLE_HEIGHT - 8));
    panel.y = fmaxf(panel.y, area.y + TITLE_HEIGHT);
    draw_panel(garage, panel);
}
