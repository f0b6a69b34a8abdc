#include "screens/replay/dialogs.h"

#include "base/language.h"
#include "bots/types.h"
#include "match/fork.h"
#include "screens/parts/common.h"

enum {
    ROW = 42,
    GAP = 10,
    WIDTH = 520,
    MOST_VIEWPOINTS = PARLOR_MAX_SEATS + 3,
    STILL_OPEN = -1,
    CLOSED = -2
};

typedef struct Viewpoints {
    ParlorViewpoint of[MOST_VIEWPOINTS];
    int count, current;
} Viewpoints;

static Viewpoints list_viewpoints(const ParlorReel *reel)
{
    const ParlorGame *game = reel->match->play->game;
    Viewpoints list = {{{PARLOR_SPECTATOR}}, 1};
    if (game->rules.hide)
        list.of[list.count++] = (ParlorViewpoint){PARLOR_SPECTATOR, .secrets_open = true};
    if (parlor_game_has_free_camera(game))
        list.of[list.count++] = (ParlorViewpoint){PARLOR_SPECTATOR, .free_camera = true};
    for (int seat = 0; seat < reel->match->record->seat_count; seat++)
        list.of[list.count++] = (ParlorViewpoint){seat};
    const ParlorViewpoint *now = &reel->viewpoint;
    for (int i = 0; i < list.count; i++)
        if (list.of[i].seat == now->seat && list.of[i].secrets_open == now->secrets_open &&
            list.of[i].free_camera == now->free_camera)
            list.current = i;
    return list;
}

ParlorViewpoint parlor_next_viewpoint(const ParlorReel *reel)
{
    Viewpoints list = list_viewpoints(reel);
    return list.of[list.current + 1 < list.count ? list.current + 1 : 0];
}

ParlorButton parlor_viewpoint_button(const ParlorReel *reel, ParlorViewpoint viewpoint)
{
    if (viewpoint.secrets_open)
        return (ParlorButton){_("All secrets open"), "parlor:eye"};
    if (viewpoint.free_camera)
        return (ParlorButton){_("Free camera"), "parlor:camera"};
    if (viewpoint.seat == PARLOR_SPECTATOR)
        return (ParlorButton){_("Spectator"), "parlor:person"};
    g_auto(ParlorNames) names = parlor_record_names(reel->match->record);
    ParlorUi *ui = reel->display->ui;
    return (ParlorButton){ui->keep(ui, names.of[viewpoint.seat]), "parlor:person"};
}

typedef struct Question {
    const char *id, *title, *note;
    const ParlorViewpoint *answers;
    int count;
    int usual;
    bool shows_usual; /* as the one that is chosen now */
    ParlorSeats barred;
} Question;

static bool draw_answer(const ParlorReel *reel, const Question *question, int index,
                        ParlorRect rect)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    const ParlorGame *game = reel->match->play->game;
    int seat = question->answers[index].seat, teams = parlor_team_count(game);
    bool barred = parlor_seats_have(question->barred, seat),
         chosen = question->shows_usual && index == question->usual;
    ParlorButton face = parlor_viewpoint_button(reel, question->answers[index]);
    bool used = ui->button(ui, ui->id(ui, question->id, index), rect,
                           (ParlorButton){.flags = barred ? PARLOR_TOUCH_DISABLED
                                                   : index == question->usual ? PARLOR_TOUCH_DEFAULT
                                                                              : 0,
                                          .tooltip = barred ? _("Already out of the game") : NULL});
    if (chosen)
        parlor_mark_chosen(draw, rect);
    ParlorRect row = parlor_rect_inset(rect, PARLOR_GAP, 0),
               badge = parlor_rect_centred(parlor_cut_left(&row, 20, GAP), 20, 20);
    parlor_canvas_use_assets(reel->display->canvas, game->assets);
    if (seat == PARLOR_SPECTATOR)
        draw->image(draw, face.icon, badge, (ParlorImageStyle){PARLOR_COLOR_TEXT});
    else if (teams)
        draw->image(draw, game->plugin.teams[seat % teams].icon, badge,
                    (ParlorImageStyle){game->plugin.teams[seat % teams].color});
    else
        ui->seat_badge(ui, seat, badge);
    parlor_canvas_use_assets(reel->display->canvas, NULL);
    if (chosen || barred)
        draw->image(draw, chosen ? "parlor:check" : "parlor:lock",
                    parlor_rect_centred(parlor_cut_right(&row, 18, 4), 18, 18),
                    (ParlorImageStyle){chosen ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT_DISABLED});
    draw->text(draw, face.label, row,
               (ParlorTextStyle){15, 600, barred ? PARLOR_COLOR_TEXT_DISABLED : PARLOR_COLOR_TEXT});
    return used;
}

