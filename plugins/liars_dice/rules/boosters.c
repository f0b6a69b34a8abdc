#include "rules/boosters.h"

#include <string.h>

#define NAME(booster, name, ...) [booster] = (name),
#define BUFF(booster, name, names_die, ...) \
    [booster] = {__VA_ARGS__, LD_BOOSTER_ICON(name), names_die},
#define DEBUFF(booster, name, names_die, ...) \
    [booster] = {__VA_ARGS__, LD_BOOSTER_ICON(name), names_die, true},

const char *const ld_booster_names[] = {"none", LD_BUFFS(NAME) LD_DEBUFFS(NAME) NULL};
const LdBoosterInfo ld_boosters[LD_BOOSTER_END] = {LD_BUFFS(BUFF) LD_DEBUFFS(DEBUFF)};

void ld_draw_offer(LdPlayer *player, ParlorChance *chance)
{
    uint8_t pool[LD_BOOSTER_END];
    int left = 0;
    for (int booster = LD_REROLL; booster < LD_BOOSTER_END; booster++)
        if (booster != LD_TWIN || player->dice.count > 1)
            pool[left++] = (uint8_t)booster;
    for (int i = 0; i < LD_OFFER; i++) {
        int drawn = parlor_chance_below(chance, left);
        player->offer[i] = pool[drawn];
        pool[drawn] = pool[--left];
    }
    player->offer_count = LD_OFFER;
}

void ld_fog_die(LdPlayer *player, ParlorChance *chance)
{
    int clear = player->dice.count - player->fogged_count;
    if (clear == 0)
        return;
    /* Skipping the fogged dice turns a draw among the clear ones into a die's number. */
    int die = 1 + parlor_chance_below(chance, clear), place = 0;
    for (; place < player->fogged_count && player->fogged[place] <= die; place++)
        die++;
    for (int i = player->fogged_count++; i > place; i--)
        player->fogged[i] = player->fogged[i - 1];
    player->fogged[place] = (uint8_t)die;
}

void ld_peek(LdState *state, int seat, ParlorChance *chance)
{
    for (int rival = ld_next_player(state, seat); rival != seat;
         rival = ld_next_player(state, rival))
        state->players[seat].peeked[rival] =
            (uint8_t)(1 + parlor_chance_below(chance, state->players[rival].dice.count));
}

static void copy_die(LdHand *hand, int original, ParlorChance *chance)
{
    int differing[LD_MAX_DICE], count = 0;
    for (int die = 0; die < hand->count; die++)
        if (hand->values[die] != hand->values[original])
            differing[count++] = die;
    if (count > 0)
        hand->values[differing[parlor_chance_below(chance, count)]] = hand->values[original];
}

/* `thrown` collects, for each seat, the dice that it sees thrown again. */
typedef struct Firing {
    LdState *state;
    ParlorChance *chance;
    bool thrown[LD_MAX_SEATS][LD_MAX_DICE];
} Firing;

static bool throws_again(int booster, int named, int die)
{
    return booster == LD_REROLL || (booster == LD_POLISH && die == named);
}

void ld_fire_buff(LdHand *hand, int booster, int die, ParlorChance *chance)
{
    if (booster == LD_LUCKY)
        hand->values[die - 1] = LD_FACES;
    if (booster == LD_TWIN)
        copy_die(hand, die - 1, chance);
    for (int i = 0; i < hand->count; i++)
        if (throws_again(booster, die, i + 1))
            hand->values[i] = ld_throw_die(chance);
}

static void fire_own_buff(Firing *firing, int seat)
{
    LdPlayer *player = &firing->state->players[seat];
    ld_fire_buff(&player->dice, player->booster, player->booster_die, firing->chance);
    for (int i = 0; i < player->dice.count; i++)
        firing->thrown[seat][i] = throws_again(player->booster, player->booster_die, i + 1);
}

static void hit_rival(Firing *firing, LdBooster debuff, int seat)
{
    LdPlayer *rival = &firing->state->players[seat];
    if (debuff == LD_FOG) {
        ld_fog_die(rival, firing->chance);
        return;
    }
    int die = parlor_chance_below(firing->chance, rival->dice.count);
    if (debuff == LD_SHAKE) {
        rival->dice.values[die] = ld_throw_die(firing->chance);
        /* An owner never sees a change to a fogged die. */
        firing->thrown[seat][die] |= !ld_is_fogged(rival, die + 1);
    } else if (rival->dice.values[die] > 1) {
        rival->dice.values[die]--;
    }
}

static void emit_private_results(const Firing *firing, int seat, ParlorEvents *events)
{
    const LdState *state = firing->state;
    const LdPlayer *player = &state->players[seat];
    LdChangeEvent change = {.seat = (uint8_t)seat, .dice = player->dice};
    for (int die = 0; die < player->dice.count; die++) {
        if (firing->thrown[seat][die])
            change.thrown[change.thrown_count++] = (uint8_t)(die + 1);
        if (ld_is_fogged(player, die + 1))
            change.dice.values[die] = PARLOR_NULL;
    }
    parlor_emit(events, LD_EVENT_CHANGE, &change, 0);
    for (uint8_t owner = 0; owner < state->seats; owner++) {
        uint8_t die = player->peeked[owner];
        if (die == 0)
            continue;
        LdPeekEvent peek = {(uint8_t)seat, owner, die, state->players[owner].dice.values[die - 1]};
        parlor_emit(events, LD_EVENT_PEEK, &peek, 0);
    }
}

void ld_fire_boosters(LdState *state, ParlorChance *chance, ParlorEvents *events)
{
    int order[LD_MAX_SEATS], players = 0, next = state->opener;
    do {
        order[players++] = next;
        next = ld_next_player(state, next);
    } while (next != state->opener);

    Firing firing = {state, chance};
    for (int i = 0; i < players; i++)
        fire_own_buff(&firing, order[i]);
    static const LdBooster debuffs[] = {LD_FOG, LD_SHAKE, LD_LOWER};
    for (int kind = 0; kind < PARLOR_COUNT(debuffs); kind++)
        for (int i = 0; i < players; i++)
            if (state->players[order[i]].booster == debuffs[kind])
                for (int step = 1; step < players; step++)
                    hit_rival(&firing, debuffs[kind], order[(i + step) % players]);

    LdBoostersEvent shown = {0};
    for (int i = 0; i < players; i++) {
        LdPlayer *player = &state->players[order[i]];
        if (player->booster == LD_PEEK)
            ld_peek(state, order[i], chance);
        shown.boosters[order[i]] = player->booster;
        memset(player->offer, 0, sizeof player->offer);
        player->offer_count = 0;
    }
    ld_derive_restraints(state);
    if (!events)
        return;
    /* Private results take no time, so they come before the event in which they are shown. */
    for (int i = 0; i < players; i++)
        emit_private_results(&firing, order[i], events);
    parlor_emit(events, LD_EVENT_BOOSTERS, &shown, LD_BOOSTERS_MS);
}

void ld_derive_restraints(LdState *state)
{
    for (int seat = 0; seat < state->seats; seat++) {
        if (state->players[seat].booster == LD_MUZZLE)
            state->players[ld_next_player(state, seat)].muzzled = true;
        if (state->players[seat].booster == LD_JAM)
            for (int rival = 0; rival < state->seats; rival++)
                state->players[rival].jammed |= rival != seat && ld_is_in(state, rival);
    }
    for (int i = 1; i < state->bid_count; i++)
        state->players[state->bids[i].seat].muzzled = false;
}
