#include "bots/review.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "base/words.h"
#include "bots/types.h"
#include "match/playback.h"
#include "match/telling.h"

enum {
    MOST_DOUBTS = 400,
    LEAST_GAMES = 24, /* before a doubt is judged */
    MOST_MOVES = 5000 /* of one game that is played on */
};
static const double ADVICE_SECONDS = 0.01, LEAST_LOSS = 0.03;
/* In standard errors. Hundreds of moves are tried, so a loss must be well clear of chance. */
static const double PROOF = 3, DISMISSAL = 1.5;

typedef struct Point {
    int tick;
    void *state;
    double shares[PARLOR_MAX_SEATS]; /* sums */
} Point;

typedef struct Doubt {
    int tick, seat;
    void *view;
    ParlorAction played, better;
    int games;
    double loss, squares; /* sums */
} Doubt;

struct ParlorReview {
    const ParlorMatch *match;
    const ParlorGame *game;
    const atomic_bool *cancelled;
    ParlorChance chance;
    GArray *points, *doubts;
    int rounds;
    void *state, *view; /* scratch */
};

typedef struct Question {
    ParlorTurn turn;
    double deadline;
} Question;

bool parlor_may_review(const ParlorMatch *match)
{
    return !parlor_game_is_realtime(match->play->game) && match->record->seat_count > 1;
}

static void add_point(ParlorReview *review, const ParlorPlayback *playback)
{
    Point point = {playback->tick,
                   g_memdup2(playback->play->state, review->game->rules.state_bytes)};
    g_array_append_val(review->points, point);
}

ParlorReview *parlor_review_create(const ParlorMatch *match, const atomic_bool *cancelled)
{
    const ParlorGame *game = match->play->game;
    ParlorReview *review = g_new(ParlorReview, 1);
    *review = (ParlorReview){match,
                             game,
                             cancelled,
                             parlor_seed_fast_chance(&match->play->seed, "review", 0),
                             g_array_new(FALSE, FALSE, sizeof(Point)),
                             g_array_new(FALSE, FALSE, sizeof(Doubt)),
                             .state = g_malloc(game->rules.state_bytes),
                             .view = g_malloc(game->rules.state_bytes)};
    ParlorPlayback *playback = parlor_playback_create(match);
    int spacing = (playback->length - playback->first) / PARLOR_MOST_ODDS + 1;
    for (int due = playback->first; playback->tick < playback->length;) {
        if (playback->tick >= due && !playback->mid_turn) {
            add_point(review, playback);
            due = playback->tick + spacing;
        }
        if (!parlor_playback_step(playback))
            break;
    }
    parlor_playback_destroy(playback);
    return review;
}

void parlor_review_destroy(ParlorReview *review)
{
    for (guint i = 0; i < review->points->len; i++)
        g_free(g_array_index(review->points, Point, i).state);
    for (guint i = 0; i < review->doubts->len; i++)
        g_free(g_array_index(review->doubts, Doubt, i).view);
    g_array_unref(review->points);
    g_array_unref(review->doubts);
    g_free(review->state);
    g_free(review->view);
    g_free(review);
}

static bool is_late(const ParlorTurn *turn)
{
    return parlor_now() >= ((const Question *)turn)->deadline;
}

static void *seat_bot(const ParlorReview *review, const ParlorBotType *type, int seat)
{
    ParlorBotSetup setup = {sizeof setup, seat, &review->game->rules, &review->match->play->setup,
                            review->game->assets};
    return type->create ? type->create(&setup) : NULL;
}

static void unseat_bot(const ParlorBotType *type, void *bot)
{
    if (bot && type->destroy)
        type->destroy(bot);
}

