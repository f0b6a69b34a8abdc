#include "commands/commands.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "authoring/authoring.h"
#include "base/language.h"
#include "base/words.h"
#include "bench/bench.h"
#include "commands/forms.h"
#include "commands/serve_cup.h"
#include "context/cluster_flags.h"
#include "context/outputs.h"

#define BOT_FLAGS                                                                              \
    (PARLOR_FLAG(SEED) | PARLOR_FLAG(MOVE_TIME) | PARLOR_FLAG(EFFORT) | PARLOR_FLAG(THREADS) | \
     PARLOR_FLAG(LOG))
#define WINDOW_FLAGS (PARLOR_FLAG(WINDOWED) | PARLOR_FLAG(SIZE) | PARLOR_FLAG(TEXT))

#define ROOM_FLAGS                                                                         \
    (WINDOW_FLAGS | BOT_FLAGS | PARLOR_FLAG(NAME) | PARLOR_FLAG(BOT) | PARLOR_FLAG(JSON) | \
     PARLOR_FLAG(WATCH))

enum {
    EXIT_USAGE = 2,
    ANY_NUMBER = 1000
};

static bool screenshot(const ParlorContext *context, ParlorError *error)
{
    if (!context->graphics)
        return parlor_fail_usage(error, "this program cannot draw; use `parlor screenshot`");
    const ParlorArguments *arguments = &context->arguments;
    return parlor_check_output(parlor_flag_text(arguments, PARLOR_FLAG_OUT), ".png", "\x89PNG",
                               error) &&
           parlor_check_output(parlor_flag_text(arguments, PARLOR_FLAG_SOUND), ".wav", "RIFF",
                               error) &&
           context->graphics->screenshot(context, error);
}

static const ParlorForm launcher = {
    "",
    "[COMMAND]",
    "Games with bots. With no command, the launcher opens.",
    "--windowed --size 1280x720",
    0,
    0,
    WINDOW_FLAGS | BOT_FLAGS | PARLOR_FLAG(MANUAL) | PARLOR_FLAG(DEV) | PARLOR_FLAG(VERSION),
    parlor_command_launcher,
};

