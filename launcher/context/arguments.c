#include "context/arguments.h"

#include <string.h>

#include "base/words.h"
#include "bots/bot.h"
#include "protocol/protocol.h"

enum {
    SMALLEST_SIDE = 320,
    LARGEST_SIDE = 8192
};

static const ParlorFlagInfo flag_infos[PARLOR_FLAG_END] = {
    [PARLOR_FLAG_TEXT] = {"--text", NULL, "Use the terminal, not a window"},
    [PARLOR_FLAG_WATCH] = {"--watch", NULL, "Take no seat, and watch"},
    [PARLOR_FLAG_CONTINUE] = {"--continue", NULL, "Go on with the latest saved match of the game"},
    [PARLOR_FLAG_DEV] = {"--dev", NULL, "Load a plugin into the running game when it is rebuilt"},
    [PARLOR_FLAG_WINDOWED] = {"--windowed", NULL, "Start in a window, not in full screen"},
    [PARLOR_FLAG_SIZE] = {"--size", "WxH", "The picture's size in pixels (default 1280x720)"},
    [PARLOR_FLAG_GAMES] = {"--games", "N", "How many games; in a tournament, for each two bots", 1,
                           100000000},
    [PARLOR_FLAG_JOBS] = {"--jobs", "N", "Games at once (default: one a core)", 1, 256},
    [PARLOR_FLAG_RECORD] = {"--record", "DIR", "Write a replay file of each game there"},
    [PARLOR_FLAG_GAUNTLET] = {"--gauntlet", NULL, "Only the first bot plays each of the others"},
    [PARLOR_FLAG_SPRT] = {"--sprt", NULL, "Stop as soon as one of two bots is proved stronger"},
    [PARLOR_FLAG_CSV] = {"--csv", "FILE", "Write every game’s result there, for a spreadsheet"},
    [PARLOR_FLAG_VERIFY] = {"--verify", NULL, "Only check that it leads to its result"},
    [PARLOR_FLAG_OUT] = {"--out", "FILE.png", "Where to write the picture"},
    [PARLOR_FLAG_SEATS] = {"--seats", "N", "How many seats", 1, 1000},
    [PARLOR_FLAG_SEAT] = {"--seat", "N", "Whose decision, counting from 0", 0,
                          PARLOR_MAX_SEATS - 1},
    [PARLOR_FLAG_MOVES] = {"--moves", "N", "Moves or ticks that are played first", 0, 100000000},
    [PARLOR_FLAG_AT] = {"--at", "MS", "Stop this far into the last move's animation", 0, 600000},
    [PARLOR_FLAG_SOUND] = {"--sound", "FILE.wav",
                           "Also write the sound of a real-time game’s moves"},
    [PARLOR_FLAG_REALTIME] = {"--realtime", NULL, "Make the new plugin an arcade game"},
    [PARLOR_FLAG_ONLY] = {"--only", "NAME", "Just this figure, or this kind of mistake"},
    [PARLOR_FLAG_REPEAT] = {"--repeat", "RUN|@FILE", "Check just this run, as a report gives it"},
    [PARLOR_FLAG_COUNT] = {"--count", "N", "Do N units of its work, or N frames, rooms or games", 0,
                           2000000000},
    [PARLOR_FLAG_FRAMES] = {"--frames", NULL, "Measure drawing in place of the rules"},
    [PARLOR_FLAG_SERVER] = {"--server", NULL, "Measure a server under load in place of the rules"},
    [PARLOR_FLAG_NAME] = {"--name", "NAME", "Your name in a room, or a tournament’s"},
    [PARLOR_FLAG_BOT] = {"--bot", "BOT",
                         "The bot to ask; in a room it plays your seat, with no window"},
    [PARLOR_FLAG_LISTEN] = {"--listen", "HOST:PORT",
                            "Where to listen (default " PARLOR_USUAL_ADDRESS ")"},
    [PARLOR_FLAG_DB] = {"--db", "FILE", "The database (default: server.db in PARLOR_HOME)"},
    [PARLOR_FLAG_ROOM] = {"--room", "GAME", "Run one room, which needs no code"},
    [PARLOR_FLAG_TLS_CERT] = {"--tls-cert", "FILE", "Speak TLS, with this PEM certificate chain"},
    [PARLOR_FLAG_TLS_KEY] = {"--tls-key", "FILE", "Its private key"},
    [PARLOR_FLAG_PROXY] = {"--proxy", "IP[/BITS]",
                           "Trust X-Forwarded- headers from there; may be repeated"},
    [PARLOR_FLAG_GAME_ROUTES] = {"--game-routes", "on|off",
                                 "Games’ own routes (default: on for loopback with no proxy)"},
    [PARLOR_FLAG_ADVERTISE] = {"--advertise", "URL",
                               "Where players reach this server of a cluster"},
    [PARLOR_FLAG_CLUSTER] = {"--cluster", "NATS_URL", "Use this NATS; commas separate its nodes"},
    [PARLOR_FLAG_CLUSTER_CREDS] = {"--cluster-creds", "FILE",
                                   "A NATS .creds file, or a line of USER:PASSWORD or a token"},
    [PARLOR_FLAG_CLUSTER_CA] = {"--cluster-ca", "FILE",
                                "Speak TLS to NATS, and trust these PEM certificates"},
    [PARLOR_FLAG_CLUSTER_CERT] = {"--cluster-cert", "FILE", "Show NATS this PEM certificate chain"},
    [PARLOR_FLAG_CLUSTER_KEY] = {"--cluster-key", "FILE", "Its private key"},
    [PARLOR_FLAG_TOURNAMENT] = {"--tournament", "GAME", "Hold a round robin for remote bots"},
    [PARLOR_FLAG_ENTRANTS] = {"--entrants", "N", "It begins when so many are in (default 2)", 2,
                              PARLOR_MOST_CUP_ENTRANTS},
    [PARLOR_FLAG_MAX_CONNECTIONS] = {"--max-connections", "N", "Connections in all", 1, 1000000},
    [PARLOR_FLAG_MAX_ADDRESS_CONNECTIONS] = {"--max-address-connections", "N",
                                             "Connections from one address", 1, 1000000},
    [PARLOR_FLAG_MAX_REQUEST_RATE] = {"--max-request-rate", "N",
                                      "Requests a second from one address", 1, 1000000},
    [PARLOR_FLAG_MAX_MESSAGE_RATE] = {"--max-message-rate", "N",
                                      "Messages a second on one WebSocket", 100, 1000000},
    [PARLOR_FLAG_MAX_HEADER_BYTES] = {"--max-header-bytes", "N", "The size of a request’s headers",
                                      1024, 65536},
    [PARLOR_FLAG_MAX_MESSAGE_BYTES] = {"--max-message-bytes", "N",
                                       "The size of a message or a request’s body", 1024, 16 << 20},
    [PARLOR_FLAG_MAX_BACKLOG_BYTES] = {"--max-backlog-bytes", "N", "What a peer may leave unread",
                                       4096, 1 << 30},
    [PARLOR_FLAG_MAX_NESTING] = {"--max-nesting", "N", "How deep JSON may be nested", 3, 64},
    [PARLOR_FLAG_MAX_ROOMS] = {"--max-rooms", "N", "Rooms in all", 1, 100000},
    [PARLOR_FLAG_MAX_ADDRESS_ROOMS] = {"--max-address-rooms", "N", "Rooms opened from one address",
                                       1, 100000},
    [PARLOR_FLAG_MAX_REALTIME_ROOMS] = {"--max-realtime-rooms", "N", "Real-time matches at once", 1,
                                        1000},
    [PARLOR_FLAG_MAX_MEMBERS] = {"--max-members", "N", "People in a room, spectators too", 1,
                                 PARLOR_MOST_MEMBERS},
    [PARLOR_FLAG_MAX_GUESSES] = {"--max-guesses", "N", "Wrong codes a minute from one address", 1,
                                 1000000},
    [PARLOR_FLAG_MAX_NAME] = {"--max-name", "N", "Characters in a name", 1,
                              PARLOR_MOST_NAME_LETTERS},
    [PARLOR_FLAG_MAX_CHAT] = {"--max-chat", "N", "Characters in a line of chat", 1, 1000},
    [PARLOR_FLAG_REQUEST_TIME] = {"--request-time", "S", "Seconds for a whole request, or a hello",
                                  1, 3600},
    [PARLOR_FLAG_SILENCE_TIME] = {"--silence-time", "S", "Seconds that a WebSocket may be silent",
                                  1, 3600},
    [PARLOR_FLAG_EMPTY_TIME] = {"--empty-time", "S", "Seconds until an empty room closes", 1,
                                86400},
    [PARLOR_FLAG_AWAY_TIME] = {"--away-time", "S",
                               "Seconds until a bot plays at once for one who dropped", 1, 86400},
    [PARLOR_FLAG_TURN_TIME] = {"--turn-time", "S", "Seconds for a turn, where the game names none",
                               1, 86400},
    [PARLOR_FLAG_SET] = {"--set", "KEY=VALUE", "Set a game option; `parlor games` lists them"},
    [PARLOR_FLAG_SEED] = {"--seed", "N", "Make the run repeatable"},
    [PARLOR_FLAG_MOVE_TIME] = {"--move-time", "MS", "A bot's time for one action (default 1000)", 1,
                               PARLOR_MOST_MOVE_MS},
    [PARLOR_FLAG_EFFORT] = {"--effort", "N", "Search iterations for one action, in place of a time",
                            1, PARLOR_MOST_EFFORT},
    [PARLOR_FLAG_THREADS] = {"--threads", "N", "Threads that one bot may use", 1, 256},
    [PARLOR_FLAG_LOG] = {"--log", NULL, "Show what Lua and exec: bots print, on standard error"},
    [PARLOR_FLAG_JSON] = {"--json", NULL, "Print one JSON value"},
    [PARLOR_FLAG_PLUGIN] = {"--plugin", "FILE.so", "Load one more plugin"},
    [PARLOR_FLAG_MANUAL] = {"--manual", NULL, "Print the manual page, for `man -l -`"},
    [PARLOR_FLAG_VERSION] = {"--version", NULL, "Print the version"},
    [PARLOR_FLAG_HELP] = {"--help", NULL, "Print this help"},
};

