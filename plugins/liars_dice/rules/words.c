/* The game in words: actions, refusals, the log and the terminal's picture. */
#include <stdio.h>
#include <string.h>

#include "rules/boosters.h"
#include "rules/rules.h"

void ld_write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    if (action < LD_CHALLENGE)
        snprintf(text, PARLOR_ACTION_TEXT, "bid %d %d", ld_action_count(action),
                 ld_action_face(action));
    else if (action == LD_CHALLENGE)
        snprintf(text, PARLOR_ACTION_TEXT, "challenge");
    else if (ld_action_die(action))
        snprintf(text, PARLOR_ACTION_TEXT, "boost %s %d",
                 ld_booster_names[ld_action_booster(action)], ld_action_die(action));
    else
        snprintf(text, PARLOR_ACTION_TEXT, "boost %s", ld_booster_names[ld_action_booster(action)]);
}

const char *ld_face_word(int face, int count)
{
    static const char *const words[LD_FACES][2] = {
        {N_("one"), N_("ones")},   {N_("two"), N_("twos")},   {N_("three"), N_("threes")},
        {N_("four"), N_("fours")}, {N_("five"), N_("fives")}, {N_("six"), N_("sixes")},
    };
    return words[face - 1][count != 1];
}

ParlorMessage ld_tell_action(const void *view, int seat, ParlorAction action)
{
    if (action < LD_CHALLENGE)
        return PARLOR_MESSAGE(
            "Bid {0} {1}", PARLOR_NUMBER(ld_action_count(action)),
            PARLOR_TERM(ld_face_word(ld_action_face(action), ld_action_count(action))));
    if (action == LD_CHALLENGE)
        return PARLOR_PLAIN("Call the liar");
    const LdState *state = view;
    ParlorArgument booster = PARLOR_TERM(ld_boosters[ld_action_booster(action)].title);
    int die = ld_action_die(action),
        face = die ? state->players[seat].dice.values[die - 1] : PARLOR_NULL;
    return face == PARLOR_NULL
               ? PARLOR_MESSAGE("Pick {0}", booster)
               : PARLOR_MESSAGE("Pick {0}, on a {1}", booster, PARLOR_TERM(ld_face_word(face, 1)));
}

static ParlorMessage why_not_pick(const LdPlayer *player, const char *text)
{
    char name[16];
    if (sscanf(text, "boost %15s", name) != 1)
        return PARLOR_PLAIN("Pick a booster first.");
    for (int i = 0; i < player->offer_count; i++) {
        if (strcmp(name, ld_booster_names[player->offer[i]]) != 0)
            continue;
        ParlorArgument offered = PARLOR_TEXT(ld_booster_names[player->offer[i]]);
        if (ld_boosters[player->offer[i]].names_die)
            return PARLOR_MESSAGE("Name one of your dice from 1 to {0}, as in “boost {1} 1”.",
                                  PARLOR_NUMBER(player->dice.count), offered);
        return PARLOR_MESSAGE("That booster names no die: just “boost {0}”.", offered);
    }
    return PARLOR_MESSAGE("You are offered only {0}, {1} and {2}.",
                          PARLOR_TEXT(ld_booster_names[player->offer[0]]),
                          PARLOR_TEXT(ld_booster_names[player->offer[1]]),
                          PARLOR_TEXT(ld_booster_names[player->offer[2]]));
}

static ParlorMessage why_not_bid(const LdState *state, int seat, int count, int face)
{
    const LdBid *last = ld_last_bid(state);
    if (face < 1 || face > LD_FACES)
        return PARLOR_PLAIN("A face is from 1 to 6.");
    if (face < ld_lowest_face(state))
        return PARLOR_PLAIN("Ones are wild, so they cannot be bid.");
    if (count > state->dice_in_play)
        return PARLOR_MESSAGE("There are only {0} dice in play.",
                              PARLOR_NUMBER(state->dice_in_play));
    if (count < 1)
        return PARLOR_PLAIN("A bid is for at least one die.");
    if (!last || ld_bid_action(count, face) >= ld_lowest_raise(state, seat))
        return (ParlorMessage){0};
    if (!ld_may_raise(state, seat))
        return PARLOR_PLAIN("No higher bid is open to you.");
    if (state->players[seat].jammed)
        return PARLOR_MESSAGE("You are jammed: bid at least {0} dice.",
                              PARLOR_NUMBER(last->count + 2));
    return PARLOR_MESSAGE("To beat {0} {1}, bid more dice, or as many of a higher face.",
                          PARLOR_NUMBER(last->count),
                          PARLOR_TERM(ld_face_word(last->face, last->count)));
}

ParlorMessage ld_why_illegal(const void *view, int seat, const char *text)
{
    const LdState *state = view;
    if (state->phase == LD_PHASE_BOOST)
        return why_not_pick(&state->players[seat], text);
    int count, face;
    /* NOLINTNEXTLINE(cert-err34-c): the widths rule out an overflow. */
    if (sscanf(text, "bid %6d %6d", &count, &face) == 2)
        return why_not_bid(state, seat, count, face);
    if (strncmp(text, "bid", 3) == 0)
        return PARLOR_PLAIN("A bid is a count and a face, as in “bid 3 4”.");
    if (strncmp(text, "boost", 5) == 0)
        return PARLOR_PLAIN("This is not the time for a booster: bid or challenge.");
    if (strcmp(text, "challenge") != 0)
        return (ParlorMessage){0};
    return state->bid_count ? PARLOR_PLAIN("You are muzzled: you must raise this bid.")
                            : PARLOR_PLAIN("There is no bid to challenge yet.");
}