static const ParlorForm commands[] = {
    {"play", "GAME [BOT...]", "Play a game against those bots; `person` seats a friend.",
     "play liars_dice easy medium --set dice=3", 1, ANY_NUMBER,
     WINDOW_FLAGS | BOT_FLAGS | PARLOR_FLAG(SET) | PARLOR_FLAG(SEATS) | PARLOR_FLAG(WATCH) |
         PARLOR_FLAG(CONTINUE) | PARLOR_FLAG(DEV),
     parlor_command_play},
    {"games", "", "List the games, with their bots and options.", "games --json", 0, 0,
     PARLOR_FLAG(JSON), parlor_command_games},
    {"match", "GAME BOT...", "Let bots play each other, one a seat, and count who wins.",
     "match liars_dice medium easy --games 1000", 2, ANY_NUMBER,
     BOT_FLAGS | PARLOR_FLAG(SET) | PARLOR_FLAG(GAMES) | PARLOR_FLAG(JOBS) | PARLOR_FLAG(RECORD) |
         PARLOR_FLAG(JSON),
     parlor_command_match},
    {"tournament", "GAME BOT...",
     "Rate bots by --games games for each pair. The same --name resumes.",
     "tournament liars_dice mine.lua easy medium --gauntlet --move-time 50 --name first", 0,
     ANY_NUMBER,
     BOT_FLAGS | PARLOR_FLAG(SET) | PARLOR_FLAGS_FROM(GAMES, CSV) | PARLOR_FLAG(SEATS) |
         PARLOR_FLAG(NAME) | PARLOR_FLAG(JSON) | PARLOR_CLUSTER_FLAGS,
     parlor_command_tournament},
    {"worker", "", "Play games for `parlor tournament --cluster`, until it is stopped.",
     "worker --cluster nats://10.0.0.5", 0, 0, PARLOR_CLUSTER_FLAGS | PARLOR_FLAG(JOBS),
     parlor_command_worker},
    {"replay", "FILE", "Watch a replay, or read it in words with --text.",
     "replay game.json --verify", 1, 1, WINDOW_FLAGS | PARLOR_FLAG(VERIFY) | PARLOR_FLAG(JSON),
     parlor_command_replay},
    {"new", "bot|types GAME [FILE] | plugin DIR",
     "Write a working Lua bot, a game’s types for editors, or a new game.",
     "new bot liars_dice mine.lua", 2, 3, PARLOR_FLAG(REALTIME), parlor_command_new},
    {"check", "GAME|FILE.so", "Find a plugin’s mistakes, each with the shortest run that shows it.",
     "check build/my_game.so", 1, 1,
     PARLOR_FLAG(GAMES) | PARLOR_FLAG(SEATS) | PARLOR_FLAG(SET) | PARLOR_FLAG(SEED) |
         PARLOR_FLAG(MOVE_TIME) | PARLOR_FLAG(ONLY) | PARLOR_FLAG(REPEAT) | PARLOR_FLAG(BOT) |
         PARLOR_FLAG(JSON),
     parlor_command_check},
    {"decide", "REPLAY BOT", "Ask a bot for one decision of a replay, and show its log.",
     "decide game.json mine.lua --seat 1 --moves 12", 2, 2,
     PARLOR_FLAG(SEAT) | PARLOR_FLAG(MOVES) | PARLOR_FLAG(MOVE_TIME) | PARLOR_FLAG(EFFORT),
     parlor_command_decide},
    {"history",
     "[[list|deleted] [GAME] | export ID [FILE] | import FILE... | delete ID... | undelete ID...]",
     "List, export, import and delete stored matches.", "history export 12 final.json", 0,
     ANY_NUMBER, PARLOR_FLAG(JSON), parlor_command_history},
    {"engine", "GAME", "Offer a game's rules as JSON lines on standard input and output.",
     "engine liars_dice <<< '{\"cmd\":\"new\",\"seats\":2,\"seed\":1}'", 1, 1,
     BOT_FLAGS | PARLOR_FLAG(SET), parlor_command_engine},
    {"serve", "", "Run the matchmaker and its rooms. The manual’s server.md has the defaults.",
     "serve --listen 0.0.0.0:8020", 0, 0,
     PARLOR_FLAGS_FROM(LISTEN, TOURNAMENT) | PARLOR_CUP_FLAGS | PARLOR_FLAG(MAX_CONNECTIONS) |
         PARLOR_FLAG(MOVE_TIME),
     parlor_command_serve},
    {"host", "GAME [BOT...]", "Open a room, with those bots in it, and enter it.",
     "host liars_dice easy --name Ana --seats 3", 1, ANY_NUMBER,
     ROOM_FLAGS | PARLOR_FLAG(SET) | PARLOR_FLAG(SEATS) | PARLOR_FLAG(LISTEN), parlor_command_host},
    {"join", "[CODE[@SERVER]]", "Enter a room, or return to your seat in it.",
     "join K7QM@192.0.2.7:8020 --name Ben", 0, 1, ROOM_FLAGS, parlor_command_join},
    {"screenshot", "GAME|launcher", "Draw a game, from seat 0, or the launcher into a PNG file.",
     "screenshot liars_dice --seats 5 --moves 8 --out table.png", 1, 1,
     BOT_FLAGS | PARLOR_FLAG(SET) | PARLOR_FLAG(OUT) | PARLOR_FLAG(SEATS) | PARLOR_FLAG(MOVES) |
         PARLOR_FLAG(AT) | PARLOR_FLAG(SOUND) | PARLOR_FLAG(SIZE),
     screenshot},
    {"bench", "[GAME|lua [GAME]|launcher|history|replay FILE]",
     "Measure the speed of the rules, search, Lua, drawing, a server or workers.",
     "bench liars_dice --only rounds_per_s --count 100000", 0, 2,
     PARLOR_FLAG(JSON) | PARLOR_FLAG(ONLY) | PARLOR_FLAG(COUNT) | PARLOR_FLAG(FRAMES) |
         PARLOR_FLAG(SERVER) | PARLOR_FLAG(SIZE) | PARLOR_FLAG(SEED) | PARLOR_CLUSTER_FLAGS,
     parlor_command_bench},
    {"complete", "WORD...", "List what the last word could become, for a shell’s completion.",
     "complete -- play liars_dice --se", 1, ANY_NUMBER, 0, parlor_command_complete},
};

