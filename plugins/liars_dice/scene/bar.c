/* The slim bar at the bottom: the viewer's bid or, at other times, what is going on. */
#include "rules/rules.h"
#include "scene/die.h"
#include "scene/scene.h"

enum {
    PADDING = 12,
    CONTROL = 36,
    FACE = 31,
    FACE_PITCH = 37,
    STEPPER = 112,
    KEY_CAP_EDGES = 18
};

/* The lowest legal bid of at least that count and of that face, or of any if it is 0; or -1. */
static ParlorAction lowest_bid(const LdScene *scene, int count, int face)
{
    for (int i = 0; i < scene->frame->legal_count; i++) {
        ParlorAction bid = scene->frame->legal[i];
        if (bid < LD_CHALLENGE && ld_action_count(bid) >= count &&
            (!face || ld_action_face(bid) == face))
            return bid;
    }
    return -1;
}

static void choose(LdScene *scene, ParlorAction bid)
{
    if (bid >= 0) {
        scene->count = ld_action_count(bid);
        scene->face = ld_action_face(bid);
    }
}

void ld_start_bidding(LdScene *scene)
{
    ParlorAction lowest = lowest_bid(scene, 1, 0);
    scene->count = scene->shown.dice_in_play;
    scene->face = 0;
    choose(scene, lowest);
    scene->wanted_count = scene->count;
    scene->ui->focus(scene->ui, lowest >= 0 ? "bid" : "challenge");
}

void ld_propose_in_bar(LdScene *scene, ParlorAction action)
{
    if (action != LD_CHALLENGE)
        choose(scene, action);
    scene->wanted_count = scene->count;
    scene->ui->focus(scene->ui, action == LD_CHALLENGE ? "challenge" : "bid");
}

static const char *why_not(const LdScene *scene, ParlorAction action)
{
    char text[PARLOR_ACTION_TEXT];
    ld_write_action(action, text);
    ParlorMessage reason = ld_why_illegal(&scene->shown, scene->host->seat, text);
    return reason.id ? scene->ui->format(scene->ui, reason) : NULL;
}

static void draw_count(LdScene *scene, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorAction lowest = lowest_bid(scene, 1, 0);
    ParlorRange range = {lowest >= 0 ? ld_action_count(lowest) : scene->count,
                         scene->shown.dice_in_play};
    int count = scene->count;
    count += ui->take_command(ui, PARLOR_COMMAND_UP) + ui->take_character(ui, '+');
    count -= ui->take_command(ui, PARLOR_COMMAND_DOWN) + ui->take_character(ui, '-');
    count = count < range.min ? range.min : count > range.max ? range.max : count;
    ui->stepper(ui, "count", rect, &count, range);
    if (count == scene->count || lowest < 0)
        return;
    scene->wanted_count = count;
    choose(scene, ld_is_legal(scene, ld_bid_action(count, scene->face))
                      ? ld_bid_action(count, scene->face)
                      : lowest_bid(scene, count, 0));
}

static void draw_face(LdScene *scene, int face, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    /* A face that needs one more die raises the count with it. */
    ParlorAction bid = lowest_bid(scene, scene->wanted_count, face);
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "face", face), parlor_rect_inset(rect, -3, -3),
                                  bid < 0 ? (uint32_t)PARLOR_TOUCH_DISABLED : 0);
    bool raises = bid >= 0 && ld_action_count(bid) > scene->count;
    ui->tooltip(ui, bid < 0 || raises ? why_not(scene, ld_bid_action(scene->count, face)) : NULL);
    if (touch.clicked || ui->take_character(ui, (uint32_t)('0' + face)))
        choose(scene, bid);
    bool selected = face == scene->face;
    rect.y -= selected ? 3 : 2 * touch.hover;
    ParlorColor tint =
        parlor_blend(raises ? 0x9A8E84FF : 0xE4DCD2FF, PARLOR_COLOR_WHITE, touch.hover);
    ld_draw_face(draw, face, rect, selected ? 0xFFE08CFF : bid < 0 ? 0xFFFFFF30 : tint);
    if (bid < 0)
        draw->box(draw, rect,
                  (ParlorBox){.edge = PARLOR_COLOR_HOVER_EDGE, .radius = 7, .dashed = true});
    if (selected) {
        draw->box(draw, parlor_rect_inset(rect, -3, -3),
                  (ParlorBox){.edge = PARLOR_COLOR_BRASS, .edge_width = 2, .radius = 10});
        draw->image(draw, "parlor:pointer",
                    (ParlorRect){parlor_rect_centre(rect).x - 6, rect.y + rect.height, 12, 12},
                    (ParlorImageStyle){PARLOR_COLOR_BRASS});
    }
    if (touch.focused)
        ui->focus_ring(ui, rect, 7);
}

