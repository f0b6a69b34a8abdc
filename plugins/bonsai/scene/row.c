/* The four cards on offer, and under each the tiles that come with its position. */
#include "scene/scene.h"

enum {
    GAP = 7,
    TITLE = 40,
    PADDING = 12,
    BONUS_HEIGHT = 46,
    TALLEST_CARD = 156,
    LIFT = 6
};

static ParlorRect column_of(const BnScene *scene, int position)
{
    ParlorRect inside = parlor_rect_inset(scene->layout.row, PADDING, 0);
    parlor_cut_top(&inside, TITLE, 0);
    inside.height -= PADDING;
    inside = parlor_rect_centred(inside, inside.width,
                                 fminf(inside.height, TALLEST_CARD + GAP + BONUS_HEIGHT + 10));
    ParlorRect column = parlor_column(inside, position, BN_POSITIONS, GAP);
    return (ParlorRect){roundf(column.x), roundf(column.y), floorf(column.width), column.height};
}

ParlorRect bn_card_rect(const BnScene *scene, int position)
{
    ParlorRect column = column_of(scene, position);
    column.height = fminf(column.height - BONUS_HEIGHT - GAP, TALLEST_CARD);
    return column;
}

ParlorRect bn_bonus_rect(const BnScene *scene, int position)
{
    ParlorRect column = column_of(scene, position);
    parlor_cut_top(&column, bn_card_rect(scene, position).height, GAP);
    return column;
}

static void draw_bonus(const BnScene *scene, int position, float lit)
{
    ParlorDraw *draw = scene->draw;
    ParlorRect rect = bn_bonus_rect(scene, position);
    draw->box(draw, rect,
              (ParlorBox){BN_COLOR_WELL, .radius = PARLOR_BUTTON_RADIUS,
                          .edge = parlor_blend(PARLOR_COLOR_PANEL_EDGE, PARLOR_COLOR_TEXT, lit)});
    bool choice = position == BN_CHOICE_POSITION;
    int kinds[BN_KINDS] = {BN_WOOD, BN_LEAF}, count = choice ? 2 : 0;
    for (int kind = 0; !choice && kind < BN_KINDS; kind++)
        if (bn_position_tiles[position][kind])
            kinds[count++] = kind;
    ParlorMessage words = count == 0 ? PARLOR_PLAIN("No tiles")
                          : choice   ? PARLOR_PLAIN("or")
                                     : (ParlorMessage){"+"};
    draw->text(draw, bn_say(scene, words), rect,
               (ParlorTextStyle){13, count ? 700 : 500, count ? 0 : PARLOR_COLOR_TEXT_SOFT,
                                 PARLOR_CENTRE});
    float size = rect.width < 88 ? 30 : 34;
    for (int i = 0; i < count; i++) {
        ParlorVec2 centre = parlor_rect_centre(rect);
        centre.x += (i ? 1.0f : -1.0f) * (size * 0.43f + 10);
        bn_draw_tile(scene, kinds[i], centre, size, 1);
    }
}

static const char *explain_position(const BnScene *scene, const BnCard *card, int position)
{
    ParlorArgument what = PARLOR_TEXT(bn_explain_card(scene, card, bn_home_seat(scene))),
                   tiles = PARLOR_TERM(bn_position_words(position));
    if (bn_is_asked(scene, BN_PHASE_PLACE) && scene->latest.progress.activity == BN_CULTIVATING)
        return bn_say(scene,
                      PARLOR_MESSAGE("{0} A turn takes a card or places tiles, not both.", what));
    return bn_say(scene, PARLOR_MESSAGE("{0} Its place in the row adds {1}.", what, tiles));
}

