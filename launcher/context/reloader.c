#include "context/reloader.h"

#include "base/language.h"
#include "match/carry.h"
#include "match/telling.h"
#include "plugin/trial.h"

enum {
    LEAST_TRIAL_SECONDS = 2,
    MOVES_A_TRIAL_SECOND = 2000
};

ParlorReloader parlor_reloader_start(const ParlorContext *context, ParlorWaker waker)
{
    if (context->rebuilds)
        parlor_rebuilds_watch(context->rebuilds, waker);
    return (ParlorReloader){context};
}

void parlor_reloader_stop(ParlorReloader *reloader)
{
    if (reloader->context->rebuilds)
        parlor_rebuilds_stop(reloader->context->rebuilds);
}

/* Takes the text. On standard error it stands beside the compiler's own messages. */
static void tell(ParlorReloader *reloader, char *text, ParlorReloadNews news)
{
    g_autofree char *told = text;
    g_auto(GStrv) lines = g_strsplit(told, "\n", -1);
    for (char **line = lines; *line; line++)
        parlor_warn("%s", *line);
    if (reloader->show)
        reloader->show(reloader, told, news);
}

static void refuse(ParlorReloader *reloader, const ParlorGame *game, const ParlorError *error)
{
    g_autofree char *file = g_filename_display_basename(game->origin);
    tell(reloader,
         g_strdup_printf(_("%s is not reloaded, and the old build goes on: %s"), file, error->text),
         PARLOR_RELOAD_REFUSED);
}

const ParlorGame *parlor_reloader_take(ParlorReloader *reloader)
{
    ParlorRebuilds *rebuilds = reloader->context->rebuilds;
    for (const ParlorGame *old; rebuilds && (old = parlor_rebuilds_take(rebuilds));) {
        ParlorError error;
        const ParlorGame *fresh = parlor_rebuilds_load(rebuilds, old, &error);
        if (fresh)
            return fresh;
        refuse(reloader, old, &error);
    }
    return NULL;
}

void parlor_reloader_adopt(ParlorReloader *reloader, const ParlorGame *fresh)
{
    parlor_rebuilds_adopt(reloader->context->rebuilds, fresh);
    tell(reloader,
         g_strdup_printf(_("%s is reloaded, for its next game."), parlor_game_name(fresh)),
         PARLOR_RELOAD_DONE);
}

typedef struct Trial {
    const ParlorGame *game;
    const ParlorRecord *record;
} Trial;

/* Also asks what the first frame will. */
static void try_carrying(const void *context)
{
    const Trial *trial = context;
    ParlorCarried carried;
    if (!parlor_match_carry(trial->game, trial->record, &carried, &(ParlorError){0}))
        return;
    const ParlorPlay *play = carried.match->play;
    g_autofree void *view = g_malloc(trial->game->rules.state_bytes);
    for (int seat = 0; seat < play->setup.seats; seat++) {
        ParlorAction legal[PARLOR_MAX_ACTIONS];
        parlor_game_view(trial->game, play->state, seat, view);
        trial->game->rules.score(view, seat);
        g_ptr_array_unref(parlor_tell_view(carried.match, view, seat));
        for (int i = parlor_play_legal(play, seat, legal); i-- > 0;)
            trial->game->rules.write_action(legal[i], (char[PARLOR_ACTION_TEXT]){0});
    }
    for (guint i = 0; i < play->events->len; i++)
        g_ptr_array_unref(
            parlor_tell_event(carried.match, &g_array_index(play->events, ParlorEvent, i)));
}

static ParlorMessage outcome(const ParlorCarried *carried, const ParlorRecord *old)
{
    const char *name = parlor_game_name(carried->match->play->game);
    if (*carried->cut.text)
        return PARLOR_MESSAGE("{0} is reloaded, but the game goes back to move {1} of {2}.\n"
                              "With the new rules, {3}\nThe longer game stays saved.",
                              PARLOR_TEXT(name), PARLOR_NUMBER(carried->kept),
                              PARLOR_NUMBER(parlor_record_length(old)),
                              PARLOR_TEXT(carried->cut.text));
    return old->controls ? PARLOR_PLURAL("{0} is reloaded, and {1} tick is played again.",
                                         "{0} is reloaded, and {1} ticks are played again.",
                                         PARLOR_TEXT(name), PARLOR_NUMBER(carried->kept))
                         : PARLOR_PLURAL("{0} is reloaded, and {1} action is played again.",
                                         "{0} is reloaded, and {1} actions are played again.",
                                         PARLOR_TEXT(name), PARLOR_NUMBER(carried->kept));
}

static void tell_outcome(ParlorReloader *reloader, const ParlorCarried *carried,
                         const ParlorRecord *old)
{
    ParlorMessage message = outcome(carried, old);
    g_autofree char *text = parlor_format_message(PARLOR_DOMAIN, &message, NULL);
    tell(reloader,
         *carried->option.text ? g_strdup_printf(_("%s\nAn option is back at its default: %s"),
                                                 text, carried->option.text)
                               : g_steal_pointer(&text),
         *carried->cut.text || *carried->option.text ? PARLOR_RELOAD_AMISS : PARLOR_RELOAD_DONE);
}

/* A match that was cut is saved apart, so the old one loses nothing. */
static ParlorOpening go_on(ParlorCarried *carried, ParlorRemains old)
{
    ParlorOpening opening = {carried->match, *carried->cut.text ? (ParlorSaveMark){0} : old.mark,
                             .stored =
                                 old.match->record->finished && carried->match->record->finished};
    parlor_match_destroy(old.match);
    return opening;
}

ParlorOpening parlor_reloader_carry(ParlorReloader *reloader, const ParlorGame *fresh,
                                    ParlorRemains old)
{
    const ParlorRecord *record = old.match->record;
    ParlorCarried carried;
    ParlorError error;
    const ParlorOpening as_it_was = {old.match, old.mark, .stored = record->finished};
    int seconds = LEAST_TRIAL_SECONDS + parlor_record_length(record) / MOVES_A_TRIAL_SECOND;
    if (!parlor_survives(try_carrying, &(Trial){fresh, record}, seconds,
                         _("as this game was played again"), &error)) {
        refuse(reloader, fresh, &error);
        return as_it_was;
    }
    parlor_rebuilds_adopt(reloader->context->rebuilds, fresh);
    if (!parlor_match_carry(fresh, record, &carried, &error)) {
        tell(reloader,
             g_strdup_printf(
                 _("%s is reloaded for its next game, but this one goes on with the old build: %s"),
                 parlor_game_name(fresh), error.text),
             PARLOR_RELOAD_AMISS);
        return as_it_was;
    }
    tell_outcome(reloader, &carried, record);
    return go_on(&carried, old);
}

ParlorOpening parlor_reloader_update(ParlorReloader *reloader, ParlorOpening opening)
{
    const ParlorRecord *record = opening.match->record;
    const ParlorGame *latest = parlor_catalog_find(reloader->context->catalog, record->game, NULL);
    if (!reloader->context->rebuilds || latest == opening.match->play->game)
        return opening;
    return parlor_reloader_carry(reloader, latest, (ParlorRemains){opening.match, opening.mark});
}
