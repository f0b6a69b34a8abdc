/* Beside the table: the log, and the card or role that is pointed at. */
#include "scene/scene.h"

enum {
    TALLEST_CARD = 320,
    LEAST_LOG = 50
};

static void draw_paragraph(const SjScene *scene, const char *text, ParlorColor color,
                           ParlorRect *rest)
{
    const ParlorTextStyle style = {13, 500, color, .wrap = true};
    if (text)
        scene->draw->text(
            scene->draw, text,
            parlor_cut_top(rest,
                           ceilf(scene->draw->measure(scene->draw, text, rest->width, style).y), 5),
            style);
}

static void draw_role(const SjScene *scene, int role, ParlorRect rect)
{
    const SjRoleType *type = &sj_roles[role];
    scene->ui->panel(scene->ui, rect, 0);
    ParlorRect inside = parlor_rect_inset(rect, 14, 12), title = parlor_cut_top(&inside, 30, 8);
    sj_draw_disc(scene->host, sj_role_look(role), parlor_cut_left(&title, 30, 10));
    scene->draw->text(scene->draw, sj_text(scene->host, type->name), title,
                      (ParlorTextStyle){18, 700});
    draw_paragraph(scene, sj_text(scene->host, type->action), PARLOR_COLOR_TEXT, &inside);
    int holder = sj_role_holder(&scene->shown, role);
    if (scene->pointed.note.text)
        draw_paragraph(scene, scene->pointed.note.text, scene->pointed.note.color, &inside);
    else if (holder >= 0 && holder != scene->host->seat)
        draw_paragraph(
            scene,
            sj_say(scene, PARLOR_MESSAGE("The privilege went to {0}.", PARLOR_PLAYER(holder))),
            PARLOR_COLOR_TEXT_SOFT, &inside);
    else
        draw_paragraph(
            scene, sj_say(scene, PARLOR_MESSAGE("Privilege: {0}", PARLOR_TERM(type->privilege))),
            PARLOR_COLOR_BRASS, &inside);
}

static void draw_log(const SjScene *scene, ParlorRect rect)
{
    if (rect.height < LEAST_LOG)
        return;
    scene->ui->panel(scene->ui, rect, 0);
    ParlorRect inside = parlor_rect_inset(rect, 12, 11);
    if (rect.height >= 200)
        scene->ui->caption(scene->ui, sj_text(scene->host, N_("Log")),
                           parlor_cut_top(&inside, 18, 8));
    scene->ui->log(scene->ui, "log", inside, scene->frame->log, scene->frame->log_count);
}

void sj_draw_side(SjScene *scene)
{
    ParlorRect rest = scene->layout.side, prices = scene->layout.prices;
    SjPointed pointed = scene->pointed;
    if (pointed.card == SJ_NO_CARD && pointed.role < 0 && !scene->frame->finished) {
        pointed.card = sj_plan_building(&scene->plan);
        if (pointed.card == SJ_NO_CARD && sj_in_role_phase(&scene->shown))
            pointed.card = scene->last_built;
        pointed.role = sj_in_role_phase(&scene->shown) ? scene->shown.phase : -1;
    }
    bool lying = rest.width > rest.height, shows_card = pointed.card != SJ_NO_CARD;
    float card_height = rest.height >= TALLEST_CARD + 10 + LEAST_LOG ? TALLEST_CARD : rest.height;
    ParlorRect detail = {0};
    if (shows_card || pointed.role >= 0)
        detail = lying ? parlor_cut_right(&rest, fminf(rest.width - 260, 500), 10)
                       : parlor_cut_bottom(&rest, shows_card ? card_height : 132, 10);
    /* In a tall window the prices lie in this corner. */
    if (parlor_rects_overlap(prices, scene->layout.side)) {
        parlor_cut_top(&rest, prices.height, 8);
        if (detail.width == 0) {
            rest = scene->layout.side;
            parlor_cut_left(&rest, prices.width, 10);
        }
    }
    draw_log(scene, rest);
    if (shows_card)
        sj_draw_enlarged(scene->host, (SjFace){pointed.card, scene->shown.edition}, pointed.note,
                         detail);
    else if (pointed.role >= 0)
        draw_role(scene, pointed.role, detail);
}
