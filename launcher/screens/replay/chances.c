#include "screens/replay/chances.h"

#include <pthread.h>

#include "base/clock.h"
#include "base/language.h"
#include "bots/review.h"

enum {
    FIRST_ROUNDS = 6, /* before anything is drawn */
    MOST_ROUNDS = 600,
    BADGE = 22
};
static const double MOST_SECONDS = 45, REFRESH_SECONDS = 0.5;

struct ParlorChances {
    const ParlorMatch *match;
    ParlorWorker *worker;
    ParlorJob job;
    atomic_bool cancelled;
    pthread_mutex_t lock;
    ParlorVerdict latest; /* under the lock */
    ParlorVerdict shown;
};

static void work(void *context)
{
    ParlorChances *chances = context;
    ParlorReview *review = parlor_review_create(chances->match, &chances->cancelled);
    double end = parlor_thread_cpu_time() + MOST_SECONDS;
    for (int round = 1; round <= MOST_ROUNDS && !atomic_load(&chances->cancelled); round++) {
        parlor_review_round(review);
        bool last = parlor_thread_cpu_time() > end;
        pthread_mutex_lock(&chances->lock);
        if (round >= FIRST_ROUNDS || last)
            parlor_review_verdict(review, &chances->latest);
        pthread_mutex_unlock(&chances->lock);
        if (last)
            break;
        if (round == FIRST_ROUNDS)
            parlor_review_find_doubts(review);
    }
    parlor_review_destroy(review);
}

ParlorChances *parlor_chances_create(const ParlorMatch *match)
{
    ParlorChances *chances = g_new0(ParlorChances, 1);
    chances->match = match;
    pthread_mutex_init(&chances->lock, NULL);
    chances->worker = parlor_worker_create((ParlorWaker){0});
    parlor_worker_submit(chances->worker, &chances->job, work, chances);
    return chances;
}

void parlor_chances_destroy(ParlorChances *chances)
{
    if (!chances)
        return;
    atomic_store(&chances->cancelled, true);
    parlor_worker_destroy(chances->worker);
    pthread_mutex_destroy(&chances->lock);
    g_free(chances);
}

static ParlorVec2 place_of(const ParlorReel *reel, ParlorRect plot, int tick, float chance)
{
    const ParlorPlayback *playback = reel->playback;
    float along =
        (float)(tick - playback->first) / (float)MAX(1, playback->length - playback->first);
    return (ParlorVec2){plot.x + plot.width * along, plot.y + plot.height * (1 - chance)};
}

static const ParlorOdds *odds_at(const ParlorVerdict *verdict, int tick)
{
    int index = verdict->odds_count - 1;
    while (index > 0 && verdict->odds[index].tick > tick)
        index--;
    return &verdict->odds[index];
}