const ParlorFlagInfo *parlor_flag_info(int flag)
{
    return &flag_infos[flag];
}

bool parlor_flags_have(ParlorFlags flags, int flag)
{
    return (flags >> MIN(flag, PARLOR_FLAG_MAX_CONNECTIONS) & 1) != 0;
}

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

/* Takes "--name" or "--name=value". -1 if there is no such flag. */
static int find_flag(const char *word)
{
    size_t length = strcspn(word, "=");
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
        if (strlen(flag_infos[flag].name) == length &&
            strncmp(word, flag_infos[flag].name, length) == 0)
            return flag;
    return strcmp(word, "-h") == 0 ? PARLOR_FLAG_HELP : -1;
}

int parlor_first_word(int argc, char **argv)
{
    int index = 0;
    for (; index < argc && is_flag(argv[index]); index++) {
        int flag = find_flag(argv[index]);
        index += flag >= 0 && flag_infos[flag].value && !strchr(argv[index], '=');
    }
    return MIN(index, argc);
}

static bool parse_size(ParlorArguments *arguments, const char *text, ParlorError *error)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    int64_t width = 0, height = 0;
    if (g_strv_length(sides) != 2 ||
        !parlor_parse_int(sides[0], SMALLEST_SIDE, LARGEST_SIDE, &width) ||
        !parlor_parse_int(sides[1], SMALLEST_SIDE, LARGEST_SIDE, &height))
        return parlor_fail_usage(
            error, "--size takes WxH, each from %d to %d, such as 1280x720; not “%.80s”",
            SMALLEST_SIDE, LARGEST_SIDE, text);
    arguments->width = (int)width;
    arguments->height = (int)height;
    return true;
}

