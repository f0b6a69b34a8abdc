/* A room's messages as a client hears them: a byte for the game, and then a message a line. */
#include "client/state.h"
#include "games.h"
#include "server/state.h"

static void seed_with_a_stay(int index)
{
    const ParlorGame *game = built_game(index);
    g_autoptr(ParlorMatch) match = deal_match(game, 2);
    parlor_match_require_clock(match, 1);
    g_autofree char *options = json_dumps(match->record->options, JSON_COMPACT);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text,
        "%d{\"type\":\"welcome\",\"you\":1,\"game\":\"%s\",\"rules_version\":%d}\n"
        "{\"type\":\"start\",\"match\":\"a\",\"seat\":0,\"rules_version\":%d,\"options\":%s,"
        "\"seats\":[{\"name\":\"Ada\",\"look\":\"\"},{\"bot\":\"easy\"}]}\n"
        "{\"type\":\"room\",\"status\":\"playing\",\"host\":1,\"seats\":2,\"bots\":[\"easy\"],"
        "\"members\":[{\"id\":1,\"name\":\"Ada\",\"connected\":true,\"seat\":0}],"
        "\"options\":{},\"obstacle\":\"none\"}\n",
        index, game_ids[index], game->plugin.rules_version, game->plugin.rules_version, options);
    for (int update = 0; update < 2 && index < TURN_BASED_GAMES; update++) {
        guint known = update ? match->play->events->len : 0;
        move_at_random(match);
        g_autofree char *line = parlor_update_text(match, 0, known, NULL, NULL);
        g_string_append_printf(text, "%s\n", line);
    }
    g_string_append(
        text, "{\"type\":\"chat\",\"from\":1,\"name\":\"A\\u202e\",\"text\":\"\\u001b[2J\"}\n"
              "{\"type\":\"error\",\"code\":\"illegal\",\"error\":\"no\",\"move\":0}\n"
              "{\"type\":\"over\",\"winners\":[0],\"conceded\":[],\"scores\":[1,0],\"moves\":2}\n"
              "{\"type\":\"error\",\"code\":\"removed\",\"fatal\":true}\n");
    fuzz_seed(text->str, text->len);
}

void fuzz_start(void)
{
    for (int game = 0; game < ALL_GAMES; game++)
        seed_with_a_stay(game);
}

static void assert_is_text(const char *text)
{
    g_assert(g_utf8_validate(text, -1, NULL));
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        g_assert(!g_unichar_iscntrl(g_utf8_get_char(at)) && g_utf8_get_char(at) != 0x202E);
}

/* As the terminal does after each message. */
static void use_session(ParlorSession *session)
{
    for (char *notice; (notice = parlor_session_take_notice(session)); g_free(notice))
        assert_is_text(notice);
    for (guint i = 0; i < session->chat->len; i++)
        assert_is_text(g_array_index(session->chat, ParlorChatLine, i).text);
    for (guint i = 0; session->roster.version && i < session->roster.members->len; i++)
        assert_is_text(parlor_listed(&session->roster, i)->name);
    assert_is_text(session->problem.text);
    ParlorMirror *mirror = session->mirror;
    if (!mirror)
        return;
    for (ParlorBatch *batch; (batch = g_queue_pop_head(&mirror->batches));
         parlor_batch_destroy(batch)) {
        for (int i = 0; i < batch->event_count; i++)
            g_ptr_array_unref(parlor_tell_event(mirror->match, &batch->events[i]));
        question_view(mirror->match, batch->view, mirror->seat);
    }
    if (mirror->match->record->finished)
        g_free(parlor_record_outcome(mirror->match->record));
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    if (parlor_session_awaits_player(session)) {
        int count = parlor_play_legal(mirror->match->play, mirror->seat, legal);
        g_assert(count > 0);
        parlor_session_submit(session, legal, 1);
    }
}

void fuzz_one(const char *bytes, size_t length)
{
    if (length == 0)
        return;
    /* Its address is no URL, so it dials nothing. */
    ParlorSession *session = parlor_session_create(&(ParlorSessionDesc){built_games()});
    ParlorClient *client = (ParlorClient *)session;
    parlor_client_hang_up(client);
    session->game = built_game((uint8_t)*bytes % ALL_GAMES);
    g_auto(GStrv) lines = g_strsplit(bytes + 1, "\n", -1);
    for (char **line = lines; *line && session->presence != PARLOR_GONE; line++) {
        ParlorError error = {0};
        g_autoptr(json_t) message = parlor_read_message(*line, strlen(*line), 32, &error);
        if (!message || !parlor_client_hear(client, message, &error))
            g_assert(*error.text);
        use_session(session);
    }
    parlor_session_destroy(session, false);
}
