/* The score pad, and the solo game's target. */
#include "scene/scene.h"

enum {
    LEAVES,
    FLOWERS,
    FRUIT,
    PARCHMENTS,
    GOALS,
    TOTAL,
    ROWS
};
enum {
    LABELS_WIDTH = 128, /* with the pad's margins, as is the next */
    ICONS_WIDTH = 68,
    NARROWEST_COLUMN = 36
};

static void fill_column(const BnScene *scene, ParlorScoreRow rows[ROWS], int seat, float width)
{
    BnScore score = scene->shown.players[seat].score;
    const int points[ROWS] = {score.leaves,     score.flowers, score.fruit,
                              score.parchments, score.goals,   score.total};
    for (int row = 0; row < ROWS; row++)
        rows[row].values[seat] = bn_figure(scene, points[row]);
    if (!bn_keeps_secrets(scene, seat))
        return;
    int known = score.total - score.parchments;
    rows[PARCHMENTS].values[seat] = bn_say(scene, PARLOR_PLAIN("?"));
    /* The plus is for the Parchments. */
    rows[TOTAL].values[seat] = width >= (known < 100 ? 36 : 60)
                                   ? bn_say(scene, PARLOR_MESSAGE("{0}+", PARLOR_NUMBER(known)))
                                   : bn_figure(scene, known);
}

void bn_draw_score_pad(BnScene *scene)
{
    static const char *const labels[ROWS] = {N_("Leaves"),    N_("Flowers"), N_("Fruit"),
                                             N_("Parchment"), N_("Goals"),   N_("Total")};
    const ParlorColor ink = 0x6B4E35FF;
    ParlorScoreRow rows[ROWS] = {
        [LEAVES] = {.icon = bn_tile_image(BN_LEAF)},
        [FLOWERS] = {.icon = bn_tile_image(BN_FLOWER)},
        [FRUIT] = {.icon = bn_tile_image(BN_FRUIT)},
        [PARCHMENTS] = {NULL, "icons.svg#parchment", ink},
        [GOALS] = {NULL, "icons.svg#goal", ink},
    };
    int seats = scene->shown.seats;
    /* Where the figures need the room, the pictures stand for the words. */
    float width = scene->layout.pad.width;
    bool worded = width - LABELS_WIDTH >= NARROWEST_COLUMN * (float)seats;
    for (int row = 0; row < ROWS; row++)
        if (worded || row == TOTAL)
            rows[row].label = bn_say(scene, (ParlorMessage){labels[row]});
    for (int seat = 0; seat < seats; seat++)
        fill_column(scene, rows, seat,
                    (width - (worded ? LABELS_WIDTH : ICONS_WIDTH)) / (float)seats);
    scene->ui->score_pad(
        scene->ui, scene->layout.pad,
        &(ParlorScorePad){worded ? bn_say(scene, PARLOR_PLAIN("Score pad")) : NULL,
                          scene->host->names, seats, rows, ROWS,
                          bn_is_watching(scene) ? 0 : parlor_seat_bit(scene->host->seat),
                          scene->frame->winners});
}

static void draw_meter(const BnScene *scene, ParlorRect rect, const char *label, int have, int need)
{
    ParlorDraw *draw = scene->draw;
    ParlorColor color = have >= need ? PARLOR_COLOR_GOOD : PARLOR_COLOR_BRASS;
    ParlorRect bar = parlor_cut_bottom(&rect, 8, 4);
    draw->text(draw, bn_say(scene, (ParlorMessage){label}), rect, (ParlorTextStyle){15, 700});
    draw->text(
        draw, bn_say(scene, PARLOR_MESSAGE("{0} of {1}", PARLOR_NUMBER(have), PARLOR_NUMBER(need))),
        rect, (ParlorTextStyle){15, 700, color, PARLOR_RIGHT});
    draw->box(draw, bar, (ParlorBox){PARLOR_COLOR_PANEL_EDGE, .radius = 4});
    bar.width *= parlor_progress((float)have, 0, (float)need);
    draw->box(draw, bar, (ParlorBox){color, .radius = 4});
}

static ParlorMessage verdict(const BnScene *scene)
{
    const BnState *state = &scene->shown;
    int points = state->target - state->players[0].score.total,
        goals = BN_SOLO_GOALS - state->players[0].claimed.count;
    if (!scene->frame->finished)
        return PARLOR_PLAIN("Reach both before the cards run out. Each turn uses some up.");
    if (points <= 0 && goals <= 0)
        return PARLOR_PLAIN("The tree has reached its target.");
    if (points <= 0)
        return PARLOR_PLURAL("Enough points, but {0} goal short.",
                             "Enough points, but {0} goals short.", PARLOR_NUMBER(goals));
    return PARLOR_PLURAL("{0} point short of the target.", "{0} points short of the target.",
                         PARLOR_NUMBER(points));
}

void bn_draw_target(BnScene *scene)
{
    ParlorDraw *draw = scene->draw;
    const BnState *state = &scene->shown;
    ParlorRect inside =
        parlor_rect_inset(bn_draw_titled_panel(scene, scene->layout.rivals,
                                               bn_say(scene, PARLOR_PLAIN("Target")), NULL),
                          4, 0);
    draw_meter(scene, parlor_cut_top(&inside, 32, 8), N_("Points"), state->players[0].score.total,
               state->target);
    draw_meter(scene, parlor_cut_top(&inside, 32, 10), N_("Goals"), state->players[0].claimed.count,
               BN_SOLO_GOALS);
    const char *words = bn_say(scene, verdict(scene));
    const ParlorTextStyle style =
        scene->frame->finished ? (ParlorTextStyle){17, 700, .wrap = true}
                               : (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, .wrap = true};
    float height = draw->measure(draw, words, inside.width, style).y;
    if (height <= inside.height)
        draw->text(draw, words, parlor_cut_top(&inside, height, PARLOR_GAP), style);
    if (inside.height > 60 && !scene->frame->finished)
        scene->ui->log(scene->ui, "recent", inside, scene->frame->log, scene->frame->log_count);
}