static bool take_value(ParlorArguments *arguments, int flag, const char *text, ParlorError *error)
{
    const ParlorFlagInfo *info = &flag_infos[flag];
    int64_t number = 0;
    if (!text || !*text)
        return parlor_fail_usage(error, "%s needs a value: %s %s", info->name, info->name,
                                 info->value);
    if (info->max && !parlor_parse_int(text, info->min, info->max, &number))
        return parlor_fail_usage(error, "%s takes a whole number from %d to %d, not “%.80s”",
                                 info->name, info->min, info->max, text);
    if (flag == PARLOR_FLAG_SIZE && !parse_size(arguments, text, error))
        return false;
    if (flag == PARLOR_FLAG_SEED) {
        guint64 seed = 0;
        if (parlor_parse_int(text, INT64_MIN, INT64_MAX, &number))
            seed = (guint64)number;
        else if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seed, NULL))
            return parlor_fail_usage(
                error, "--seed takes a whole number of up to 64 bits, not “%.80s”", text);
        arguments->seed = seed;
    }
    g_ptr_array_add(arguments->values[flag], (gpointer)text);
    return true;
}

static bool fail_unknown_flag(const char *word, ParlorFlags allowed, ParlorError *error)
{
    const char *names[PARLOR_FLAG_END];
    int count = 0;
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
        if (parlor_flags_have(allowed, flag))
            names[count++] = flag_infos[flag].name;
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    return parlor_fail_unknown(error, "flag", name, names, count);
}

