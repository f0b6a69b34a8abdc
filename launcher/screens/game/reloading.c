#include "screens/game/reloading.h"

#include "base/language.h"
#include "match/carry.h"
#include "match/telling.h"
#include "plugin/trial.h"

enum {
    LEAST_TRIAL_SECONDS = 2,
    MOVES_A_TRIAL_SECOND = 2000,
    BANNER_WIDTH = 620
};

ParlorReloading parlor_reloading_start(ParlorDisplay *display, const ParlorContext *context)
{
    if (context->rebuilds)
        parlor_rebuilds_watch(context->rebuilds, display->waker);
    return (ParlorReloading){display, context};
}

void parlor_reloading_stop(ParlorReloading *reloading)
{
    if (reloading->context->rebuilds)
        parlor_rebuilds_stop(reloading->context->rebuilds);
    g_clear_pointer(&reloading->problem, g_free);
}

/* Takes the text. The terminal has it too, beside the compiler's own messages. */
static void tell(ParlorReloading *reloading, char *text, bool is_problem)
{
    g_autofree char *told = text;
    g_auto(GStrv) lines = g_strsplit(told, "\n", -1);
    for (char **line = lines; *line; line++)
        parlor_warn("%s", *line);
    g_free(reloading->problem);
    reloading->problem = is_problem ? g_steal_pointer(&told) : NULL;
    reloading->refused = false;
    if (!is_problem)
        parlor_toolkit_notify(reloading->display->toolkit, told);
}

static void refuse(ParlorReloading *reloading, const ParlorGame *game, const ParlorError *error)
{
    g_autofree char *file = g_filename_display_basename(game->origin);
    tell(reloading,
         g_strdup_printf(_("%s is not reloaded, and the old build goes on: %s"), file, error->text),
         true);
    reloading->refused = true;
}

const ParlorGame *parlor_reloading_take(ParlorReloading *reloading)
{
    ParlorRebuilds *rebuilds = reloading->context->rebuilds;
    for (const ParlorGame *old; rebuilds && (old = parlor_rebuilds_take(rebuilds));) {
        ParlorError error;
        const ParlorGame *fresh = parlor_rebuilds_load(rebuilds, old, &error);
        if (fresh)
            return fresh;
        refuse(reloading, old, &error);
    }
    return NULL;
}

void parlor_reloading_adopt(ParlorReloading *reloading, const ParlorGame *fresh)
{
    parlor_rebuilds_adopt(reloading->context->rebuilds, fresh);
    tell(reloading,
         g_strdup_printf(_("%s is reloaded, for its next game."), parlor_game_name(fresh)), false);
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

static void tell_outcome(ParlorReloading *reloading, const ParlorCarried *carried,
                         const ParlorRecord *old)
{
    ParlorMessage message = outcome(carried, old);
    g_autofree char *text = parlor_format_message(PARLOR_DOMAIN, &message, NULL);
    tell(reloading,
         *carried->option.text ? g_strdup_printf(_("%s\nAn option is back at its default: %s"),
                                                 text, carried->option.text)
                               : g_steal_pointer(&text),
         *carried->cut.text || *carried->option.text);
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

ParlorOpening parlor_reloading_carry(ParlorReloading *reloading, const ParlorGame *fresh,
                                     ParlorRemains old)
{
    const ParlorRecord *record = old.match->record;
    ParlorCarried carried;
    ParlorError error;
    const ParlorOpening as_it_was = {old.match, old.mark, .stored = record->finished};
    int seconds = LEAST_TRIAL_SECONDS + parlor_record_length(record) / MOVES_A_TRIAL_SECOND;
    if (!parlor_survives(try_carrying, &(Trial){fresh, record}, seconds,
                         _("as this game was played again"), &error)) {
        refuse(reloading, fresh, &error);
        return as_it_was;
    }
    parlor_rebuilds_adopt(reloading->context->rebuilds, fresh);
    if (!parlor_match_carry(fresh, record, &carried, &error)) {
        tell(reloading,
             g_strdup_printf(
                 _("%s is reloaded for its next game, but this one goes on with the old build: %s"),
                 parlor_game_name(fresh), error.text),
             true);
        return as_it_was;
    }
    tell_outcome(reloading, &carried, record);
    return go_on(&carried, old);
}

ParlorOpening parlor_reloading_update(ParlorReloading *reloading, ParlorOpening opening)
{
    const ParlorRecord *record = opening.match->record;
    const ParlorGame *latest = parlor_catalog_find(reloading->context->catalog, record->game, NULL);
    if (!reloading->context->rebuilds || latest == opening.match->play->game)
        return opening;
    return parlor_reloading_carry(reloading, latest, (ParlorRemains){opening.match, opening.mark});
}

void parlor_reloading_draw(ParlorReloading *reloading)
{
    if (!reloading->problem)
        return;
    ParlorUi *ui = reloading->display->ui;
    ParlorDraw *draw = reloading->display->draw;
    const ParlorRect area = reloading->display->area;
    const ParlorTextStyle style = {14, 500, PARLOR_COLOR_INK, .wrap = true};
    ParlorVec2 size = draw->measure(draw, reloading->problem, BANNER_WIDTH, style);
    ParlorRect paper = {0, 8, ceilf(size.x) + 92, ceilf(size.y) + 22};
    paper.x = roundf((area.width - paper.width) / 2);
    ParlorColor color = reloading->refused ? PARLOR_COLOR_RISKY : 0x9A6410FF;
    draw->box(draw, parlor_rect_moved(paper, 0, 5),
              (ParlorBox){0x00000073, .radius = 14, .blur = 7});
    draw->box(draw, paper,
              (ParlorBox){PARLOR_COLOR_PAPER, .edge = color, .edge_width = 2,
                          .radius = PARLOR_BUTTON_RADIUS});
    ParlorRect row = parlor_rect_inset(paper, PARLOR_GAP, 11);
    draw->image(draw, "parlor:warning", parlor_rect_centred(parlor_cut_left(&row, 20, 10), 20, 20),
                (ParlorImageStyle){color});
    ParlorRect close = parlor_rect_centred(parlor_cut_right(&row, 28, 8), 28, 28);
    draw->text(draw, reloading->problem, row, style);
    ParlorTouch touch = ui->touch(ui, "reload_problem", close, 0);
    draw->box(draw, close,
              (ParlorBox){parlor_fade(color, 0.2f * touch.hover),
                          .edge = touch.focused ? PARLOR_COLOR_INK : 0, .edge_width = 2,
                          .radius = 8});
    draw->image(draw, "parlor:close", parlor_rect_inset(close, 6, 6),
                (ParlorImageStyle){PARLOR_COLOR_INK});
    if (touch.clicked)
        g_clear_pointer(&reloading->problem, g_free);
}
