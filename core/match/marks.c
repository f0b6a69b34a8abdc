#include "match/marks.h"

#include <parlor/ui.h>
#include <string.h>

#include "base/language.h"
#include "match/keyframes.h"
#include "match/telling.h"

enum {
    LEAD_IN_SECONDS = 4
};

typedef struct Survey {
    const ParlorMatch *match;
    const ParlorPlayback *playback;
    GArray *marks;
    int round, scores[PARLOR_MAX_SEATS];
} Survey;

static void free_mark(gpointer mark)
{
    g_free(((ParlorMilestone *)mark)->label);
}

/* Takes the label. */
static void add_mark(Survey *survey, int seat, char *label)
{
    const ParlorPlayback *playback = survey->playback;
    int lead_in = LEAD_IN_SECONDS * playback->play->game->realtime.tick_rate;
    ParlorMilestone mark = {playback->tick, MAX(playback->first, playback->tick - lead_in), seat,
                            label};
    g_array_append_val(survey->marks, mark);
}

/* A log may set a heading between dashes. */
static char *without_dashes(const char *line)
{
    static const char dash[] = "—";
    const size_t bytes = sizeof dash - 1;
    line += g_str_has_prefix(line, dash) ? bytes : 0;
    return g_strstrip(g_strndup(line, strlen(line) - (g_str_has_suffix(line, dash) ? bytes : 0)));
}

static void mark_event(Survey *survey, const ParlorEvent *event)
{
    const ParlorGame *game = survey->playback->play->game;
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(ParlorLogLine));
    parlor_log_event(survey->match, event, lines);
    ParlorLogLine told = lines->len ? g_array_index(lines, ParlorLogLine, 0)
                                    : (ParlorLogLine){game->rules.events[event->type].name};
    bool by_seat = lines->len && game->rules.events[event->type].mark == PARLOR_MARK_GOAL;
    add_mark(survey, by_seat ? told.seat : PARLOR_SPECTATOR, without_dashes(told.text));
    for (guint i = 0; i < lines->len; i++)
        g_free((char *)g_array_index(lines, ParlorLogLine, i).text);
}

static void look_for_events(Survey *survey)
{
    const ParlorPlay *play = survey->playback->play;
    for (guint i = 0; i < play->events->len; i++) {
        ParlorEvent seen;
        if (play->game->rules.events[g_array_index(play->events, ParlorEvent, i).type].mark &&
            parlor_play_redact(play, i, PARLOR_SPECTATOR, &seen)) {
            mark_event(survey, &seen);
            g_free((void *)seen.data);
            return;
        }
    }
}

/* Does the turn come back here to whoever made the first move? */
static bool comes_round(const ParlorPlayback *playback, int tick)
{
    int opener = parlor_playback_mover(playback, 0);
    return opener != PARLOR_SPECTATOR && parlor_playback_mover(playback, tick) == opener &&
           parlor_playback_mover(playback, tick - 1) != opener;
}

static void look_for_rounds(Survey *survey)
{
    const ParlorPlayback *playback = survey->playback;
    bool alone = playback->play->setup.seats == 1;
    if (alone ? !playback->mid_turn && playback->tick < playback->length
              : comes_round(playback, playback->tick))
        add_mark(survey, PARLOR_SPECTATOR, g_strdup_printf(_("Round %d"), ++survey->round));
}

/* A score that keeps rising is marked only now and then. */
static void look_for_points(Survey *survey)
{
    const ParlorPlayback *playback = survey->playback;
    const ParlorPlay *play = playback->play;
    for (int seat = 0; seat < play->setup.seats; seat++) {
        int score = play->game->rules.score(play->state, seat);
        bool rose = playback->tick > playback->first && score > survey->scores[seat];
        survey->scores[seat] = score;
        guint count = survey->marks->len;
        int last = count ? g_array_index(survey->marks, ParlorMilestone, count - 1).tick : INT_MIN;
        if (!rose || playback->tick - LEAD_IN_SECONDS * play->game->realtime.tick_rate < last)
            continue;
        g_auto(ParlorNames) names = parlor_record_names(playback->record);
        add_mark(survey, seat, g_strdup_printf(_("%s scored"), names.of[seat]));
    }
}

static bool game_marks(const ParlorGame *game, int kind)
{
    for (const ParlorEventType *type = game->rules.events; type && type->name; type++)
        if (type->mark == kind)
            return true;
    return false;
}

/* Most of a long match need not be run: its keyframes say between which of them a mark lies. */
static void skip_quiet_stretch(const ParlorMatch *match, ParlorPlayback *playback)
{
    if (playback->tick % PARLOR_TICKS_A_KEYFRAME != 0)
        return;
    const GArray *events = match->play->events, *keyframes = playback->keyframes;
    guint next = playback->event_count;
    while (next < events->len &&
           !match->play->game->rules.events[g_array_index(events, ParlorEvent, next).type].mark)
        next++;
    guint last = keyframes->len - 1;
    while (last > 0 && g_array_index(keyframes, ParlorKeyframe, last).event_count > next)
        last--;
    if (g_array_index(keyframes, ParlorKeyframe, last).tick > playback->tick)
        parlor_playback_seek(playback, g_array_index(keyframes, ParlorKeyframe, last).tick);
}

GArray *parlor_find_marks(const ParlorMatch *match, const atomic_bool *cancelled)
{
    ParlorPlayback *playback = parlor_playback_create(match);
    const ParlorGame *game = playback->play->game;
    Survey survey = {match, playback, g_array_new(FALSE, FALSE, sizeof(ParlorMilestone))};
    g_array_set_clear_func(survey.marks, free_mark);
    for (int tick = 0; tick < playback->first; tick++)
        survey.round += comes_round(playback, tick);
    bool realtime = parlor_game_is_realtime(game),
         guesses = !game_marks(game, realtime ? PARLOR_MARK_GOAL : PARLOR_MARK_ROUND);
    do {
        look_for_events(&survey);
        if (guesses)
            (realtime ? look_for_points : look_for_rounds)(&survey);
        else if (realtime)
            skip_quiet_stretch(match, playback);
    } while (!atomic_load(cancelled) && parlor_playback_step(playback));
    parlor_playback_destroy(playback);
    return survey.marks;
}
