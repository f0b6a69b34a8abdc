/* The limits and counts that a listener's peers share. It lasts as long as the last of them. */
#ifndef PARLOR_NET_GATE_H
#define PARLOR_NET_GATE_H

#include "net/address.h"
#include "net/allowance.h"
#include "net/listener.h"

typedef struct ParlorGate {
    ParlorLoop *loop;
    ParlorNetLimits limits;
    ParlorNetCounts counts;
    GArray *proxies; /* of ParlorNetwork */
    GTree *visitors;
    GQueue peers; /* those that are being turned away too */
} ParlorGate;

/* What one address is using. */
typedef struct ParlorVisitor {
    ParlorGate *gate;
    ParlorIpText address;
    int connections;
    ParlorAllowance requests, handshakes;
    ParlorTimer forget;
} ParlorVisitor;

ParlorGate *parlor_gate_create(ParlorLoop *loop, ParlorNetLimits limits, GArray *proxies);
ParlorGate *parlor_gate_acquire(ParlorGate *gate);
void parlor_gate_release(ParlorGate *gate);

/* Counts one more connection of that address, even past its limit. */
ParlorVisitor *parlor_gate_enter(ParlorGate *gate, ParlorIp ip);
void parlor_visitor_leave(ParlorVisitor *visitor);

bool parlor_visitor_is_crowding(const ParlorVisitor *visitor);

/* These take from the address's allowance. */
bool parlor_visitor_may_ask(ParlorVisitor *visitor);
bool parlor_visitor_may_shake_hands(ParlorVisitor *visitor);

#endif