typedef struct HandText {
    char text[LD_MAX_DICE * 4 + 1];
} HandText;

static HandText write_hand(const LdHand *hand)
{
    HandText written = {""};
    for (int die = 0; die < hand->count; die++) {
        char *cell = &written.text[(size_t)die * 4];
        cell[0] = '[';
        cell[1] = (char)(hand->values[die] == PARLOR_NULL ? '?' : '0' + hand->values[die]);
        cell[2] = ']';
        cell[3] = die + 1 < hand->count ? ' ' : '\0';
    }
    return written;
}

static void tell_hand(const LdHand *hand, int seat, ParlorLines *lines)
{
    HandText dice = write_hand(hand);
    if (hand->count)
        lines->add(lines,
                   PARLOR_MESSAGE("  {0}: {1}", PARLOR_PLAYER(seat), PARLOR_TEXT(dice.text)));
}

static void tell_reveal(const LdReveal *reveal, ParlorLines *lines)
{
    for (int seat = 0; seat < LD_MAX_SEATS; seat++)
        tell_hand(&reveal->dice[seat], seat, lines);
    lines->add(lines, PARLOR_MESSAGE("The cups held {0} {1}. {2} lost a die.",
                                     PARLOR_NUMBER(reveal->found),
                                     PARLOR_TERM(ld_face_word(reveal->bid.face, reveal->found)),
                                     PARLOR_PLAYER(reveal->loser)));
}

static void tell_boosters(const LdBoostersEvent *shown, ParlorLines *lines)
{
    for (int seat = 0; seat < LD_MAX_SEATS; seat++) {
        const LdBoosterInfo *booster = &ld_boosters[shown->boosters[seat]];
        if (shown->boosters[seat] != LD_NO_BOOSTER)
            lines->add(lines,
                       PARLOR_MESSAGE("{0} used {1}. {2}.", PARLOR_PLAYER(seat),
                                      PARLOR_TERM(booster->title), PARLOR_TERM(booster->brief)));
    }
}

void ld_tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    const LdRollEvent *roll = event->data;
    const LdBid *bid = event->data;
    const LdChallengeEvent *challenge = event->data;
    const LdOutEvent *out = event->data;
    switch (event->type) {
    case LD_EVENT_ROLL:
        lines->add(lines, PARLOR_MESSAGE("— Round {0} —", PARLOR_NUMBER(roll->round)));
        break;
    case LD_EVENT_BOOSTERS:
        tell_boosters(event->data, lines);
        break;
    case LD_EVENT_BID:
        lines->add(lines, PARLOR_MESSAGE("{0} bid {1} {2}.", PARLOR_PLAYER(bid->seat),
                                         PARLOR_NUMBER(bid->count),
                                         PARLOR_TERM(ld_face_word(bid->face, bid->count))));
        break;
    case LD_EVENT_CHALLENGE:
        lines->add(lines,
                   PARLOR_MESSAGE("{0} challenged the bid!", PARLOR_PLAYER(challenge->seat)));
        break;
    case LD_EVENT_REVEAL:
        tell_reveal(event->data, lines);
        break;
    case LD_EVENT_OUT:
        lines->add(lines, PARLOR_MESSAGE("{0} ran out of dice.", PARLOR_PLAYER(out->seat)));
        break;
    default:
        break;
    }
}

void ld_tell_view(const void *view, int seat, ParlorLines *lines)
{
    const LdState *state = view;
    lines->add(lines, ld_tell_progress(view));
    for (int other = 0; other < state->seats; other++)
        tell_hand(&state->players[other].dice, other, lines);
    if (state->wild_ones)
        lines->add(lines, PARLOR_PLAIN("Ones are wild."));
    const LdBid *last = ld_last_bid(state);
    if (last)
        lines->add(lines, PARLOR_MESSAGE("Bid to beat: {0} {1}.", PARLOR_NUMBER(last->count),
                                         PARLOR_TERM(ld_face_word(last->face, last->count))));
    if (seat == PARLOR_SPECTATOR)
        return;
    const LdPlayer *own = &state->players[seat];
    for (int i = 0; i < own->offer_count; i++)
        lines->add(lines, PARLOR_MESSAGE("{0}: {1}", PARLOR_TEXT(ld_booster_names[own->offer[i]]),
                                         PARLOR_TERM(ld_boosters[own->offer[i]].effect)));
    if (own->fogged_count)
        lines->add(lines,
                   PARLOR_PLURAL("Fog hides {0} die from you.", "Fog hides {0} dice from you.",
                                 PARLOR_NUMBER(own->fogged_count)));
    if (!last || state->turn != seat)
        return;
    if (!ld_may_raise(state, seat)) {
        lines->add(lines, PARLOR_PLAIN("No higher bid is open to you."));
        return;
    }
    if (ld_muzzle_holds(state, seat))
        lines->add(lines, PARLOR_PLAIN("You are muzzled: you must raise this bid."));
    if (own->jammed)
        lines->add(lines, PARLOR_MESSAGE("You are jammed: bid at least {0} dice.",
                                         PARLOR_NUMBER(last->count + 2)));
}

ParlorMessage ld_tell_progress(const void *view)
{
    const LdState *state = view;
    return PARLOR_PLURAL("Round {1} · {0} die left", "Round {1} · {0} dice left",
                         PARLOR_NUMBER(state->dice_in_play), PARLOR_NUMBER(state->round));
}
