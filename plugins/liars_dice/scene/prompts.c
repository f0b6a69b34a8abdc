/* What a first game teaches. The host shows the first that is new, so the order matters. */
#include "rules/rules.h"
#include "scene/scene.h"

static void teach(LdScene *scene, const char *id, ParlorRect about, ParlorMessage text)
{
    scene->host->teach(scene->host, id, scene->ui->format(scene->ui, text), about);
}

static ParlorRect around(const LdScene *scene, ParlorVec3 point, float radius)
{
    float size = 2 * radius * scene->layout.unit;
    return parlor_rect_around(parlor_project(&scene->layout.camera, point), size, size);
}

static ParlorRect own_dice(const LdScene *scene)
{
    return around(scene, scene->table.zones[scene->host->seat], LD_ZONE_RADIUS);
}

/* A prompt over the middle of the bar would cover the viewer's dice. */
static ParlorRect start_of_bar(const LdScene *scene)
{
    ParlorRect bar = scene->bar;
    return parlor_cut_left(&bar, 160, 0);
}

/* What a rival's booster keeps from the viewer. */
static void teach_restraints(LdScene *scene)
{
    const LdPlayer *own = &scene->shown.players[scene->host->seat];
    bool facing = scene->shown.bid_count > 0;
    if (facing && !ld_is_legal(scene, LD_CHALLENGE))
        teach(scene, "muzzle", scene->call_button,
              PARLOR_PLAIN("A rival’s Muzzle keeps you from calling this once. You must raise."));
    if (facing && own->jammed)
        teach(scene, "jam", start_of_bar(scene),
              PARLOR_PLAIN("A rival’s Jam: this round, each raise of yours must add two dice."));
    if (own->fogged_count > 0)
        teach(scene, "fog", own_dice(scene),
              PARLOR_PLAIN("Fog hides this blank die from you. It still counts."));
}

static void teach_bidding(LdScene *scene)
{
    const LdState *shown = &scene->shown;
    const LdBid *last = ld_last_bid(shown);
    if (last)
        teach(scene, "bid",
              parlor_rect_joined(around(scene, (ParlorVec3){0}, scene->table.centre_radius),
                                 own_dice(scene)),
              PARLOR_MESSAGE("The bid claims at least {0} {1} among all dice, yours too. Bid "
                             "higher, or call the liar.",
                             PARLOR_NUMBER(last->count),
                             PARLOR_TERM(ld_face_word(last->face, last->count))));
    else
        teach(scene, "open", start_of_bar(scene),
              PARLOR_PLAIN("You open. Guess how many of all the dice, hidden ones too, show one "
                           "face. You may bluff."));
    if (shown->wild_ones)
        teach(scene, "wild", scene->layout.dice_panel,
              PARLOR_PLAIN("Ones count as every face, and cannot be bid. About one hidden die in "
                           "three will match."));
    teach_restraints(scene);
    if (ld_is_legal(scene, LD_CHALLENGE))
        teach(
            scene, "call", scene->call_button,
            PARLOR_PLAIN("Is the bid too high to be true? Call it. Whoever is wrong loses a die."));
    if (last && ld_may_raise(shown, scene->host->seat) && !shown->players[scene->host->seat].jammed)
        teach(scene, "raise", start_of_bar(scene),
              PARLOR_PLAIN("A higher bid has more dice, or as many of a higher face."));
    if (!shown->wild_ones)
        teach(scene, "odds", scene->layout.dice_panel,
              PARLOR_PLAIN("Nothing is wild, not even ones. About one hidden die in six will "
                           "match a bid."));
}

void ld_teach(LdScene *scene)
{
    if (ld_is_showing(scene, LD_EVENT_REVEAL))
        teach(scene, "reveal", start_of_bar(scene),
              PARLOR_PLAIN("Too few dice, and the bidder loses one; enough, and the caller does. "
                           "The last with dice wins."));
    else if (scene->frame->legal_count > 0 && scene->shown.phase == LD_PHASE_BID)
        teach_bidding(scene);
    else if (scene->frame->legal_count > 0)
        teach(scene, "boosters", own_dice(scene),
              PARLOR_PLAIN("Only you see these dice. Before the bidding, pick a buff to help you "
                           "or a debuff to hurt your rivals."));
}