/* Returns how much it is pointed at. */
static float offer_card(BnScene *scene, const BnCard *card, int position)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    ParlorAction action = bn_meditate_action(position);
    bool legal = bn_is_legal(scene, action),
         leads = !scene->turn.kind_chosen && !bn_is_offered_pruning(scene);
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "card", position), column_of(scene, position),
                                  !legal  ? PARLOR_TOUCH_DISABLED
                                  : leads ? PARLOR_TOUCH_DEFAULT
                                          : 0);
    ui->tooltip(ui, explain_position(scene, card, position));
    touch.hover = touch.focused && legal ? 1 : touch.hover;
    ParlorRect rect = parlor_rect_moved(bn_card_rect(scene, position), 0,
                                        touch.held ? 2 - LIFT : -roundf(LIFT * touch.hover));
    ParlorColor outline = action == scene->turn.hinted
                              ? BN_COLOR_HINT
                              : parlor_blend(PARLOR_COLOR_BRASS, PARLOR_COLOR_TEXT, touch.hover);
    if (legal)
        draw->box(draw, parlor_rect_inset(rect, -2, -2), (ParlorBox){outline, .radius = 11});
    bn_draw_card_face(scene, card, rect);
    if (touch.focused)
        ui->focus_ring(ui, rect, 9);
    if (touch.clicked)
        bn_play(scene, action);
    return touch.hover;
}

/* Cards slide to the right, and a new one comes in from the left and turns over. */
static void slide_card(const BnScene *scene, const BnCard *card, int position,
                       const BnRefillEvent *refill)
{
    ParlorDraw *draw = scene->draw;
    int fresh = 0;
    for (int i = 0; i < BN_POSITIONS; i++)
        fresh += refill->from[i] == BN_FROM_DECK;
    bool drawn = refill->from[position] == BN_FROM_DECK;
    float places = (float)(drawn ? fresh : position - refill->from[position]),
          progress = bn_motion_progress(scene);
    ParlorRect rect = bn_card_rect(scene, position);
    rect.x -= roundf(places * (rect.width + GAP) * (1 - parlor_ease_out(progress)));
    bn_draw_card_face(scene, card, rect);
    if (drawn)
        draw->image(draw, "back.svg", rect,
                    (ParlorImageStyle){
                        parlor_fade(PARLOR_COLOR_WHITE, 1 - parlor_progress(progress, 0.45f, 0.4f)),
                        9, .crop = true});
}

static void draw_dropped_card(const BnScene *scene, const BnCardEvent *dropped)
{
    float progress = bn_motion_progress(scene);
    bool unseen = dropped->position == BN_FROM_DECK;
    ParlorRect rect = bn_card_rect(scene, unseen ? 0 : dropped->position);
    scene->draw->begin_group(scene->draw, (ParlorGroup){.transparency = progress * progress});
    bn_draw_card_face(scene, &dropped->card, parlor_rect_moved(rect, 0, 40 * progress * progress));
    scene->draw->end_group(scene->draw);
}

void bn_draw_row_panel(BnScene *scene)
{
    ParlorDraw *draw = scene->draw;
    bn_draw_titled_panel(scene, scene->layout.row, bn_say(scene, PARLOR_PLAIN("Card row")),
                         bn_say(scene, PARLOR_PLAIN("Meditate: take a card and its tiles")));
    for (int position = 0; position < BN_POSITIONS; position++)
        draw->box(draw, bn_card_rect(scene, position), (ParlorBox){BN_COLOR_WELL, .radius = 9});
}

void bn_draw_row(BnScene *scene)
{
    ParlorDraw *draw = scene->draw;
    const BnRefillEvent *refill = bn_showing(scene, BN_EVENT_REFILL);
    const BnCardEvent *dropped = bn_showing(scene, BN_EVENT_DROP);
    draw->begin_group(draw, (ParlorGroup){parlor_rect_inset(scene->layout.row, 1, 1)});
    for (int position = 0; position < BN_POSITIONS; position++) {
        const BnCard *card = bn_card(&scene->shown, scene->shown.board[position]);
        if (card && refill)
            slide_card(scene, card, position, refill);
        draw_bonus(scene, position, card && !refill ? offer_card(scene, card, position) : 0);
    }
    for (int position = 0; position < BN_POSITIONS; position++)
        bn_mark_hint(scene, bn_meditate_action(position), bn_card_rect(scene, position));
    if (dropped)
        draw_dropped_card(scene, dropped);
    draw->end_group(draw);
}
