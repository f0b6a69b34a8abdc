#include "screens/replay/timeline.h"

enum {
    KNOB = PARLOR_TIMELINE_KNOB,
    TRACK_ROOM = 26,
    SNAP = 6, /* how near a click must come to a mark */
    SECONDS_A_STEP = 5
};

static float x_of(const ParlorReel *reel, ParlorRect track, int tick)
{
    const ParlorPlayback *playback = reel->playback;
    return track.x + track.width * (float)(tick - playback->first) /
                         (float)MAX(1, playback->length - playback->first);
}

static int tick_at(const ParlorReel *reel, ParlorRect track, float x)
{
    const ParlorPlayback *playback = reel->playback;
    double share = parlor_progress(x, track.x, track.width);
    return playback->first + (int)round(share * (playback->length - playback->first));
}

static const ParlorMilestone *mark_near(const ParlorReel *reel, ParlorRect track, float x)
{
    const ParlorMilestone *nearest = NULL;
    float least = SNAP;
    for (guint i = 0; i < reel->marks->len; i++) {
        const ParlorMilestone *mark = &g_array_index(reel->marks, ParlorMilestone, i);
        float distance = fabsf(x_of(reel, track, mark->tick) - x);
        nearest = distance < least ? mark : nearest;
        least = fminf(least, distance);
    }
    return nearest;
}

const char *parlor_tell_position(const ParlorReel *reel, int tick)
{
    int steps = tick - reel->playback->first, seconds = steps / MAX(1, reel->tick_rate);
    g_autofree char *text = reel->tick_rate ? g_strdup_printf("%d:%02d", seconds / 60, seconds % 60)
                                            : g_strdup_printf("%d", steps);
    return reel->display->ui->keep(reel->display->ui, text);
}

/* Somebody's mark wears their badge or their team's; any other is a notch. */
static void draw_mark(const ParlorReel *reel, const ParlorMilestone *mark, ParlorVec2 place)
{
    ParlorDraw *draw = reel->display->draw;
    const ParlorGame *game = reel->match->play->game;
    int teams = parlor_team_count(game);
    if (mark->seat == PARLOR_SPECTATOR) {
        draw->box(draw, parlor_rect_around(place, 4, 14),
                  (ParlorBox){PARLOR_COLOR_TEXT_SOFT, .edge = PARLOR_COLOR_PANEL, .radius = 2});
        return;
    }
    const ParlorTeam *team = teams ? &game->plugin.teams[mark->seat % teams] : NULL;
    draw->box(draw, parlor_rect_around(place, 20, 20),
              (ParlorBox){team ? team->color : parlor_seat_color(mark->seat),
                          .edge = PARLOR_COLOR_PANEL, .edge_width = 2, .radius = 10});
    parlor_canvas_use_assets(reel->display->canvas, game->assets);
    draw->image(draw, team ? team->icon : parlor_seat_icon(mark->seat),
                parlor_rect_around(place, 11, 11), (ParlorImageStyle){PARLOR_COLOR_INK});
    parlor_canvas_use_assets(reel->display->canvas, NULL);
}

static void draw_track(const ParlorReel *reel, ParlorRect track, ParlorTouch touch)
{
    ParlorDraw *draw = reel->display->draw;
    ParlorVec2 at = {x_of(reel, track, reel->playback->tick), parlor_rect_centre(track).y};
    draw->box(draw, track, (ParlorBox){PARLOR_COLOR_CONTROL_EDGE, .radius = 3});
    draw->box(draw, (ParlorRect){track.x, track.y, at.x - track.x, track.height},
              (ParlorBox){PARLOR_COLOR_BRASS, .radius = 3});
    float drawn_to = -INFINITY;
    for (guint i = 0; i < reel->marks->len; i++) {
        const ParlorMilestone *mark = &g_array_index(reel->marks, ParlorMilestone, i);
        float x = roundf(x_of(reel, track, mark->tick));
        if (x - drawn_to < SNAP)
            continue;
        draw_mark(reel, mark, (ParlorVec2){x, at.y});
        drawn_to = x;
    }
    ParlorRect knob = parlor_rect_around(at, KNOB, KNOB);
    draw->box(draw, knob,
              (ParlorBox){parlor_blend(PARLOR_COLOR_TEXT, PARLOR_COLOR_WHITE, touch.hover),
                          .edge = PARLOR_COLOR_BRASS, .edge_width = 2, .radius = KNOB / 2.0f});
    if (touch.focused)
        reel->display->ui->focus_ring(reel->display->ui, parlor_rect_inset(knob, 1, 1),
                                      KNOB / 2.0f);
}

