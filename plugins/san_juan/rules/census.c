#include "rules/census.h"

static void count_pile(const SjPile *pile, int unseen[SJ_KINDS])
{
    for (int i = 0; i < pile->count; i++)
        if (pile->cards[i] != PARLOR_NULL)
            unseen[pile->cards[i]]--;
}

void sj_count_unseen(const SjState *view, int unseen[SJ_KINDS])
{
    for (int card = 0; card < SJ_KINDS; card++)
        unseen[card] = sj_copies(card, view->edition, view->new_buildings);
    count_pile(&view->discard_pile, unseen);
    count_pile(&view->drawn, unseen);
    count_pile(&view->removed, unseen);
    for (int seat = 0; seat < view->seats; seat++) {
        const SjPlayer *player = &view->players[seat];
        count_pile(&player->hand, unseen);
        for (int i = 0; i < player->building_count; i++) {
            const SjBuilding *building = &player->buildings[i];
            unseen[building->card]--;
            if (building->good != PARLOR_NULL)
                unseen[building->good]--;
            count_pile(&building->under, unseen);
        }
    }
}
