/* The loop, and a listener and dialled peers that share one. Names are looked up here. */
#include <netdb.h>
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/address.h"
#include "net/dialer.h"
#include "net/listener.h"
#include "support/check.h"

typedef struct Scene {
    ParlorLoop *loop;
    ParlorListener *listener;
    GString *story;
    GQueue served;
    atomic_int wakes;
} Scene;

static Scene scene;
static sem_t slow_answer, slow_done;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap. */
int __real_getaddrinfo(const char *, const char *, const struct addrinfo *, struct addrinfo **);
int __wrap_getaddrinfo(const char *, const char *, const struct addrinfo *, struct addrinfo **);

int __wrap_getaddrinfo(const char *name, const char *port, const struct addrinfo *hints,
                       struct addrinfo **found)
{
    if (g_str_equal(name, "slow.test")) {
        sem_wait(&slow_answer);
        sem_post(&slow_done);
    }
    bool both = g_str_equal(name, "both.test");
    if (!both && !g_str_equal(name, "stuck.test"))
        return EAI_NONAME;
    return __real_getaddrinfo(both ? "::1" : "127.0.0.2", port, hints, found) ||
           __real_getaddrinfo("127.0.0.1", port, hints, &(*found)->ai_next);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void count_wake(void *unused)
{
    scene.wakes++;
}

static int set_up(void **unused)
{
    scene = (Scene){parlor_loop_create((ParlorWaker){count_wake}), .story = g_string_new(NULL)};
    return 0;
}

static int tear_down(void **unused)
{
    parlor_listener_destroy(scene.listener);
    parlor_loop_destroy(scene.loop);
    g_string_free(scene.story, true);
    return 0;
}

static void tell(void *text)
{
    g_string_append(scene.story, text);
}

static void run_until(const char *words)
{
    double deadline = parlor_now() + 20;
    double rest = 0;
    while (!strstr(scene.story->str, words)) {
        if (parlor_now() > deadline)
            fail_msg("“%s” never came to “%s”", scene.story->str, words);
        parlor_loop_wait(scene.loop, fmin(rest, 1));
        rest = parlor_loop_run(scene.loop);
    }
}

static void test_timers_run_once_in_order_and_can_be_moved(void **unused)
{
    ParlorTimer a = {tell, "a"}, b = {tell, "b"}, c = {tell, "c"}, never = {tell, "!"};
    double now = parlor_now();
    parlor_timer_set(scene.loop, &a, now + 100);
    assert_near(parlor_loop_run(scene.loop), 90, 10);
    parlor_timer_set(scene.loop, &never, now);
    parlor_timer_set(scene.loop, &c, now + 0.03);
    parlor_timer_set(scene.loop, &b, now + 0.02);
    parlor_timer_set(scene.loop, &a, now + 0.01);
    parlor_timer_set(scene.loop, &never, INFINITY);
    run_until("c");
    assert_true(parlor_now() >= now + 0.03);
    assert_true(isinf(parlor_loop_run(scene.loop)));
    assert_string_equal(scene.story->str, "abc");
}

static void set_again(void *timer)
{
    tell("t");
    parlor_timer_set(scene.loop, timer, 0);
}

static void post_another(void *unused)
{
    parlor_loop_post(scene.loop, tell, "p");
}

static void test_a_turn_ends_although_work_makes_more(void **unused)
{
    ParlorTimer restless = {set_again, &restless};
    parlor_timer_set(scene.loop, &restless, 0);
    assert_true(parlor_loop_run(scene.loop) == 0);
    parlor_timer_set(scene.loop, &restless, INFINITY);
    parlor_loop_post(scene.loop, post_another, NULL);
    assert_true(parlor_loop_run(scene.loop) == 0);
    assert_string_equal(scene.story->str, "t");
    parlor_loop_destroy(g_steal_pointer(&scene.loop));
    assert_string_equal(scene.story->str, "tp");
}

static void *post_many(void *unused)
{
    for (int i = 0; i < 1000; i++)
        parlor_loop_post(scene.loop, tell, i % 2 ? "b" : "a");
    parlor_loop_post(scene.loop, tell, ".");
    return NULL;
}

static void test_posts_from_a_thread_wake_the_owner_and_keep_their_order(void **unused)
{
    pthread_t thread;
    pthread_create(&thread, NULL, post_many, NULL);
    parlor_loop_wait(scene.loop, INFINITY);
    pthread_join(thread, NULL);
    assert_int_equal(scene.wakes, 1);
    run_until(".");
    assert_int_equal(scene.story->len, 1001);
    assert_false(strstr(scene.story->str, "aa") || strstr(scene.story->str, "bb"));
}

static void tell_response(void *context, ParlorPeer *peer, int status, const char *body)
{
    g_string_append_printf(scene.story, "%d from %s;", status, parlor_peer_address(peer));
}

static void tell_message(void *context, ParlorPeer *peer, bool binary, const char *bytes,
                         size_t length)
{
    g_string_append_printf(scene.story, "%s got %s;", (const char *)context, bytes);
}

static void tell_closed(void *context, ParlorPeer *peer, const char *why)
{
    g_string_append_printf(scene.story, "%s closed: %s;", (const char *)context, why);
}

static void close_all_served(void *context, ParlorPeer *peer, const char *why)
{
    tell_closed(context, peer, why);
    while (scene.served.length > 0)
        parlor_peer_close(g_queue_pop_head(&scene.served));
}

static void welcome(void *context, ParlorPeer *peer, const ParlorRequest *request)
{
    static const ParlorPeerHandlers room = {.message = tell_message, .closed = close_all_served};
    parlor_peer_upgrade(peer);
    parlor_peer_adopt(peer, &room, "room");
    parlor_peer_send(peer, false, request->path, strlen(request->path));
    g_queue_push_tail(&scene.served, peer);
}

static void listen_on(const char *address)
{
    static const ParlorPeerHandlers door = {welcome};
    ParlorError error;
    parlor_listener_destroy(scene.listener);
    scene.listener = parlor_listener_create(
        scene.loop, &(ParlorListenerDesc){address, .handlers = &door}, &error);
    assert_non_null(scene.listener);
}

static ParlorPeer *dial(const char *host, char *name)
{
    static const ParlorPeerHandlers client = {NULL, tell_response, tell_message, tell_closed};
    int port = scene.listener ? parlor_listener_port(scene.listener) : 1;
    g_autofree char *url = g_strdup_printf("ws://%s:%d/%s", host, port, name);
    return parlor_dial(scene.loop, url, NULL, &client, name);
}

/* As nng sees it: the machine must have an IPv6 address besides loopback, or no network at all. */
static bool has_ipv6(void)
{
    struct addrinfo *found = NULL;
    if (__real_getaddrinfo("::1", "0", &(struct addrinfo){.ai_flags = AI_ADDRCONFIG}, &found) != 0)
        return false;
    int probe = socket(AF_INET6, SOCK_STREAM, 0);
    bool bound = bind(probe, found->ai_addr, found->ai_addrlen) == 0;
    close(probe);
    freeaddrinfo(found);
    return bound;
}

static void test_a_name_is_tried_in_both_families(void **unused)
{
    listen_on("127.0.0.1:0");
    dial("both.test", "a");
    run_until("101 from 127.0.0.1;a got /a;");
    ParlorError error;
    assert_int_equal(parlor_listener_move(scene.listener, "[::1]:0", &error), has_ipv6());
    assert_true(parlor_listener_is_loopback(scene.listener));
    ParlorPeer *peer = dial("both.test", "b");
    run_until(has_ipv6() ? "101 from ::/64;b got /b;" : "b got /b;");
    parlor_peer_close(peer);
}

static void test_an_address_that_never_answers_gives_way_to_the_next(void **unused)
{
    listen_on("127.0.0.1:0");
    /* A port whose queue is full ignores whoever else comes. */
    struct sockaddr_in stuck = {AF_INET,
                                htons((uint16_t)parlor_listener_port(scene.listener)),
                                {htonl(INADDR_LOOPBACK + 1)}};
    int full = socket(AF_INET, SOCK_STREAM, 0), filler = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(full, (void *)&stuck, sizeof stuck), 0);
    assert_int_equal(listen(full, 0), 0);
    assert_int_equal(connect(filler, (void *)&stuck, sizeof stuck), 0);
    ParlorPeer *peers[50];
    for (size_t i = 0; i < G_N_ELEMENTS(peers); i++)
        peers[i] = dial("stuck.test", "a");
    while (scene.served.length < G_N_ELEMENTS(peers)) {
        assert_null(strstr(scene.story->str, "closed"));
        parlor_loop_wait(scene.loop, fmin(parlor_loop_run(scene.loop), 0.01));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(peers); i++)
        parlor_peer_close(peers[i]);
    close(filler);
    close(full);
}