static void step_face(LdScene *scene)
{
    int step = scene->ui->take_command(scene->ui, PARLOR_COMMAND_MORE) -
               scene->ui->take_command(scene->ui, PARLOR_COMMAND_LESS);
    if (step && scene->face + step >= 1 && scene->face + step <= LD_FACES)
        choose(scene, lowest_bid(scene, scene->wanted_count, scene->face + step));
}

static void draw_buttons(LdScene *scene, ParlorRect row)
{
    ParlorUi *ui = scene->ui;
    ParlorAction action = scene->face ? ld_bid_action(scene->count, scene->face) : -1;
    ParlorButton bid = {ui->format(ui, PARLOR_PLAIN("No raise")), .flags = PARLOR_TOUCH_DISABLED,
                        .tooltip = ui->format(ui, PARLOR_PLAIN("No higher bid is open to you."))};
    if (action >= 0)
        bid =
            (ParlorButton){ui->format(ui, ld_tell_action(&scene->shown, scene->host->seat, action)),
                           NULL, PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT};
    bool may_call = ld_is_legal(scene, LD_CHALLENGE);
    ParlorButton call = {ui->format(ui, PARLOR_PLAIN("Call liar!")), NULL, PARLOR_BUTTON_RISKY,
                         may_call ? 0 : PARLOR_TOUCH_DISABLED,
                         may_call ? NULL : why_not(scene, LD_CHALLENGE)};

    scene->call_button = parlor_cut_right(&row, roundf(row.width * 0.44f), 10);
    if (ui->button(ui, "bid", row, bid))
        scene->host->submit(scene->host, &action, 1);
    bool called = ui->button(ui, "challenge", scene->call_button, call) ||
                  ui->take_character(ui, 'c') || ui->take_command(ui, PARLOR_COMMAND_ALTERNATE);
    if (called && may_call)
        scene->host->submit(scene->host, &(ParlorAction){LD_CHALLENGE}, 1);
}

static void draw_label(LdScene *scene, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    int seat = scene->host->seat;
    ParlorMessage note = {0};
    if (ld_muzzle_holds(&scene->shown, seat) && !ld_is_legal(scene, LD_CHALLENGE))
        note = PARLOR_PLAIN("Muzzled");
    else if (scene->shown.players[seat].jammed && scene->shown.bid_count > 0)
        note = PARLOR_PLAIN("Jammed");
    if (note.id)
        scene->draw->text(scene->draw, ui->format(ui, note), parlor_cut_bottom(&rect, 14, 0),
                          (ParlorTextStyle){12, 600, PARLOR_COLOR_BAD});
    scene->draw->text(scene->draw, ui->format(ui, PARLOR_PLAIN("Your bid")), rect,
                      (ParlorTextStyle){18, 700});
}

