/* The score pad at the end. */
#include <string.h>

#include "rules/score.h"
#include "scene/scene.h"

typedef struct Pad {
    int count;
    ParlorScoreRow rows[SJ_KINDS];
    const char *names[SJ_KINDS];
} Pad;

static void enter(const SjScene *scene, Pad *pad, const char *name, int seat, const char *value)
{
    int row = 0;
    while (row < pad->count && strcmp(pad->names[row], name) != 0)
        row++;
    if (row == pad->count) {
        pad->names[pad->count++] = name;
        pad->rows[row] =
            (ParlorScoreRow){sj_text(scene->host, name), .values = {"–", "–", "–", "–"}};
    }
    pad->rows[row].values[seat] = value;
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
            enter(scene, &pad, scores[seat].rows[i].name, seat,
                  sj_number(scene->host, scores[seat].rows[i].points));
    }
    /* In brackets, as it is no part of the sum. */
    for (int seat = 0; seat < seats && leaders > 1; seat++)
        enter(scene, &pad, N_("Tie: cards, goods"), seat,
              sj_say(scene, (ParlorMessage){"({0})",
                                            .arguments = {PARLOR_NUMBER(scores[seat].tie_break)}}));
    for (int seat = 0; seat < seats; seat++)
        enter(scene, &pad, N_("Total"), seat, sj_number(scene->host, scores[seat].total));
    scene->ui->score_pad(scene->ui, scene->layout.scores,
                         &(ParlorScorePad){sj_text(scene->host, N_("Points")), scene->host->names,
                                           seats, pad.rows, pad.count, scene->frame->winners,
                                           scene->frame->winners});
}