static void test_failures_come_in_a_later_turn(void **unused)
{
    dial("not a host", "a");
    dial("unknown.test", "b");
    parlor_peer_close(dial("not a host", "c"));
    assert_string_equal(scene.story->str, "");
    run_until("b closed: cannot find unknown.test");
    assert_says(scene.story->str, "a closed: ");
    assert_null(strstr(scene.story->str, "c closed"));
}

static void test_a_slow_lookup_holds_up_neither_a_turn_nor_the_end(void **unused)
{
    parlor_dial_set_patience(dial("slow.test", "a"), 0.05);
    run_until("a closed: slow.test:1 does not answer;");
    parlor_loop_destroy(g_steal_pointer(&scene.loop));
    sem_post(&slow_answer);
    sem_wait(&slow_done);
}

static void test_a_deadline_that_passed_while_the_owner_was_away_is_put_off(void **unused)
{
    listen_on("127.0.0.1:0");
    parlor_dial_set_patience(dial("127.0.0.1", "a"), 0.01);
    g_usleep(G_USEC_PER_SEC * 6 / 10);
    run_until("101 from ");
}

static void test_a_handler_may_close_other_peers_while_the_listener_stops(void **unused)
{
    listen_on("127.0.0.1:0");
    dial("127.0.0.1", "a");
    parlor_peer_send(dial("127.0.0.1", "b"), false, "hello", 5);
    run_until("a got /a;");
    run_until("room got hello;");
    g_string_truncate(scene.story, 0);
    parlor_listener_destroy(g_steal_pointer(&scene.listener));
    assert_string_equal(scene.story->str, "room closed: the server is stopping;");
    run_until("a closed: the server ");
    run_until("b closed: the server ");
}

