/* The line above the table: the round, the phase, and how near the end is. */
#include "rules/score.h"
#include "scene/scene.h"

static ParlorMessage tell_phase(const SjScene *scene)
{
    const SjState *shown = &scene->shown;
    if (scene->frame->finished)
        return PARLOR_MESSAGE("Round {0} · The end", PARLOR_NUMBER(shown->round));
    if (sj_in_role_phase(shown))
        return PARLOR_MESSAGE("Round {0} · {1} phase", PARLOR_NUMBER(shown->round),
                              PARLOR_TERM(sj_roles[shown->phase].name));
    return PARLOR_MESSAGE("Round {0}", PARLOR_NUMBER(shown->round));
}

void sj_draw_header(SjScene *scene)
{
    ParlorRect row = scene->layout.header;
    const ParlorTextStyle strong = {17, 700},
                          soft = {13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT};
    const char *phase = sj_say(scene, tell_phase(scene));
    scene->draw->text(
        scene->draw, phase,
        parlor_cut_left(&row, parlor_text_width(scene->draw, phase, strong), PARLOR_GAP), strong);
    bool last = sj_largest_town(&scene->shown) == SJ_FULL_TOWN;
    const char *remark =
        sj_text(scene->host, last ? N_("A town is full: this is the last phase")
                             : scene->shown.cathedral
                                 ? N_("The cathedral is unbuilt · 12 buildings end the game")
                                 : N_("The game ends when a town has 12 buildings"));
    if (!scene->frame->finished && parlor_text_width(scene->draw, remark, soft) <= row.width)
        scene->draw->text(scene->draw, remark, row, soft);
}