/* What a click would go to. */
static void draw_bubble(const ParlorReel *reel, const char *text, ParlorVec2 tip)
{
    ParlorDraw *draw = reel->display->draw;
    const ParlorTextStyle style = {13, 600, PARLOR_COLOR_INK, PARLOR_CENTRE};
    float room = reel->display->area.width - 2 * PARLOR_MARGIN,
          width = fminf(room, ceilf(draw->measure(draw, text, 0, style).x) + 20);
    ParlorRect bubble = {
        roundf(parlor_clamp(tip.x - width / 2, PARLOR_MARGIN, PARLOR_MARGIN + room - width)),
        tip.y - 26, width, 26};
    draw->box(draw, bubble, (ParlorBox){PARLOR_COLOR_PAPER, .radius = 8});
    draw->text(draw, text, bubble, style);
}

static void take_pointer(ParlorReplayTimeline *timeline, ParlorReel *reel, ParlorRect track,
                         bool held)
{
    const ParlorInput *input = reel->display->ui->input(reel->display->ui);
    float x = input->pointer.x;
    if (held && !timeline->dragged) {
        const ParlorMilestone *mark = mark_near(reel, track, x);
        parlor_reel_seek(reel, mark ? mark->from : tick_at(reel, track, x));
        *timeline = (ParlorReplayTimeline){true, x};
    } else if (timeline->dragged && x != timeline->dragged_x && input->pointer.y >= 0) {
        parlor_reel_seek(reel, tick_at(reel, track, x));
        timeline->dragged_x = x;
    }
    timeline->dragged &= !input->released;
}

static void take_keys(ParlorReel *reel)
{
    ParlorUi *ui = reel->display->ui;
    int direction =
        ui->take_command(ui, PARLOR_COMMAND_RIGHT) - ui->take_command(ui, PARLOR_COMMAND_LEFT);
    if (direction && reel->tick_rate)
        parlor_reel_seek(reel, reel->playback->tick + direction * SECONDS_A_STEP * reel->tick_rate);
    else if (direction)
        parlor_reel_step(reel, direction);
}

void parlor_timeline_draw(ParlorReplayTimeline *timeline, ParlorReel *reel, ParlorRect rect)
{
    ParlorUi *ui = reel->display->ui;
    const ParlorInput *input = ui->input(ui);
    ParlorRect lane = rect, track = parlor_rect_centred(parlor_cut_bottom(&lane, TRACK_ROOM, 0),
                                                        rect.width - KNOB, 6);
    ParlorTouch touch = ui->touch(ui, PARLOR_TIMELINE_ID, rect, PARLOR_TOUCH_DEFAULT);
    take_pointer(timeline, reel, track, touch.held);
    if (touch.focused)
        take_keys(reel);
    if (touch.focused && touch.clicked)
        parlor_reel_toggle(reel);
    draw_track(reel, track, touch);
    if (input->device != PARLOR_MOUSE || timeline->dragged ||
        !parlor_rect_has(rect, input->pointer))
        return;
    const ParlorMilestone *mark = mark_near(reel, track, input->pointer.x);
    draw_bubble(reel,
                mark ? mark->label
                     : parlor_tell_position(reel, tick_at(reel, track, input->pointer.x)),
                (ParlorVec2){input->pointer.x, rect.y - 8});
}
