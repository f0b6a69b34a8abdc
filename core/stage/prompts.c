#include "stage/prompts.h"

#include <parlor/scene.h>
#include <string.h>

#include "profile/people.h"
#include "profile/preferences.h"

/* By the byte, as a Chinese character takes three and says as much. */
static const double LEAST_READING = 0.8, READING_A_BYTE = 0.02, MOST_READING = 3;
/* In real time no hand is free to dismiss one, so it goes after this many readings. */
static const double READINGS_IN_REAL_TIME = 4;

typedef struct Prompt {
    char *id;
    double seconds; /* that it has been in sight, in all */
    double reading; /* that it needs */
    bool seen;
} Prompt;

struct ParlorPrompts {
    ParlorPromptsDesc desc;
    GHashTable *by_id; /* Prompt */
    Prompt *shown;     /* in the last drawing, or NULL */
    Prompt *chosen;    /* in this one so far, or NULL */
    bool drawing;
};

static char *owner_of(ParlorSettings *settings, int64_t profile)
{
    return g_strdup_printf("parlor.prompts.%" G_GINT64_FORMAT,
                           profile > 0 ? profile : parlor_current_person(settings).id);
}

/* Their ids, with spaces between. */
static const char *stored_ids(ParlorSettings *settings, int64_t profile, const ParlorGame *game)
{
    g_autofree char *owner = owner_of(settings, profile);
    return parlor_settings_get(settings, owner, game->plugin.id);
}

static void store_ids(ParlorSettings *settings, int64_t profile, const ParlorGame *game,
                      const char *ids)
{
    g_autofree char *owner = owner_of(settings, profile);
    parlor_settings_set(settings, owner, game->plugin.id, ids);
}

bool parlor_has_seen_prompts(ParlorSettings *settings, const ParlorGame *game)
{
    return *stored_ids(settings, 0, game);
}

void parlor_forget_prompts(ParlorSettings *settings, const ParlorGame *game)
{
    store_ids(settings, 0, game, "");
}

ParlorPrompts *parlor_prompts_create(ParlorPromptsDesc desc)
{
    ParlorPrompts *prompts = g_new(ParlorPrompts, 1);
    *prompts =
        (ParlorPrompts){desc, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return prompts;
}

void parlor_prompts_destroy(ParlorPrompts *prompts)
{
    if (prompts)
        g_hash_table_unref(prompts->by_id);
    g_free(prompts);
}

static void mark_seen(ParlorPrompts *prompts, Prompt *prompt)
{
    const ParlorPromptsDesc *desc = &prompts->desc;
    if (prompt->seen)
        return;
    prompt->seen = true;
    const char *before = stored_ids(desc->settings, desc->profile, desc->game);
    g_autofree char *ids = g_strconcat(before, *before ? " " : "", prompt->id, NULL);
    store_ids(desc->settings, desc->profile, desc->game, ids);
}

void parlor_prompts_begin(ParlorPrompts *prompts)
{
    if (!prompts)
        return;
    prompts->drawing = parlor_preference(prompts->desc.settings, PARLOR_PREFER_PROMPTS);
    Prompt *shown = prompts->shown;
    if (!shown)
        return;
    ParlorBubbleNews news = parlor_toolkit_bubble_news(prompts->desc.toolkit);
    shown->seconds += news.seconds;
    if (news.dismissed || shown->seconds >= shown->reading)
        mark_seen(prompts, shown);
    if (news.dismissed || (parlor_game_is_realtime(prompts->desc.game) &&
                           shown->seconds >= READINGS_IN_REAL_TIME * shown->reading))
        prompts->shown = NULL;
}

static Prompt *find(ParlorPrompts *prompts, const char *id)
{
    const ParlorPromptsDesc *desc = &prompts->desc;
    Prompt *prompt = g_hash_table_lookup(prompts->by_id, id);
    if (prompt || g_hash_table_size(prompts->by_id) >= PARLOR_MAX_PROMPTS)
        return prompt;
    prompt = g_new0(Prompt, 1);
    prompt->id = g_strdup(id);
    g_hash_table_insert(prompts->by_id, prompt->id, prompt);
    g_auto(GStrv) seen = g_strsplit(stored_ids(desc->settings, desc->profile, desc->game), " ", -1);
    prompt->seen = g_strv_contains((const char *const *)seen, id);
    if (!*id || strlen(id) > PARLOR_MAX_PROMPT_ID || strchr(id, ' ')) {
        parlor_warn("%s: the id of a prompt has 1 to %d bytes and no space, unlike “%.80s”",
                    desc->game->plugin.id, PARLOR_MAX_PROMPT_ID, id);
        prompt->seen = true;
    }
    return prompt;
}

/* The one that is up stays while it applies. After it comes the first that is offered. */
void parlor_prompts_offer(ParlorPrompts *prompts, const char *id, const char *text,
                          ParlorRect about)
{
    Prompt *prompt = prompts && prompts->drawing && id && text ? find(prompts, id) : NULL;
    if (!prompt || (prompt != prompts->shown && (prompt->seen || prompts->chosen)))
        return;
    prompts->chosen = prompt;
    prompt->reading = fmin(LEAST_READING + READING_A_BYTE * (double)strlen(text), MOST_READING);
    parlor_toolkit_offer_bubble(prompts->desc.toolkit, id, text, about);
}

void parlor_prompts_end(ParlorPrompts *prompts)
{
    if (!prompts)
        return;
    const Prompt *shown = prompts->shown = g_steal_pointer(&prompts->chosen);
    prompts->drawing = false;
    ParlorUi *ui = parlor_toolkit_ui(prompts->desc.toolkit);
    if (shown && !shown->seen)
        ui->redraw_in(ui, (float)(shown->reading - shown->seconds));
}
