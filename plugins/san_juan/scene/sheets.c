/* What there is to read: the header, the log, the enlarged card or role, and the scores. */
#include <string.h>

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
    bool last = false;
    for (int seat = 0; seat < scene->shown.seats; seat++)
        last |= scene->shown.players[seat].building_count == SJ_FULL_TOWN;
    const char *remark =
        sj_text(scene->host, last ? N_("A town is full: this is the last phase")
                             : scene->shown.cathedral
                                 ? N_("The cathedral is unbuilt · 12 buildings end the game")
                                 : N_("The game ends when a town has 12 buildings"));
    if (!scene->frame->finished && parlor_text_width(scene->draw, remark, soft) <= row.width)
        scene->draw->text(scene->draw, remark, row, soft);
}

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
    if (rect.height < 50)
        return;
    scene->ui->panel(scene->ui, rect, 0);
    scene->ui->log(scene->ui, "log", parlor_rect_inset(rect, 12, 11), scene->frame->log,
                   scene->frame->log_count);
}

void sj_draw_side(SjScene *scene)
{
    ParlorRect rest = scene->layout.side, prices = scene->layout.prices;
    SjPointed pointed = scene->pointed;
    if (pointed.card == SJ_NO_CARD && pointed.role < 0 && !scene->frame->finished) {
        bool building = scene->plan.legal_count && scene->plan.building != SJ_NO_CARD;
        pointed.card =
            building ? sj_plan_card(&scene->plan, (SjPick){SJ_PLACE_HAND, scene->plan.building})
            : sj_in_role_phase(&scene->shown) ? scene->last_built
                                              : SJ_NO_CARD;
        pointed.role = sj_in_role_phase(&scene->shown) ? scene->shown.phase : -1;
    }
    bool lying = rest.width > rest.height, shows_card = pointed.card != SJ_NO_CARD;
    ParlorRect detail = {0};
    if (shows_card || pointed.role >= 0)
        detail = lying ? parlor_cut_right(&rest, fminf(rest.width - 260, 500), 10)
                       : parlor_cut_bottom(&rest, shows_card ? fminf(320, rest.height) : 132, 10);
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

typedef struct Pad {
    int count;
    ParlorScoreRow rows[SJ_KINDS];
    const char *names[SJ_KINDS];
} Pad;

static void enter(const SjScene *scene, Pad *pad, SjScoreRow entry, int seat)
{
    int row = 0;
    while (row < pad->count && strcmp(pad->names[row], entry.name) != 0)
        row++;
    if (row == pad->count) {
        pad->names[pad->count++] = entry.name;
        pad->rows[row] =
            (ParlorScoreRow){sj_text(scene->host, entry.name), .values = {"–", "–", "–", "–"}};
    }
    pad->rows[row].values[seat] = sj_number(scene->host, entry.points);
}

void sj_draw_scores(SjScene *scene)
{
    int seats = scene->shown.seats, leaders = 0, best = 0;
    SjScore scores[SJ_MAX_SEATS];
    Pad pad = {0};
    for (int seat = 0; seat < seats; seat++) {
        scores[seat] = sj_score(&scene->shown, seat);
        leaders = scores[seat].total > best ? 1 : leaders + (scores[seat].total == best);
        best = scores[seat].total > best ? scores[seat].total : best;
        for (int i = 0; i < scores[seat].row_count; i++)
            enter(scene, &pad, scores[seat].rows[i], seat);
    }
    for (int seat = 0; seat < seats && leaders > 1; seat++)
        enter(scene, &pad, (SjScoreRow){N_("Tie: cards, goods"), .points = scores[seat].tie_break},
              seat);
    for (int seat = 0; seat < seats; seat++)
        enter(scene, &pad, (SjScoreRow){N_("Total"), .points = scores[seat].total}, seat);
    scene->ui->score_pad(scene->ui, scene->layout.scores,
                         &(ParlorScorePad){sj_text(scene->host, N_("Points")), scene->host->names,
                                           seats, pad.rows, pad.count, scene->frame->winners,
                                           scene->frame->winners});
}