/* The bot gets no history, as in a position that was set. */
static ParlorAction ask(const ParlorReview *review, const ParlorBotType *type, void *bot,
                        Question question)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorTurn *turn = &question.turn;
    turn->size = sizeof *turn;
    turn->legal = legal;
    turn->legal_count = review->game->rules.legal(turn->view, turn->seat, legal);
    turn->threads = 1;
    turn->must_stop = is_late;
    ParlorAction action = turn->legal_count > 1 ? type->think(bot, turn) : legal[0];
    return parlor_action_index(legal, turn->legal_count, action) < 0 ? legal[0] : action;
}

/* Plays `state` to its end, and returns the winners. */
static ParlorSeats play_on(ParlorReview *review, ParlorChance *chance)
{
    const ParlorTurnRules *rules = &review->game->rules;
    const ParlorBotType *type = parlor_usual_bot(review->game);
    int seats = review->match->record->seat_count;
    type = type == &parlor_search_bot ? &parlor_random_bot : type;
    void *bots[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < seats; seat++)
        bots[seat] = seat_bot(review, type, seat);
    for (int move = 0;
         move < MOST_MOVES && rules->to_act(review->state) && !atomic_load(review->cancelled);
         move++) {
        int seat = parlor_seats_first(rules->to_act(review->state));
        parlor_game_view(review->game, review->state, seat, review->view);
        Question question = {{.seat = seat, .view = review->view, .chance = chance}};
        rules->apply(review->state, seat, ask(review, type, bots[seat], question), chance, NULL);
    }
    for (int seat = 0; seat < seats; seat++)
        unseat_bot(type, bots[seat]);
    return rules->to_act(review->state)
               ? parlor_rules_leaders(rules, review->state, parlor_all_seats(seats))
               : parlor_rules_winners(rules, review->state, seats);
}

static double share_of(ParlorSeats winners, int seat)
{
    return parlor_seats_have(winners, seat) ? 1.0 / parlor_seats_count(winners) : 0;
}

static void deal_unseen(ParlorReview *review, int seat, ParlorChance *chance)
{
    if (review->game->rules.sample)
        review->game->rules.sample(review->state, seat, chance);
}

/* The seats take turns to lend their knowledge, so no game knows the order of a deck. All points
   start from the same chance, which keeps the line from jittering. */
static void play_from(ParlorReview *review, Point *point, ParlorChance chance)
{
    int seats = review->match->record->seat_count, knower = review->rounds % seats;
    const ParlorTurnRules *rules = &review->game->rules;
    for (int i = 1; i < seats && rules->is_out && rules->is_out(point->state, knower); i++)
        knower = (knower + 1) % seats;
    parlor_game_view(review->game, point->state, knower, review->state);
    deal_unseen(review, knower, &chance);
    ParlorSeats winners = play_on(review, &chance);
    for (int seat = 0; seat < seats; seat++)
        point->shares[seat] += share_of(winners, seat);
}

static double share_after(ParlorReview *review, const Doubt *doubt, ParlorAction action,
                          ParlorChance chance)
{
    memcpy(review->state, doubt->view, review->game->rules.state_bytes);
    deal_unseen(review, doubt->seat, &chance);
    review->game->rules.apply(review->state, doubt->seat, action, &chance, NULL);
    return share_of(play_on(review, &chance), doubt->seat);
}

/* Its mean loss, plus so many standard errors. One made-up game keeps those from being 0. */
static double loss_bound(const Doubt *doubt, double errors)
{
    double mean = doubt->loss / doubt->games;
    return mean +
           errors * sqrt((doubt->squares + 1 - mean * doubt->loss) / doubt->games / doubt->games);
}

void parlor_review_round(ParlorReview *review)
{
    ParlorChance chance =
        parlor_seed_fast_chance(&review->match->play->seed, "review", 1 + (uint64_t)review->rounds);
    for (guint i = 0; i < review->points->len; i++)
        play_from(review, &g_array_index(review->points, Point, i), chance);
    for (guint i = 0; i < review->doubts->len; i++) {
        Doubt *doubt = &g_array_index(review->doubts, Doubt, i);
        if (doubt->games >= LEAST_GAMES && loss_bound(doubt, DISMISSAL) < LEAST_LOSS)
            continue;
        double loss = share_after(review, doubt, doubt->better, chance) -
                      share_after(review, doubt, doubt->played, chance);
        doubt->games++;
        doubt->loss += loss;
        doubt->squares += loss * loss;
    }
    review->rounds++;
}

