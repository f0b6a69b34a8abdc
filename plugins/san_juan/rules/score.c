#include <parlor/message.h>

#include "rules/powers.h"
#include "rules/score.h"

static void add_row(SjScore *score, const char *name, int card, int points)
{
    score->rows[score->row_count++] = (SjScoreRow){name, card, points};
    score->total += points;
}

SjScore sj_score(const SjState *view, int seat)
{
    const SjPlayer *player = &view->players[seat];
    SjScore score = {.tie_break = player->hand.count + sj_goods_held(player)};
    for (int i = 0; i < player->building_count; i++) {
        score.printed += sj_cards[player->buildings[i].card].points;
        score.tucked += player->buildings[i].under.count;
    }
    add_row(&score, N_("Buildings"), PARLOR_NULL, score.printed);
    if (score.tucked)
        add_row(&score, N_("Cards under buildings"), PARLOR_NULL, score.tucked);
    for (int power = SJ_SCORES; power <= SJ_SCORES_LAST; power++)
        for (int i = 0; i < player->building_count; i++) {
            int card = player->buildings[i].card;
            if (sj_cards[card].power != power)
                continue;
            int amount = sj_card_amount(view, seat, card);
            add_row(&score, sj_cards[card].name, card,
                    power == SJ_SCORES ? amount : score.total / amount);
        }
    return score;
}

void sj_derive_scores(SjState *view, int changed)
{
    /* Only the cathedral scores for the buildings of other seats. */
    for (int seat = 0; seat < view->seats; seat++)
        if (seat == changed || (view->new_buildings && !view->cathedral))
            view->players[seat].score = (uint16_t)sj_score(view, seat).total;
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
