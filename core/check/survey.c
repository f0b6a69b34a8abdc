#include "check/survey.h"

#include "base/words.h"
#include "check/bots.h"
#include "check/course.h"
#include "check/ledger.h"
#include "plugin/options.h"

/* Effort is counted in moves, never in time, so that every machine finds the same. */
enum {
    MOST_GAMES = 1000,
    CLOSE_ACTIONS = 20000, /* that get every check, in all */
    CLOSE_TICKS = 40000,
    LATE_MOVES = 300000, /* beyond the horizon; after so many, games stop there */
    BOT_MOVES = 300,     /* of each bot, or ten times as many ticks */
    BOT_GAMES = 20,
    SETUP_DRAWS = 100
};

static int32_t draw_set(const ParlorOption *option, ParlorChance *chance)
{
    int members = parlor_count_words(option->choices) - 1,
        count = option->min + parlor_chance_below(chance, members - option->min + 1);
    uint32_t set = 0;
    while (__builtin_popcount(set) < MIN(count, option->max))
        set |= 1u << parlor_chance_below(chance, members);
    return (int32_t)set;
}

static int32_t draw_option(const ParlorOption *option, ParlorChance *chance)
{
    if (option->type == PARLOR_OPTION_BOOL)
        return parlor_chance_below(chance, 2);
    if (option->type == PARLOR_OPTION_CHOICE)
        return parlor_chance_below(chance, parlor_count_words(option->choices));
    int way = parlor_chance_below(chance, 4);
    if (way == 0 || option->type == PARLOR_OPTION_FOLDER)
        return option->initial;
    if (option->type == PARLOR_OPTION_SET)
        return draw_set(option, chance);
    if (way < 3)
        return way == 1 ? option->min : option->max;
    int64_t values = (int64_t)option->max - option->min + 1;
    return (int32_t)(option->min + parlor_chance_bits(chance) % values);
}

/* First each seat count with the default options, from the fewest; then anything. */
static bool draw_setup(ParlorTrial *trial, const ParlorSurvey *survey, int number,
                       ParlorChance *chance, ParlorSetup *setup)
{
    const ParlorPlugin *plugin = &trial->game->plugin;
    int counts = survey->seats_are_fixed ? 1 : plugin->max_seats - plugin->min_seats + 1;
    for (int tried = 0; tried < SETUP_DRAWS; tried++) {
        *setup = survey->setup;
        if (!survey->seats_are_fixed)
            setup->seats = plugin->min_seats + (number + tried) % counts;
        bool varies = number >= counts || tried >= counts;
        for (int i = 0; varies && i < parlor_option_count(trial->game); i++)
            if (!(survey->fixed_options >> i & 1))
                setup->options[i] = draw_option(&plugin->options[i], chance);
        if (parlor_trial_accepts(trial, setup))
            return true;
    }
    return false;
}

/* Plays the game of that number, and returns its moves. */
static int64_t play(ParlorTrial *trial, const ParlorSurvey *survey, int number, ParlorDeal deal,
                    int64_t most_moves)
{
    deal.seed = survey->seed + (uint64_t)number;
    ParlorSeed seed = parlor_seed_from_number(survey->seed);
    ParlorCourse course = {
        &deal,
        .most_moves = most_moves,
        .chance = parlor_seed_fast_chance(&seed, "survey", (uint64_t)number),
        .is_survey = true,
    };
    /* Half of the games do not lean. */
    course.leaning = (ParlorLeaning)MAX(parlor_chance_below(&course.chance, 4) - 1, 0);
    return draw_setup(trial, survey, number, &course.chance, &deal.setup)
               ? parlor_play_course(trial, &course)
               : 0;
}

static void play_at_random(ParlorTrial *trial, const ParlorSurvey *survey, const ParlorWatch *watch)
{
    int64_t horizon = parlor_horizon(trial->game), close = 0, late = 0,
            enough = parlor_game_is_realtime(trial->game) ? CLOSE_TICKS : CLOSE_ACTIONS;
    for (int number = 0;
         survey->games ? number < survey->games : number < MOST_GAMES && close < enough; number++) {
        int64_t moves = play(trial, survey, number, (ParlorDeal){.watch = *watch},
                             survey->games || late < LATE_MOVES ? INT64_MAX : horizon);
        close += MIN(moves, horizon);
        late += MAX(moves - horizon, 0);
    }
}

/* They also get to positions that random play does not. */
static void play_with_bots(ParlorTrial *trial, const ParlorSurvey *survey, const ParlorWatch *watch)
{
    int games = survey->games ? MIN(survey->games, BOT_GAMES) : BOT_GAMES;
    int64_t most = parlor_game_is_realtime(trial->game) ? 10 * BOT_MOVES : BOT_MOVES;
    for (const ParlorBotType *bot = trial->game->plugin.bots; bot && bot->name; bot++) {
        int64_t moves = 0;
        trial->bot_seconds = 0;
        for (int number = 0; number < games && moves < most && !parlor_bots_are_spent(trial);
             number++)
            moves += play(trial, survey, number, (ParlorDeal){.bot = bot, .watch = *watch},
                          most - moves);
        if (parlor_bots_are_spent(trial) && moves < most && !*watch->name)
            parlor_board_note(trial->board, "The bot “%s” is slow, so it made only %d moves.",
                              bot->name, (int)moves);
    }
}

void parlor_survey(ParlorTrial *trial, const ParlorSurvey *survey)
{
    parlor_ledger_open(trial);
    play_at_random(trial, survey, &(ParlorWatch){0});
    play_with_bots(trial, survey, &(ParlorWatch){0});
    ParlorWatch watch = parlor_ledger_suspect(trial);
    if (!*watch.name)
        return;
    /* The options that the user chose may be those that lay it open. */
    if (!survey->fixed_options) {
        play_at_random(trial, survey, &watch);
        play_with_bots(trial, survey, &watch);
    }
    parlor_board_note(trial->board, "With these options, %s always sees the secret %s.",
                      parlor_audience(watch.audience).text, watch.name);
}