static void draw_lines(const ParlorVerdict *verdict, const ParlorReel *reel, ParlorRect plot)
{
    ParlorDraw *draw = reel->display->draw;
    draw->box(draw, (ParlorRect){plot.x, plot.y + plot.height / 2, plot.width, 1},
              (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    draw->box(draw,
              (ParlorRect){place_of(reel, plot, reel->playback->tick, 0).x - 0.5f, plot.y - 4, 1,
                           plot.height + 8},
              (ParlorBox){PARLOR_COLOR_TEXT_SOFT});
    for (int seat = reel->match->record->seat_count; seat-- > 0;)
        for (const ParlorOdds *odds = verdict->odds + 1; odds < verdict->odds + verdict->odds_count;
             odds++)
            draw->line(draw, place_of(reel, plot, odds[-1].tick, odds[-1].of[seat]),
                       place_of(reel, plot, odds->tick, odds->of[seat]), 2,
                       parlor_seat_color(seat));
}

static const char *tell_slip(const ParlorReel *reel, const ParlorSlip *slip)
{
    ParlorUi *ui = reel->display->ui;
    g_auto(ParlorNames) names = parlor_record_names(reel->match->record);
    return ui->format(ui,
                      PARLOR_MESSAGE("{0}: “{1}” cost {2} %. Better: “{3}”",
                                     PARLOR_TEXT(names.of[slip->seat]), PARLOR_TEXT(slip->played),
                                     PARLOR_NUMBER((int)roundf(100 * slip->loss)),
                                     PARLOR_TEXT(slip->better)));
}

/* Returns the one that is pointed at, or else the one that the replay has come to; or NULL. */
static const ParlorSlip *draw_slips(const ParlorVerdict *verdict, ParlorReel *reel, ParlorRect plot)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    const ParlorSlip *pointed = NULL, *reached = NULL;
    ParlorRect taken[PARLOR_MOST_SLIPS];
    for (int i = 0; i < verdict->slip_count; i++) {
        const ParlorSlip *slip = &verdict->slips[i];
        taken[i] = parlor_rect_around(
            place_of(reel, plot, slip->tick,
                     parlor_clamp(odds_at(verdict, slip->tick)->of[slip->seat], 0.1f, 0.9f)),
            BADGE, BADGE);
        bool free = true;
        for (int worse = 0; worse < i; worse++)
            free &= !parlor_rects_overlap(taken[i], taken[worse]);
        reached = slip->tick == reel->playback->tick ? slip : reached;
        if (!free)
            continue;
        ParlorTouch touch = ui->touch(ui, ui->id(ui, "slip", slip->tick), taken[i], 0);
        draw->box(draw, taken[i],
                  (ParlorBox){parlor_seat_color(slip->seat), .edge = PARLOR_COLOR_ROOM,
                              .edge_width = 2, .radius = BADGE / 2.0f});
        draw->image(draw, "parlor:warning", parlor_rect_inset(taken[i], 5, 5),
                    (ParlorImageStyle){PARLOR_COLOR_INK});
        if (touch.focused)
            ui->focus_ring(ui, taken[i], BADGE / 2.0f);
        pointed = touch.focused || touch.hover > 0.5f ? slip : pointed;
        if (touch.clicked) {
            reel->playing = false;
            parlor_reel_seek(reel, slip->tick);
        }
    }
    return pointed ? pointed : reached;
}

/* The leaders at this point, as many as fit. */
static void draw_legend(const ParlorOdds *odds, const ParlorReel *reel, ParlorRect rect)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    for (ParlorSeats left = parlor_seat_bit(reel->match->record->seat_count) - 1;
         left && rect.height >= 20;) {
        int best = parlor_seats_first(left);
        for (ParlorSeats rest = left; rest; rest &= rest - 1)
            best = odds->of[parlor_seats_first(rest)] > odds->of[best] ? parlor_seats_first(rest)
                                                                       : best;
        left &= ~parlor_seat_bit(best);
        ParlorRect row = parlor_cut_top(&rect, 20, 2);
        ui->seat_badge(ui, best, parlor_rect_centred(parlor_cut_left(&row, 16, 2), 16, 16));
        draw->text(draw,
                   ui->format(ui, PARLOR_MESSAGE("{0} %",
                                                 PARLOR_NUMBER((int)roundf(100 * odds->of[best])))),
                   row, (ParlorTextStyle){13, 600, .align = PARLOR_RIGHT});
    }
}

void parlor_chances_draw(ParlorChances *chances, ParlorReel *reel, ParlorRect plot,
                         ParlorRect legend)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    const ParlorVerdict *verdict = &chances->shown;
    bool working = parlor_job_busy(&chances->job);
    if (working)
        ui->redraw_in(ui, (float)REFRESH_SECONDS);
    pthread_mutex_lock(&chances->lock);
    chances->shown = chances->latest;
    pthread_mutex_unlock(&chances->lock);

    ParlorRect head = parlor_cut_top(&plot, 28, 6);
    parlor_cut_top(&legend, 28, 2);
    parlor_cut_bottom(&plot, 4, 0);
    const ParlorTextStyle caption = {12, 700, PARLOR_COLOR_TEXT_SOFT, .capitals = true};
    const char *title = _("Chance of winning");
    draw->text(draw, title,
               parlor_cut_left(&head, ceilf(draw->measure(draw, title, 0, caption).x) + 2, 16),
               caption);
    draw->box(draw, parlor_rect_inset(plot, -8, -4), (ParlorBox){PARLOR_COLOR_ROOM, .radius = 8});
    const ParlorSlip *slip = NULL;
    if (verdict->rounds > 0) {
        draw_lines(verdict, reel, plot);
        slip = draw_slips(verdict, reel, plot);
        draw_legend(odds_at(verdict, reel->playback->tick), reel, legend);
    }
    draw->text(draw,
               slip                  ? tell_slip(reel, slip)
               : working             ? _("Bots are playing on from every turn…")
               : verdict->slip_count ? _("The marks are the moves that lost most.")
                                     : _("No move clearly lost anything."),
               head, (ParlorTextStyle){13, 500, slip ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_SOFT});
}