static void test_a_peer_may_be_closed_at_any_step_of_dialling(void **unused)
{
    listen_on("127.0.0.1:0");
    for (int round = 0; round < 120; round++) {
        ParlorPeer *peer = dial(round % 2 ? "both.test" : "127.0.0.1", "a");
        for (int turn = 0; turn < round % 6 && !strstr(scene.story->str, "101"); turn++)
            parlor_loop_wait(scene.loop, fmin(parlor_loop_run(scene.loop), 0.001));
        if (!strstr(scene.story->str, "a closed"))
            parlor_peer_close(peer);
        g_string_truncate(scene.story, 0);
        parlor_loop_run(scene.loop);
        assert_false(strstr(scene.story->str, "a got") || strstr(scene.story->str, "a closed"));
    }
}

static void test_only_loopback_counts_as_loopback(void **unused)
{
    const char *addresses[] = {"127.9.9.9", "::1", "::ffff:127.0.0.1", "0.0.0.0", "::", "10.0.0.1"};
    for (size_t i = 0; i < G_N_ELEMENTS(addresses); i++) {
        ParlorIp ip;
        assert_true(parlor_ip_parse(addresses[i], &ip));
        assert_int_equal(parlor_ip_is_loopback(ip), i < 3);
    }
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    sem_init(&slow_answer, false, 0);
    sem_init(&slow_done, false, 0);
    const struct CMUnitTest tests[] = {
        TEST(test_timers_run_once_in_order_and_can_be_moved),
        TEST(test_a_turn_ends_although_work_makes_more),
        TEST(test_posts_from_a_thread_wake_the_owner_and_keep_their_order),
        TEST(test_a_slow_lookup_holds_up_neither_a_turn_nor_the_end),
        TEST(test_a_name_is_tried_in_both_families),
        TEST(test_an_address_that_never_answers_gives_way_to_the_next),
        TEST(test_failures_come_in_a_later_turn),
        TEST(test_a_deadline_that_passed_while_the_owner_was_away_is_put_off),
        TEST(test_a_handler_may_close_other_peers_while_the_listener_stops),
        TEST(test_a_peer_may_be_closed_at_any_step_of_dialling),
        TEST(test_only_loopback_counts_as_loopback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
