/* parlor complete: prints what the last word could become, one a line. The lines ":files" and
   ":folders" ask the shell to add those. */
#include "base/words.h"
#include "bots/types.h"
#include "commands/forms.h"

/* Bit n is set where a form can be reached after n words. */
typedef uint64_t Reach;

enum {
    MOST_WORDS = 62
};

typedef struct Completion {
    const ParlorCatalog *catalog;
    const ParlorGame *game; /* the first that was named */
    const char *words[MOST_WORDS];
    int count;           /* of the whole words after the command, without flags and their values */
    const char *partial; /* the one being typed */
    GPtrArray *offers;
} Completion;

static void add_once(Completion *completion, const char *line)
{
    if (!g_ptr_array_find_with_equal_func(completion->offers, line, g_str_equal, NULL))
        g_ptr_array_add(completion->offers, parlor_printable(line));
}

static void offer(Completion *completion, const char *word)
{
    if (g_str_has_prefix(word, completion->partial))
        add_once(completion, word);
}

static void offer_option(Completion *completion, const ParlorOption *option)
{
    static const char *const truths[] = {"true", "false", NULL};
    g_autofree char *key = g_strconcat(option->name, "=", NULL);
    if (!g_str_has_prefix(completion->partial, key)) {
        offer(completion, key);
    } else if (option->type == PARLOR_OPTION_FOLDER) {
        add_once(completion, ":folders");
    } else {
        const char *const *values = option->type == PARLOR_OPTION_BOOL ? truths : option->choices;
        for (; values && *values; values++) {
            g_autofree char *assignment = g_strconcat(key, *values, NULL);
            offer(completion, assignment);
        }
    }
}

/* For a word of a form, or a flag's value. */
static void offer_kind(Completion *completion, const char *kind)
{
    const ParlorGame *game = completion->game;
    if (g_ascii_islower(*kind)) {
        offer(completion, kind);
    } else if (strcmp(kind, "GAME") == 0) {
        for (guint i = 0; i < completion->catalog->games->len; i++)
            offer(completion, ((ParlorGame *)completion->catalog->games->pdata[i])->plugin.id);
    } else if (strcmp(kind, "BOT") == 0) {
        ParlorBotTypes bots = game ? parlor_bot_types(game) : (ParlorBotTypes){0};
        for (int i = 0; i < bots.count; i++)
            offer(completion, bots.of[i]->name);
        add_once(completion, ":files");
    } else if (strcmp(kind, "KEY=VALUE") == 0) {
        for (int i = 0; game && game->plugin.options && game->plugin.options[i].name; i++)
            offer_option(completion, &game->plugin.options[i]);
    } else if (strcmp(kind, "DIR") == 0) {
        add_once(completion, ":folders");
    } else if (g_str_has_prefix(kind, "FILE") || strcmp(kind, "REPLAY") == 0) {
        add_once(completion, ":files");
    }
}

/* Takes one word of a form, such as "GAME|launcher" or "BOT...". */
static Reach follow_word(Completion *completion, const char **form, Reach from)
{
    g_autofree char *word = g_strndup(*form, strcspn(*form, " []"));
    *form += strlen(word);
    bool repeats = g_str_has_suffix(word, "...");
    word[strlen(word) - (repeats ? 3 : 0)] = '\0';
    g_auto(GStrv) kinds = g_strsplit(word, "|", -1);
    Reach to = 0;
    for (int n = 0; n <= completion->count; n++) {
        for (char **kind = kinds; *kind && (from | (repeats ? to : 0)) >> n & 1; kind++) {
            if (n == completion->count)
                offer_kind(completion, *kind);
            else if (!g_ascii_islower(**kind) || strcmp(*kind, completion->words[n]) == 0)
                to |= (Reach)2 << n;
        }
    }
    return to;
}

/* Takes a form up to its end, or past the bracket that closes it. */
static Reach follow(Completion *completion, const char **form, Reach from)
{
    Reach others = 0, here = from;
    while (**form) {
        if (!strchr(" []|", **form)) {
            here = follow_word(completion, form, here);
            continue;
        }
        char sign = *(*form)++;
        if (sign == ']')
            break;
        if (sign == '[')
            here |= follow(completion, form, here);
        if (sign == '|') {
            others |= here;
            here = from;
        }
    }
    return others | here;
}

/* What a flag's value stands for, or NULL if the word takes none. */
static const char *value_after(const char *word)
{
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
        if (strcmp(parlor_flag_info(flag)->name, word) == 0)
            return parlor_flag_info(flag)->value;
    return NULL;
}

static void offer_commands(Completion *completion, ParlorForms forms)
{
    for (int i = 0; i < forms.count; i++)
        offer(completion, forms.commands[i].name);
}

static void offer_next(Completion *completion, const char *name, const char *value)
{
    ParlorForms forms = parlor_forms();
    const ParlorForm *command = name ? NULL : forms.launcher;
    for (int i = 0; name && i < forms.count; i++)
        if (g_ascii_strcasecmp(forms.commands[i].name, name) == 0)
            command = &forms.commands[i];
    if (value) {
        completion->count = 0;
        follow(completion, &value, 1);
    } else if (command && completion->partial[0] == '-') {
        for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
            if (parlor_flags_have(command->flags | PARLOR_FLAGS_EVERYWHERE, flag))
                offer(completion, parlor_flag_info(flag)->name);
    } else if (!name || (strcmp(name, "help") == 0 && completion->count == 0)) {
        offer_commands(completion, forms);
    } else if (command) {
        follow(completion, &(const char *){command->words}, 1);
    }
}

bool parlor_command_complete(const ParlorContext *context, ParlorError *error)
{
    (void)error;
    int last = parlor_word_count(context) - 1;
    g_autoptr(GPtrArray) offers = g_ptr_array_new_with_free_func(g_free);
    Completion completion = {context->catalog, .partial = parlor_word(context, last),
                             .offers = offers};
    const char *name = NULL, *value = NULL;
    for (int i = 0; i < last; i++) {
        const char *word = parlor_word(context, i);
        if (!completion.game)
            completion.game = parlor_catalog_find(context->catalog, word, NULL);
        if (value || word[0] == '-')
            value = value ? NULL : value_after(word);
        else if (!name)
            name = word;
        else if (completion.count < MOST_WORDS)
            completion.words[completion.count++] = word;
    }
    offer_next(&completion, name, value);
    for (guint i = 0; i < offers->len; i++)
        puts(offers->pdata[i]);
    return true;
}
