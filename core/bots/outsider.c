#include "bots/outsider.h"

#include "base/language.h"
#include "bots/console.h"
#include "bots/outside.h"
#include "bots/script_files.h"

/* With an effort there is no time limit, but an endless loop must still end. */
static const double LEAST_PATIENCE = 5, PATIENCE_AN_ITERATION = 0.005;

struct ParlorOutsider {
    ParlorBriefing briefing;
    ParlorTether *tether; /* NULL before the first question */
};

ParlorOutsider *parlor_outsider_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                                       ParlorBotLimits limits, const atomic_bool *cancelled)
{
    if (!parlor_bot_source(type))
        return NULL;
    ParlorOutsider *outsider = g_new0(ParlorOutsider, 1);
    outsider->briefing =
        (ParlorBriefing){parlor_bot_source(type),
                         type->name,
                         play->game,
                         play->setup,
                         seat,
                         parlor_seed_fast_chance(&play->seed, "outsider", (uint64_t)seat).fast,
                         limits,
                         limits.stop ? limits.stop : cancelled};
    return outsider;
}

void parlor_outsider_destroy(ParlorOutsider *outsider)
{
    if (outsider)
        parlor_tether_destroy(outsider->tether);
    g_free(outsider);
}

static ParlorTether *start_tether(const ParlorBriefing *briefing)
{
    bool is_program = g_str_has_prefix(briefing->source, PARLOR_EXEC_PREFIX);
    ParlorTether *tether = (is_program ? parlor_program_tether : parlor_script_tether)(briefing);
    tether->start(tether);
    return tether;
}

static bool is_running(const ParlorTether *tether)
{
    return tether && tether->child.pid != 0;
}

static void put_question(ParlorOutsider *outsider, ParlorQuestion question,
                         ParlorTetherReply *reply)
{
    ParlorBotLimits limits = outsider->briefing.limits;
    if (limits.effort && !limits.move_ms)
        question.time.limit = LEAST_PATIENCE + PATIENCE_AN_ITERATION * limits.effort;
    outsider->tether->printed = 0;
    outsider->tether->ask(outsider->tether, &question, reply);
}

const char *parlor_outsider_ask(ParlorOutsider *outsider, ParlorQuestion question,
                                ParlorChance *chance, ParlorTetherReply *reply)
{
    question.seed = (uint64_t)parlor_chance_bits(chance) << 32;
    question.seed |= parlor_chance_bits(chance);
    /* One that was stopped for no fault of its own starts afresh. */
    if (!is_running(outsider->tether) && !(outsider->tether && outsider->tether->fault)) {
        parlor_tether_destroy(outsider->tether);
        outsider->tether = start_tether(&outsider->briefing);
    }
    if (is_running(outsider->tether))
        put_question(outsider, question, reply);
    if (outsider->tether->fault)
        parlor_console_sketch(outsider->briefing.limits.console, outsider->briefing.seat, NULL, 0);
    return outsider->tether->fault;
}

static void tell(const ParlorOutsider *outsider, ParlorLineKind kind, const char *what,
                 const char *why)
{
    const ParlorBriefing *briefing = &outsider->briefing;
    g_autofree char *text = g_strjoin(" ", what, why, NULL);
    parlor_console_add(briefing->limits.console, briefing->seat, kind, text);
    fprintf(stderr, "%s: %s\n", briefing->name, text);
}

void parlor_outsider_finish(ParlorOutsider *outsider, ParlorQuestion question)
{
    if (!is_running(outsider->tether))
        return;
    question.time = parlor_move_time(outsider->briefing.limits);
    put_question(outsider, question, &(ParlorTetherReply){0});
    if (outsider->tether->fault)
        tell(outsider, PARLOR_LINE_PROBLEM, _("After the game:"), outsider->tether->fault);
    parlor_child_end(&outsider->tether->child);
}

bool parlor_outsider_reload(ParlorOutsider *outsider)
{
    ParlorTether *old = outsider->tether;
    if (!old || !parlor_script_files_changed(old->files))
        return false;
    ParlorTether *fresh = start_tether(&outsider->briefing);
    bool loaded = is_running(fresh);
    if (loaded) {
        outsider->tether = fresh;
        tell(outsider, PARLOR_LINE_NEWS, _("Reloaded."), NULL);
    } else if (fresh->fault) {
        /* The mend may be in a file that only the new one asks for. */
        const char *path = NULL;
        json_t *stamp = NULL;
        json_object_foreach (fresh->files, path, stamp)
            json_object_set_nocheck(old->files, path, stamp);
        tell(outsider, PARLOR_LINE_PROBLEM,
             old->fault ? _("Not reloaded:") : _("Not reloaded, so the old bot plays on:"),
             fresh->fault);
    }
    parlor_tether_destroy(loaded ? old : fresh);
    return loaded;
}