ParlorForms parlor_forms(void)
{
    return (ParlorForms){&launcher, commands, PARLOR_COUNT(commands)};
}

static const ParlorForm *find_command(const char *name, ParlorError *error)
{
    const char *names[PARLOR_COUNT(commands)];
    for (int i = 0; i < PARLOR_COUNT(commands); i++)
        names[i] = commands[i].name;
    int index = parlor_find_word(name, names, PARLOR_COUNT(commands));
    if (index >= 0)
        return &commands[index];
    parlor_fail_unknown(error, "command", name, names, PARLOR_COUNT(commands));
    return NULL;
}

static void load_plugins(ParlorContext *context)
{
    context->catalog = parlor_catalog_create();
    const GPtrArray *named = context->arguments.values[PARLOR_FLAG_PLUGIN];
    for (guint i = 0; i < named->len; i++)
        parlor_catalog_add_file(context->catalog, named->pdata[i]);
    parlor_catalog_add_installed(context->catalog);
    for (guint i = 0; i < context->catalog->problems->len; i++)
        parlor_warn("%s", (const char *)context->catalog->problems->pdata[i]);
}

static bool prepare_reloading(ParlorContext *context, ParlorError *error)
{
    if (!parlor_flag_given(&context->arguments, PARLOR_FLAG_DEV))
        return true;
    context->rebuilds = parlor_rebuilds_create(context->catalog, error);
    return context->rebuilds != NULL;
}

static bool run(ParlorContext *context, int argc, char **argv, ParlorError *error)
{
    const ParlorForm *command = &launcher;
    int first = parlor_first_word(argc, argv);
    if (first < argc && strcmp(argv[first], "help") == 0) {
        command = first + 1 < argc ? find_command(argv[first + 1], error) : &launcher;
        if (command)
            parlor_print_help(command);
        return command != NULL;
    }
    if (first < argc)
        command = find_command(argv[first], error);
    ParlorArguments *arguments = &context->arguments;
    if (!command || !parlor_arguments_parse(arguments, argc, argv,
                                            command->flags | PARLOR_FLAGS_EVERYWHERE, error))
        return false;
    if (command != &launcher)
        g_ptr_array_remove_index(arguments->words, 0);
    if (parlor_flag_given(arguments, PARLOR_FLAG_HELP)) {
        parlor_print_help(command);
        return true;
    }
    if (parlor_flag_given(arguments, PARLOR_FLAG_MANUAL)) {
        parlor_print_manual();
        return true;
    }
    if (parlor_flag_given(arguments, PARLOR_FLAG_VERSION))
        return puts("Parlor " PARLOR_VERSION) >= 0;
    if (parlor_word_count(context) < command->least_words)
        return parlor_fail_usage(error, "`parlor %s` needs %s, as in: parlor %s", command->name,
                                 command->words, command->example);
    if (parlor_word_count(context) > command->most_words)
        return parlor_fail_usage(error, "“%.80s” is one word too many; see `parlor %s --help`",
                                 parlor_word(context, command->most_words), command->name);
    /* The file that is to be checked may be among them, and crash as it is loaded. */
    if (command->run != parlor_command_check || !parlor_names_plugin_file(parlor_word(context, 0)))
        load_plugins(context);
    /* What these say is read by programs, and by people elsewhere. */
    if (command->run == parlor_command_engine || command->run == parlor_command_serve ||
        command->run == parlor_command_worker)
        parlor_language_choose(PARLOR_ENGLISH);
    return prepare_reloading(context, error) && command->run(context, error);
}

int parlor_main(int argc, char **argv, const ParlorGraphics *graphics)
{
    /* A limit on file size is then a failed write, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    parlor_language_start();
    ParlorContext context = {.graphics = graphics};
    ParlorError error = {0};
    bool done = run(&context, argc - 1, argv + 1, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && done)
        done = parlor_fail(&error, "cannot write the output: %s", g_strerror(errno));
    if (!done)
        parlor_warn("%s", error.text);
    parlor_rebuilds_destroy(context.rebuilds);
    parlor_catalog_destroy(context.catalog);
    parlor_arguments_clear(&context.arguments);
    return done ? EXIT_SUCCESS : error.usage ? EXIT_USAGE : EXIT_FAILURE;
}
