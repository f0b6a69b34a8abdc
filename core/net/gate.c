#include "net/gate.h"

#include <string.h>

#include "base/clock.h"

static const double burst_seconds = 4;

static int compare_addresses(const void *left, const void *right, void *unused)
{
    (void)unused;
    return strcmp(left, right);
}

static void free_visitor(void *context)
{
    ParlorVisitor *visitor = context;
    parlor_timer_set(visitor->gate->loop, &visitor->forget, INFINITY);
    g_free(visitor);
}

ParlorGate *parlor_gate_create(ParlorLoop *loop, ParlorNetLimits limits, GArray *proxies)
{
    ParlorGate *gate = g_rc_box_new0(ParlorGate);
    gate->loop = loop;
    gate->limits = limits;
    gate->proxies = g_array_ref(proxies);
    /* A tree, because peers choose the keys. */
    gate->visitors = g_tree_new_full(compare_addresses, NULL, NULL, free_visitor);
    return gate;
}

ParlorGate *parlor_gate_acquire(ParlorGate *gate)
{
    return g_rc_box_acquire(gate);
}

static void clear_gate(void *context)
{
    ParlorGate *gate = context;
    g_tree_destroy(gate->visitors);
    g_array_unref(gate->proxies);
}

void parlor_gate_release(ParlorGate *gate)
{
    g_rc_box_release_full(gate, clear_gate);
}

static void forget_visitor(void *context)
{
    ParlorVisitor *visitor = context;
    ParlorIpText address = visitor->address;
    g_tree_remove(visitor->gate->visitors, address.text);
}

ParlorVisitor *parlor_gate_enter(ParlorGate *gate, ParlorIp ip)
{
    ParlorIpText address = parlor_ip_client(ip);
    ParlorVisitor *visitor = g_tree_lookup(gate->visitors, address.text);
    if (!visitor) {
        visitor = g_new(ParlorVisitor, 1);
        *visitor = (ParlorVisitor){gate, address, .forget = {forget_visitor, visitor}};
        g_tree_insert(gate->visitors, visitor->address.text, visitor);
    }
    parlor_timer_set(gate->loop, &visitor->forget, INFINITY);
    visitor->connections++;
    return visitor;
}

void parlor_visitor_leave(ParlorVisitor *visitor)
{
    /* It is remembered until its allowances are full, or it could reconnect for new ones. */
    if (--visitor->connections == 0)
        parlor_timer_set(visitor->gate->loop, &visitor->forget,
                         fmax(visitor->requests.full_at, visitor->handshakes.full_at));
}

bool parlor_visitor_is_crowding(const ParlorVisitor *visitor)
{
    return visitor->connections > visitor->gate->limits.connections_per_address;
}

static bool take(const ParlorGate *gate, ParlorAllowance *allowance)
{
    double rate = gate->limits.requests_per_second;
    return parlor_allowance_take(allowance, (ParlorRate){rate, rate * burst_seconds}, parlor_now());
}

bool parlor_visitor_may_ask(ParlorVisitor *visitor)
{
    return take(visitor->gate, &visitor->requests);
}

bool parlor_visitor_may_shake_hands(ParlorVisitor *visitor)
{
    return take(visitor->gate, &visitor->handshakes);
}