static void question_step(ParlorReview *review, const ParlorPlayback *playback)
{
    const ParlorMove *move =
        &g_array_index(review->match->record->moves, ParlorMove, playback->tick);
    const ParlorBotType *type = parlor_best_bot(review->game);
    Doubt doubt = {playback->tick, move->seat};
    ParlorError error;
    parlor_game_view(review->game, playback->play->state, doubt.seat, review->view);
    if (!parlor_game_read_action(review->game, review->view, doubt.seat, move->action,
                                 &doubt.played, &error))
        return;
    void *bot = seat_bot(review, type, doubt.seat);
    doubt.better =
        ask(review, type, bot,
            (Question){{.seat = doubt.seat, .view = review->view, .chance = &review->chance},
                       parlor_now() + ADVICE_SECONDS});
    unseat_bot(type, bot);
    if (doubt.better == doubt.played)
        return;
    doubt.view = g_memdup2(review->view, review->game->rules.state_bytes);
    g_array_append_val(review->doubts, doubt);
}

void parlor_review_find_doubts(ParlorReview *review)
{
    ParlorPlayback *playback = parlor_playback_create(review->match);
    for (bool more = playback->tick < playback->length;
         more && review->doubts->len < MOST_DOUBTS && !atomic_load(review->cancelled);
         more = parlor_playback_step(playback) && playback->tick < playback->length)
        question_step(review, playback);
    parlor_playback_destroy(playback);
}

static void tell(const ParlorReview *review, const Doubt *doubt, ParlorAction action,
                 char text[PARLOR_SLIP_TEXT])
{
    g_autofree char *told = parlor_tell_steps(review->match, doubt->view, doubt->seat, &action, 1);
    parlor_copy_text(text, told, PARLOR_SLIP_TEXT);
}

static void add_slip(const ParlorReview *review, const Doubt *doubt, ParlorVerdict *verdict)
{
    ParlorSlip slip = {doubt->tick, doubt->seat, (float)loss_bound(doubt, 0)};
    int place = verdict->slip_count;
    while (place > 0 && verdict->slips[place - 1].loss < slip.loss)
        place--;
    if (place == PARLOR_MOST_SLIPS)
        return;
    tell(review, doubt, doubt->played, slip.played);
    tell(review, doubt, doubt->better, slip.better);
    verdict->slip_count = MIN(verdict->slip_count + 1, PARLOR_MOST_SLIPS);
    for (int i = verdict->slip_count - 1; i > place; i--)
        verdict->slips[i] = verdict->slips[i - 1];
    verdict->slips[place] = slip;
}

void parlor_review_verdict(const ParlorReview *review, ParlorVerdict *verdict)
{
    const ParlorRecord *record = review->match->record;
    *verdict = (ParlorVerdict){review->rounds};
    for (guint i = 0; i <= review->points->len; i++) {
        const Point *point =
            i < review->points->len ? &g_array_index(review->points, Point, i) : NULL;
        ParlorOdds *odds = &verdict->odds[verdict->odds_count++];
        odds->tick = point ? point->tick : parlor_record_length(record);
        for (int seat = 0; seat < record->seat_count; seat++)
            odds->of[seat] = (float)(point ? point->shares[seat] / MAX(review->rounds, 1)
                                           : share_of(record->result.winners, seat));
    }
    for (guint i = 0; i < review->doubts->len; i++) {
        const Doubt *doubt = &g_array_index(review->doubts, Doubt, i);
        if (doubt->games >= LEAST_GAMES && loss_bound(doubt, -PROOF) > 0 &&
            loss_bound(doubt, 0) >= LEAST_LOSS)
            add_slip(review, doubt, verdict);
    }
}