static void draw_bidding(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    const ParlorFrame *frame = scene->frame;
    enum {
        LABEL = 82,
        TIMER = 42
    };
    ParlorRect bar = scene->layout.bar;
    bool roomy = bar.width > LD_WIDEST_BAR - 40;
    if (frame->time_limit <= 0)
        bar = parlor_rect_inset(bar, (TIMER + 10) / 2.0f, 0);
    scene->bar = bar;
    ui->panel(ui, bar, PARLOR_COLOR_CONTROL_EDGE);
    ParlorRect row = parlor_rect_centred(bar, bar.width - 2 * PADDING, PARLOR_BUTTON_HEIGHT);
    if (frame->time_limit > 0)
        scene->timer = parlor_rect_centred(parlor_cut_left(&row, TIMER, 6), TIMER, TIMER);
    parlor_cut_left(&row, 4, 0);
    if (roomy)
        draw_label(scene, parlor_cut_left(&row, LABEL, 6));
    draw_count(scene, parlor_rect_centred(parlor_cut_left(&row, STEPPER, 0), STEPPER, CONTROL));
    scene->draw->text(scene->draw, "×", parlor_cut_left(&row, 28, 0),
                      (ParlorTextStyle){18, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    step_face(scene);
    for (int face = 1; face <= LD_FACES; face++)
        draw_face(scene, face,
                  parlor_rect_centred(parlor_cut_left(&row, FACE_PITCH, 0), FACE, FACE));
    parlor_cut_left(&row, PADDING, 0);
    draw_buttons(scene, row);
}

typedef struct Status {
    ParlorMessage words;
    int seat; /* whose badge goes with them, or -1 */
} Status;

static Status reveal_status(const LdScene *scene)
{
    const LdReveal *reveal = &scene->reveal;
    if (ld_time_in(scene, LD_EVENT_REVEAL) < LD_VERDICT_AT)
        return (Status){
            PARLOR_MESSAGE("Counting the {0}…", PARLOR_TERM(ld_face_word(reveal->bid.face, 2))),
            -1};
    if (reveal->loser == reveal->challenger)
        return (Status){
            PARLOR_MESSAGE("The bid was good. {0} lost a die.", PARLOR_PLAYER(reveal->loser)),
            reveal->loser};
    return (Status){
        PARLOR_MESSAGE("The bid fell short. {0} lost a die.", PARLOR_PLAYER(reveal->loser)),
        reveal->loser};
}

static Status find_status(const LdScene *scene)
{
    const LdState *shown = &scene->shown;
    const ParlorEvent *event = scene->frame->event;
    const void *data = event ? event->data : NULL;
    const LdChallengeEvent *challenge = data;
    const LdOutEvent *out = data;
    switch (event ? event->type : -1) {
    case LD_EVENT_ROLL:
        return (Status){PARLOR_PLAIN("Everyone throws their dice"), -1};
    case LD_EVENT_BOOSTERS:
        return (Status){PARLOR_PLAIN("The boosters take effect"), -1};
    case LD_EVENT_CHALLENGE:
        return (Status){PARLOR_MESSAGE("{0} called the bid!", PARLOR_PLAYER(challenge->seat)),
                        challenge->seat};
    case LD_EVENT_REVEAL:
        return reveal_status(scene);
    case LD_EVENT_OUT:
        return (Status){PARLOR_MESSAGE("{0} ran out of dice.", PARLOR_PLAYER(out->seat)),
                        out->seat};
    default:
        break;
    }
    if (shown->phase == LD_PHASE_BOOST)
        return (Status){scene->host->replay ? PARLOR_PLAIN("Everyone picks a booster")
                                            : PARLOR_PLAIN("The others are picking boosters"),
                        -1};
    if (shown->phase == LD_PHASE_OVER || scene->revealing)
        return (Status){PARLOR_PLAIN("The game is over."), -1};
    if (scene->host->replay)
        return (Status){PARLOR_MESSAGE("Next: {0}", PARLOR_PLAYER(shown->turn)), shown->turn};
    if (shown->turn == scene->host->seat)
        return (Status){PARLOR_PLAIN("Your bid"), shown->turn};
    return (Status){PARLOR_MESSAGE("{0} is thinking…", PARLOR_PLAYER(shown->turn)), shown->turn};
}

static void draw_status(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    Status status = find_status(scene);
    ParlorTextStyle style = {18, 600}, hint_style = {13, 500, PARLOR_COLOR_TEXT_SOFT};
    const char *words = ui->format(ui, status.words), *hint = ui->format(ui, PARLOR_PLAIN("Skip")),
               *key = ui->format(ui, PARLOR_PLAIN("Space"));
    int viewer = scene->host->seat;
    bool watching = viewer == PARLOR_SPECTATOR || !ld_is_in(&scene->shown, viewer);
    bool live = !scene->host->replay,
         may_leave = live && watching && ld_rules.to_act(scene->frame->view),
         may_skip = live && !may_leave && ld_is_showing(scene, LD_EVENT_REVEAL);
    ParlorButton to_end = {ui->format(ui, PARLOR_PLAIN("Skip to the end")), "parlor:skip",
                           .flags = PARLOR_TOUCH_DEFAULT};
    float extra = may_leave  ? ui->button_width(ui, to_end)
                  : may_skip ? KEY_CAP_EDGES + 8 + parlor_text_width(draw, key, hint_style) +
                                   parlor_text_width(draw, hint, hint_style)
                             : 0;

    /* A bar that holds a button keeps its width, so the button stays under the pointer. */
    float width = may_leave
                      ? 660
                      : 40 + (status.seat >= 0 ? 32.0f : 0) +
                            parlor_text_width(draw, words, style) + (extra > 0 ? extra + 24 : 0);
    ParlorRect bar = parlor_rect_centred(scene->layout.bar, fminf(width, scene->layout.bar.width),
                                         may_leave ? LD_BAR_HEIGHT : 50);
    scene->bar = bar;
    ui->panel(ui, bar, 0);
    ParlorRect row = parlor_rect_centred(bar, bar.width - 40, PARLOR_BUTTON_HEIGHT);
    ParlorRect end = parlor_cut_right(&row, extra, 0);
    if (status.seat >= 0)
        ui->seat_badge(ui, status.seat, parlor_rect_centred(parlor_cut_left(&row, 22, 10), 22, 22));
    draw->text(draw, words, row, style);
    if (may_leave && ui->button(ui, "skip_to_end", parlor_rect_moved(end, 10, 0), to_end))
        scene->host->skip_to_end(scene->host);
    if (may_skip) {
        parlor_cut_left(&end, ui->key_cap(ui, end, key, "A"), 8);
        draw->text(draw, hint, end, hint_style);
    }
}

void ld_draw_bar(LdScene *scene)
{
    if (scene->frame->legal_count == 0)
        draw_status(scene);
    else if (scene->shown.phase == LD_PHASE_BID)
        draw_bidding(scene);
}
