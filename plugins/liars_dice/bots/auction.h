/* The public side of one round's bidding, small enough to copy at each step of a search. Faces
   count from 0 here, and in all that builds on it. */
#ifndef LD_AUCTION_H
#define LD_AUCTION_H

#include "rules/state.h"

typedef struct LdRaise {
    int count, face;
} LdRaise;

typedef struct LdAuction {
    uint8_t count, face, bidder; /* of the last bid; the count is 0 before the first */
    uint8_t turn;
    uint8_t muzzled; /* a bit for each seat */
    bool jumped;
    uint8_t claims[LD_FACES]; /* a bit for each seat that has bid the face */
    uint8_t boasts[LD_FACES]; /* and for each that bid more than one of it when nobody else had */
} LdAuction;

static inline int ld_count_players(const LdState *view)
{
    int players = 0;
    for (int seat = 0; seat < view->seats; seat++)
        players += ld_is_in(view, seat);
    return players;
}

/* As it was before the round's first bid. */
static inline LdAuction ld_auction_open(const LdState *view)
{
    LdAuction auction = {.turn = view->opener};
    for (int seat = 0; seat < view->seats; seat++)
        if (view->players[seat].booster == LD_MUZZLE)
            auction.muzzled |= (uint8_t)(1 << ld_next_player(view, seat));
    return auction;
}

static inline LdAuction ld_auction_raise(LdAuction auction, const LdState *view, LdRaise raise)
{
    uint8_t bit = (uint8_t)(1 << auction.turn);
    if (auction.count > 0)
        auction.muzzled &= (uint8_t)~bit;
    auction.jumped = raise.count - auction.count >= 2;
    auction.count = (uint8_t)raise.count;
    auction.face = (uint8_t)raise.face;
    auction.bidder = auction.turn;
    if (raise.count > 1 && !(auction.claims[raise.face] & ~bit))
        auction.boasts[raise.face] |= bit;
    auction.claims[raise.face] |= bit;
    auction.turn = (uint8_t)ld_next_player(view, auction.turn);
    return auction;
}

static inline LdRaise ld_raise_of(LdBid bid)
{
    return (LdRaise){bid.count, bid.face - 1};
}

static inline LdAuction ld_auction_of(const LdState *view)
{
    LdAuction auction = ld_auction_open(view);
    for (int i = 0; i < view->bid_count; i++)
        auction = ld_auction_raise(auction, view, ld_raise_of(view->bids[i]));
    return auction;
}

/* What the seat whose turn it is may do. */
typedef struct LdOptions {
    bool may_challenge;
    int face_count;
    uint8_t faces[LD_FACES];  /* those that it can bid, in the order of their lowest bids */
    uint8_t lowest[LD_FACES]; /* count, by face */
} LdOptions;

static inline LdOptions ld_auction_options(const LdAuction *auction, const LdState *view)
{
    bool jammed = auction->count > 0 && view->players[auction->turn].jammed;
    int face = jammed || auction->count == 0 ? LD_FACES - 1 : auction->face;
    int count = auction->count + jammed;
    LdOptions options = {0};
    for (int i = 0; i < LD_FACES; i++) {
        if (++face == LD_FACES) {
            face = 0;
            count++;
        }
        options.lowest[face] = (uint8_t)count;
        if (count <= view->dice_in_play && (face > 0 || !view->wild_ones))
            options.faces[options.face_count++] = (uint8_t)face;
    }
    bool muzzled =
        (auction->muzzled >> auction->turn & 1) && (view->strict_muzzle || !auction->jumped);
    options.may_challenge = auction->count > 0 && (!muzzled || options.face_count == 0);
    return options;
}

#endif