bool parlor_arguments_parse(ParlorArguments *arguments, int argc, char **argv, ParlorFlags allowed,
                            ParlorError *error)
{
    *arguments = (ParlorArguments){g_ptr_array_new()};
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
        arguments->values[flag] = g_ptr_array_new();
    bool flags_ended = false;
    for (int i = 0; i < argc; i++) {
        if (flags_ended || !is_flag(argv[i])) {
            g_ptr_array_add(arguments->words, argv[i]);
            continue;
        }
        flags_ended = strcmp(argv[i], "--") == 0;
        if (flags_ended)
            continue;
        int flag = find_flag(argv[i]);
        if (flag < 0 || !parlor_flags_have(allowed, flag))
            return fail_unknown_flag(argv[i], allowed, error);
        arguments->given |= (ParlorFlags)1 << MIN(flag, PARLOR_FLAG_MAX_CONNECTIONS);
        const char *attached = strchr(argv[i], '=');
        if (!flag_infos[flag].value && attached)
            return parlor_fail_usage(error, "%s takes no value", flag_infos[flag].name);
        if (!flag_infos[flag].value)
            continue;
        bool follows = !attached && i + 1 < argc && find_flag(argv[i + 1]) < 0;
        if (!take_value(arguments, flag,
                        attached  ? attached + 1
                        : follows ? argv[++i]
                                  : NULL,
                        error))
            return false;
    }
    return true;
}

void parlor_arguments_clear(ParlorArguments *arguments)
{
    g_clear_pointer(&arguments->words, g_ptr_array_unref);
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
        g_clear_pointer(&arguments->values[flag], g_ptr_array_unref);
}

bool parlor_flag_given(const ParlorArguments *arguments, ParlorFlag flag)
{
    return flag_infos[flag].value ? arguments->values[flag]->len > 0
                                  : parlor_flags_have(arguments->given, (int)flag);
}

const char *parlor_flag_text(const ParlorArguments *arguments, ParlorFlag flag)
{
    const GPtrArray *values = arguments->values[flag];
    return values->len ? values->pdata[values->len - 1] : NULL;
}

int parlor_flag_number(const ParlorArguments *arguments, ParlorFlag flag, int otherwise)
{
    const char *text = parlor_flag_text(arguments, flag);
    return text ? (int)g_ascii_strtoll(text, NULL, 10) : otherwise;
}