/* Returns the index of the answer, STILL_OPEN or CLOSED. */
static int ask(const ParlorReel *reel, const Question *question)
{
    ParlorUi *ui = reel->display->ui;
    ParlorDraw *draw = reel->display->draw;
    const ParlorTextStyle note_style = {14, 400, PARLOR_COLOR_TEXT_SOFT, .wrap = true};
    int rows = (question->count + 1) / 2;
    float note_height = ceilf(draw->measure(draw, question->note, WIDTH, note_style).y);
    ParlorRect inside = ui->begin_dialog(ui, question->id, WIDTH,
                                         56 + note_height + (float)rows * (ROW + GAP) - GAP),
               head = parlor_cut_top(&inside, 34, 6), corner = parlor_cut_right(&head, 34, 0);
    draw->text(draw, question->title, head, (ParlorTextStyle){24, 700});
    draw->text(draw, question->note, parlor_cut_top(&inside, note_height, 16), note_style);
    int answer = STILL_OPEN;
    for (int i = 0; i < question->count; i++) {
        int row = i / 2;
        ParlorRect line = {inside.x, inside.y + (float)row * (ROW + GAP), inside.width, ROW};
        if (draw_answer(reel, question, i, parlor_column(line, i % 2, 2, GAP)))
            answer = i;
    }
    if (ui->button(ui, "close", corner,
                   (ParlorButton){NULL, "parlor:close", PARLOR_BUTTON_QUIET}) ||
        ui->take_command(ui, PARLOR_COMMAND_BACK))
        answer = CLOSED;
    ui->end_dialog(ui);
    return answer;
}

bool parlor_viewpoint_dialog(ParlorReel *reel)
{
    Viewpoints list = list_viewpoints(reel);
    int answer =
        ask(reel, &(Question){"viewpoint", _("Whose view?"),
                              reel->match->play->game->rules.hide
                                  ? _("A seat shows only what its player knew at the time.")
                                  : _("Watch from the side, or follow a player."),
                              list.of, list.count, list.current, true});
    if (answer >= 0)
        parlor_reel_view(reel, list.of[answer]);
    return answer == STILL_OPEN;
}

/* A replay may come from anyone, so only the game's own bots are taken from it. */
static const ParlorBotType *choose_bot(const ParlorGame *game, const ParlorSeatInfo *before)
{
    ParlorBotTypes types = parlor_bot_types(game);
    for (int i = 0; i < types.count && !before->source; i++)
        if (g_str_equal(types.of[i]->name, before->bot))
            return types.of[i];
    return parlor_usual_bot(game);
}

static ParlorMatch *play_on(const ParlorReel *reel, int person)
{
    const ParlorRecord *record = reel->match->record;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < record->seat_count; seat++)
        if (seat != person)
            g_strlcpy(seats[seat].bot,
                      choose_bot(reel->match->play->game, &record->seats[seat])->name,
                      PARLOR_NAME_BYTES);
    ParlorError error;
    ParlorSeed seed = parlor_seed_random();
    ParlorMatch *match = parlor_match_fork(reel->playback, person, &seed, seats, &error);
    if (!match)
        parlor_toolkit_notify(reel->display->toolkit, error.text);
    return match;
}

bool parlor_play_on_dialog(ParlorReel *reel, ParlorMatch **match)
{
    ParlorViewpoint seats[PARLOR_MAX_SEATS];
    Question question = {
        "seat",
        _("Play on in which seat?"),
        reel->match->play->game->rules.hide
            ? _("Bots take the others. All that your seat cannot see is dealt anew, so the replay "
                "is no help. The match is saved, but counts for no rating.")
            : _("Bots take the others. The match is saved, but counts for no rating."),
        seats,
        reel->match->record->seat_count,
        reel->viewpoint.seat};
    for (int seat = 0; seat < question.count; seat++) {
        seats[seat] = (ParlorViewpoint){seat};
        question.barred |= parlor_may_fork(reel->playback, seat) ? 0 : parlor_seat_bit(seat);
    }
    if (question.usual == PARLOR_SPECTATOR || parlor_seats_have(question.barred, question.usual))
        question.usual = MAX(0, parlor_playback_mover(reel->playback, reel->playback->tick));
    int answer = ask(reel, &question);
    if (answer >= 0)
        *match = play_on(reel, answer);
    return answer == STILL_OPEN;
}
