#include <parlor/message.h>

#include "rules/powers.h"
#include "rules/score.h"

/* `score` is NULL where only the total is wanted. */
SJ_FOLDED int add_row(SjScore *score, const char *name, int card, int points)
{
    if (score)
        score->rows[score->row_count++] = (SjScoreRow){name, card, points};
    return points;
}

SJ_FOLDED int add_up(const SjState *view, int seat, SjScore *score)
{
    const SjPlayer *player = &view->players[seat];
    int printed = 0, tucked = 0;
    for (int i = 0; i < player->building_count; i++) {
        printed += sj_cards[player->buildings[i].card].points;
        tucked += player->buildings[i].under.count;
    }
    int total = add_row(score, N_("Buildings"), PARLOR_NULL, printed);
    if (tucked)
        total += add_row(score, N_("Cards under buildings"), PARLOR_NULL, tucked);
    if (score) {
        score->printed = printed;
        score->tucked = tucked;
    }

    SjKinds owned = player->working;
    if (player->just_built)
        owned |= sj_kind_bit(player->buildings[player->just_built - 1].card);
    for (SjKinds kinds = owned & sj_kinds_with(SJ_SCORES); kinds; kinds &= kinds - 1) {
        int card = sj_first_kind(kinds);
        total += add_row(score, sj_cards[card].name, card, sj_card_amount(view, seat, card));
    }
    for (SjKinds kinds = owned & sj_kinds_with(SJ_SCORES_LAST); kinds; kinds &= kinds - 1) {
        int card = sj_first_kind(kinds);
        total += add_row(score, sj_cards[card].name, card, total / sj_cards[card].amount);
    }
    return total;
}

SjScore sj_score(const SjState *view, int seat)
{
    const SjPlayer *player = &view->players[seat];
    SjScore score = {.tie_break = player->hand.count + sj_goods_held(player)};
    score.total = add_up(view, seat, &score);
    return score;
}

static void derive_score(SjState *view, int seat)
{
    view->players[seat].score = (uint16_t)add_up(view, seat, NULL);
}

void sj_derive_scores(SjState *view, int changed)
{
    derive_score(view, changed);
    /* Only the cathedral scores for the buildings of other seats. */
    if (view->new_buildings && !view->cathedral)
        for (int seat = 0; seat < view->seats; seat++)
            derive_score(view, seat);
}

ParlorSeats sj_winners(const void *view)
{
    const SjState *state = view;
    ParlorSeats winners = 0;
    int best = -1;
    for (int seat = 0; seat < state->seats; seat++) {
        SjScore score = sj_score(state, seat);
        int rank = score.total * (SJ_MAX_CARDS + 1) + score.tie_break;
        if (rank > best) {
            best = rank;
            winners = 0;
        }
        if (rank == best)
            winners |= parlor_seat_bit(seat);
    }
    return winners;
}
