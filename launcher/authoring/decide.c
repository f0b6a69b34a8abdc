/* parlor decide: a bot goes through a replay, so that it remembers what it did, and decides. */
#include "authoring/authoring.h"
#include "bots/console.h"
#include "bots/driver.h"
#include "bots/outside.h"
#include "match/playback.h"
#include "match/replay.h"

typedef struct Case {
    const ParlorMatch *whole;
    const ParlorBotType *type;
    int seat, moves;
    ParlorBotLimits limits;
} Case;

/* False after a fault. Only the last decision's log is shown. */
static bool hear(const Case *asked, int move, ParlorAnswer answer, ParlorError *error)
{
    for (ParlorConsoleLine line; parlor_console_take(asked->limits.console, &line);
         g_free(line.text))
        if (answer.fault || move == asked->moves)
            fprintf(stderr, "%s\n", line.text);
    if (!answer.fault)
        return true;
    fprintf(stderr, "%s\n", answer.fault);
    return parlor_fail(error, "%s failed after %d moves", asked->type->name, move);
}

static bool decide_turns(const Case *asked, ParlorMatch *match, ParlorBot *bot, ParlorError *error)
{
    const ParlorGame *game = match->play->game;
    for (int move = 0;; move++) {
        bool last = move == asked->moves;
        const ParlorMove *made =
            last ? NULL : &g_array_index(asked->whole->record->moves, ParlorMove, move);
        ParlorAnswer answer = {0};
        if (last && !parlor_seats_have(parlor_match_to_act(match), asked->seat))
            return parlor_fail_usage(error, "seat %d has nothing to decide after %d moves",
                                     asked->seat, move);
        if (last || made->seat == asked->seat) {
            ParlorChance chance = parlor_bot_chance(match, asked->seat);
            parlor_bot_prepare(bot, match->play);
            answer = parlor_bot_think(bot, &chance, NULL);
            if (!hear(asked, move, answer, error))
                return false;
        }
        if (last) {
            char text[PARLOR_ACTION_TEXT];
            game->rules.write_action(answer.action, text);
            return puts(text) >= 0;
        }
        if (!parlor_game_read_action(game, match->play->state, made->seat, made->action,
                                     &answer.action, error) ||
            !parlor_match_act(match, made->seat, answer.action, error))
            return false;
    }
}

static bool decide_ticks(const Case *asked, ParlorPlayback *playback, ParlorDriver *driver,
                         ParlorError *error)
{
    const ParlorRealtimeRules *rules = &playback->play->game->realtime;
    for (;; parlor_playback_step(playback)) {
        const void *state = playback->play->state;
        bool playing = rules->pace(state) == PARLOR_PACE_PLAYING;
        ParlorSeatInput input;
        if (playing &&
            !hear(asked, playback->tick, parlor_driver_drive(driver, state, &input), error))
            return false;
        if (playback->tick < asked->moves)
            continue;
        if (playing)
            parlor_print_json(parlor_input_json(rules, &input));
        return playing ||
               parlor_fail_usage(error, "no bot is asked after %d ticks", playback->tick);
    }
}

static bool decide(const Case *asked, ParlorMatch *start, ParlorError *error)
{
    if (!parlor_game_is_realtime(start->play->game)) {
        ParlorBot *bot = parlor_bot_create(asked->type, start->play, asked->seat, asked->limits);
        bool decided = decide_turns(asked, start, bot, error);
        parlor_bot_destroy(bot);
        return decided;
    }
    ParlorDriver *driver =
        parlor_driver_create(asked->type, start->play, asked->seat,
                             parlor_driver_chance(start, asked->seat), asked->limits);
    ParlorPlayback *playback = parlor_playback_create(asked->whole);
    bool decided = decide_ticks(asked, playback, driver, error);
    parlor_playback_destroy(playback);
    parlor_driver_destroy(driver);
    return decided;
}

static ParlorMatch *at_start(const ParlorMatch *whole, ParlorError *error)
{
    g_autoptr(ParlorRecord) record = parlor_record_create();
    g_autoptr(json_t) start = parlor_record_start_json(whole->record);
    return parlor_record_read_start(record, start, error)
               ? parlor_match_restore(whole->play->game, record, error)
               : NULL;
}

/* Where a seat gave up, or else the last move: of `seat`, unless that is -1. */
static int usual_moves(const ParlorRecord *record, int seat)
{
    int length = parlor_record_length(record);
    ParlorSeats conceded = record->result.conceded;
    if (seat < 0 ? conceded != 0 : parlor_seats_have(conceded, seat))
        return length;
    for (int move = (int)record->moves->len; move-- > 0;)
        if (seat < 0 || g_array_index(record->moves, ParlorMove, move).seat == seat)
            return move;
    return length;
}

/* Whoever moved there, or else gave up. */
static int usual_seat(const ParlorRecord *record, int moves)
{
    if (moves < (int)record->moves->len)
        return g_array_index(record->moves, ParlorMove, moves).seat;
    return record->result.conceded ? parlor_seats_first(record->result.conceded) : 0;
}

bool parlor_command_decide(const ParlorContext *context, ParlorError *error)
{
    g_autoptr(ParlorMatch) whole =
        parlor_replay_load(context->catalog, parlor_word(context, 0), error);
    if (!whole)
        return false;
    const ParlorRecord *record = whole->record;
    int length = parlor_record_length(record);
    int moves = parlor_flag_number(
        &context->arguments, PARLOR_FLAG_MOVES,
        usual_moves(record, parlor_flag_number(&context->arguments, PARLOR_FLAG_SEAT, -1)));
    int seat = parlor_flag_number(&context->arguments, PARLOR_FLAG_SEAT, usual_seat(record, moves));
    if (moves > length || seat >= record->seat_count)
        return parlor_fail_usage(error, "this replay has %d moves, and seats 0 to %d", length,
                                 record->seat_count - 1);
    Case asked = {whole, parlor_choose_bot(whole->play->game, parlor_word(context, 1), error), seat,
                  moves, parlor_chosen_limits(context, 1)};
    g_autoptr(ParlorMatch) start = asked.type ? at_start(whole, error) : NULL;
    if (!start)
        return false;
    asked.limits.console = parlor_console_create((ParlorWaker){0});
    bool decided = decide(&asked, start, error);
    parlor_console_destroy(asked.limits.console);
    return decided;
}
