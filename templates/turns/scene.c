/* The table. All of it is drawn afresh in each frame, from the view and the event being shown. */
#include <stdlib.h>
#include <string.h>

#include "game.h"

/* Seconds into a sale. */
static const float FLIP = 0.35f, VERDICT = 0.8f, FLIGHT = 1.6f, LANDING = 2.1f;

typedef struct Scene {
    ParlorHost *host;
    ParlorDraw *draw;
    ParlorUi *ui;
    Game game;        /* the view, with the bids of the sale being shown */
    const Sale *sale; /* in this frame, or NULL */
    float seconds;    /* of the sale */
    ParlorRect places[MOST_SEATS];
} Scene;

static void *create(ParlorHost *host)
{
    Scene *scene = malloc(sizeof *scene);
    if (scene)
        *scene = (Scene){host, host->draw, host->ui};
    return scene;
}

static void begin_event(void *data, const ParlorEvent *event, const void *view_after)
{
    (void)view_after;
    static const ParlorTone snap[] = {{PARLOR_WAVE_NOISE, 1800, 0.3f, 0.06f}};
    static const ParlorTone chime[] = {{PARLOR_WAVE_NOISE, 1200, 0.3f, 0.1f, 0.15f},
                                       {PARLOR_WAVE_TRIANGLE, 660, 0.25f, 0.4f, 0.8f},
                                       {PARLOR_WAVE_TRIANGLE, 990, 0.25f, 0.6f, 0.92f}};
    ParlorSound *sound = ((Scene *)data)->host->sound;
    if (event->type == EVENT_BID) {
        PARLOR_PLAY_TONES(sound, snap, (ParlorVoice){0});
    } else {
        bool cursed = ((const Sale *)event->data)->lot.worth < 0;
        PARLOR_PLAY_TONES(sound, chime, (ParlorVoice){.speed = cursed ? 0.7f : 1});
    }
}

static void draw_words(const Scene *scene, ParlorMessage words, ParlorRect rect, float size,
                       ParlorColor color)
{
    scene->draw->text(scene->draw, scene->ui->format(scene->ui, words), rect,
                      (ParlorTextStyle){size, 700, color, PARLOR_CENTRE});
}

static ParlorMessage number(int value)
{
    return PARLOR_MESSAGE("{0}", PARLOR_NUMBER(value));
}

/* `open` turns it over, from 0 to 1. */
static void draw_card(const Scene *scene, int card, int seat, ParlorRect rect, float open)
{
    ParlorDraw *draw = scene->draw;
    ParlorColor color = parlor_seat_color(seat);
    ParlorRect side = parlor_rect_centred(rect, rect.width * fabsf(2 * open - 1), rect.height);
    ParlorColor fill =
        open > 0.5f ? PARLOR_COLOR_PAPER : parlor_blend(color, PARLOR_COLOR_INK, 0.65f);
    draw->box(draw, side, (ParlorBox){fill, .radius = PARLOR_BUTTON_RADIUS});
    if (side.width < 0.7f * rect.width)
        return;
    draw->box(draw, parlor_rect_inset(side, 5, 5),
              (ParlorBox){.edge = color, .edge_width = 2, .radius = 6});
    if (open > 0.5f)
        draw_words(scene, number(card), side, roundf(rect.width * 0.42f), PARLOR_COLOR_INK);
    else
        draw->image(draw, parlor_seat_icon(seat), parlor_rect_centred(side, 30, 30),
                    (ParlorImageStyle){color});
}

static void draw_lot(const Scene *scene, int worth, ParlorVec2 centre, float size)
{
    ParlorRect rect = parlor_rect_around(centre, size, size);
    scene->draw->image(scene->draw, worth > 0 ? "gem.svg" : "curse.svg", rect,
                       (ParlorImageStyle){0});
    draw_words(scene, worth > 0 ? number(worth) : PARLOR_MESSAGE("−{0}", PARLOR_NUMBER(-worth)),
               rect, size * 0.36f, worth > 0 ? PARLOR_COLOR_INK : PARLOR_COLOR_TEXT);
}

static void draw_lots(const Scene *scene, ParlorRect row)
{
    ParlorDraw *draw = scene->draw;
    ParlorVec2 on_sale = {0};
    for (int i = 0; i < LOTS; i++) {
        const Lot *lot = &scene->game.lots[i];
        ParlorVec2 centre = parlor_rect_centre(parlor_column(row, i, LOTS, 0));
        draw->box(draw, parlor_rect_around(centre, 68, 68), (ParlorBox){0x00000040, .radius = 34});
        if (i > scene->game.sold)
            draw_lot(scene, lot->worth, centre, 56);
        else if (i == scene->game.sold)
            on_sale = centre;
        else if (lot->taker != PARLOR_NULL)
            scene->ui->seat_badge(scene->ui, lot->taker, parlor_rect_around(centre, 28, 28));
    }
    if (scene->game.sold == LOTS)
        return;
    draw->box(draw, parlor_rect_around(on_sale, 96, 96),
              (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.6f), .radius = 48, .blur = 14});
    if (scene->sale && scene->sale->lot.taker != PARLOR_NULL) {
        ParlorRect place = scene->places[scene->sale->lot.taker];
        float flown = parlor_ease_in_out(parlor_progress(scene->seconds, FLIGHT, LANDING - FLIGHT));
        on_sale = parlor_vec2_lerp(on_sale, (ParlorVec2){place.x + place.width, place.y},
                                   scene->ui->reduced_motion ? floorf(flown) : flown);
    }
    draw_lot(scene, scene->game.lots[scene->game.sold].worth, on_sale, 88);
}

static void draw_bid(const Scene *scene, int seat)
{
    ParlorDraw *draw = scene->draw;
    ParlorRect rect = scene->places[seat];
    const Sale *sale = scene->sale;
    int bid = scene->game.players[seat].bid;
    draw->box(draw, rect,
              (ParlorBox){0x00000030, .edge = 0xF6ECDC60, .radius = 10, .dashed = true});
    bool judged = sale && scene->seconds > VERDICT;
    if (judged && sale->lot.taker == seat)
        draw->box(draw, parlor_rect_inset(rect, -8, -8),
                  (ParlorBox){sale->lot.worth > 0 ? PARLOR_COLOR_BRASS : PARLOR_COLOR_BAD,
                              .radius = 16, .blur = 8});
    if (sale)
        draw_card(scene, sale->bids[seat], seat, rect,
                  bid == PARLOR_NULL ? parlor_progress(scene->seconds, 0, FLIP) : 1);
    else if (bid)
        draw_card(scene, bid, seat, rect, bid != PARLOR_NULL);
    if (judged && is_cancelled(sale->bids, seat)) {
        draw->box(draw, rect, (ParlorBox){0x1B141150, .radius = 10});
        draw->line(draw, (ParlorVec2){rect.x + 12, rect.y + rect.height - 16},
                   (ParlorVec2){rect.x + rect.width - 12, rect.y + 16}, 5, PARLOR_COLOR_RISKY);
    }
}

/* The player's pack: spent cards are struck out, and those seen to be in the hand are brass. */
static void draw_pack(const Scene *scene, const Player *player, ParlorRect rect)
{
    for (int card = 1; card <= HIGHEST; card++) {
        int row = (card - 1) / 5;
        ParlorRect cell = parlor_column(rect, (card - 1) % 5, 5, 0);
        cell = (ParlorRect){cell.x, cell.y + (float)row * 16, cell.width, 16};
        bool spent = memchr(player->spent, card, LOTS), held = memchr(player->hand, card, LOTS);
        draw_words(scene, number(card), cell, 12,
                   held ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT_SOFT);
        if (spent) {
            ParlorVec2 at = parlor_rect_centre(cell);
            scene->draw->box(scene->draw, cell, (ParlorBox){parlor_fade(PARLOR_COLOR_PANEL, 0.5f)});
            scene->draw->line(scene->draw, (ParlorVec2){at.x - 7, at.y + 4},
                              (ParlorVec2){at.x + 7, at.y - 4}, 1.5f, PARLOR_COLOR_BAD);
        }
    }
}

static void draw_sign(const Scene *scene, int seat, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    int points = game_rules.score(&scene->game, seat);
    if (scene->sale && scene->sale->lot.taker == seat && scene->seconds > LANDING)
        points += scene->sale->lot.worth;
    ui->panel(ui, rect, parlor_is_you(scene->host, seat) ? PARLOR_COLOR_BRASS : 0);
    rect = parlor_rect_inset(rect, 6, 6);
    ParlorTextStyle style = {14, 600, PARLOR_COLOR_TEXT, PARLOR_CENTRE};
    scene->draw->text(scene->draw, ui->shorten(ui, scene->host->names[seat], rect.width, style),
                      parlor_cut_top(&rect, 20, 0), style);
    ParlorRect line = parlor_rect_centred(parlor_cut_top(&rect, 30, 2), 66, 30);
    ui->seat_badge(ui, seat, parlor_rect_centred(parlor_cut_left(&line, 22, 2), 22, 22));
    draw_words(scene, number(points), line, 22, PARLOR_COLOR_TEXT);
    draw_pack(scene, &scene->game.players[seat], rect);
}

static void draw_own_card(void *data, int index, ParlorRect rect)
{
    const Scene *scene = data;
    int seat = scene->host->seat;
    draw_card(scene, scene->game.players[seat].hand[index], seat, rect, 1);
}

/* The host's widgets work by mouse, keyboard and gamepad. */
static void draw_hand(Scene *scene, const ParlorFrame *frame, ParlorRect rect)
{
    const Player *player = &scene->game.players[scene->host->seat];
    ParlorHandCard cards[LOTS];
    for (int i = 0; i < player->hand_count; i++)
        cards[i] = (ParlorHandCard){
            scene->ui->id(scene->ui, "card", player->hand[i]), .dimmed = player->bid != 0,
            .glow = frame->hint_count && frame->hint[0] == player->hand[i] ? PARLOR_COLOR_GOOD : 0,
            .away = player->hand[i] == player->bid,
            .flags = frame->legal_count ? PARLOR_TOUCH_DEFAULT : PARLOR_TOUCH_DISABLED};
    ParlorHand hand = {cards, player->hand_count, 78, 56, draw_own_card, scene};
    int clicked = scene->ui->hand(scene->ui, rect, &hand).clicked;
    /* The host shows each such prompt once to a new player. */
    ParlorMessage how =
        PARLOR_PLAIN("Pick a card to bid. Each is spent once, so keep the high ones for big lots.");
    if (frame->legal_count)
        scene->host->teach(scene->host, "bid", scene->ui->format(scene->ui, how), rect);
    if (clicked >= 0 && frame->legal_count)
        scene->host->submit(scene->host, &(ParlorAction){player->hand[clicked]}, 1);
}

static ParlorMessage prompt(const Scene *scene, const ParlorFrame *frame)
{
    const Game *game = &scene->game;
    if (scene->sale && scene->seconds > VERDICT && frame->log_count)
        return PARLOR_MESSAGE("{0}", PARLOR_TEXT(frame->log[frame->log_count - 1].text));
    if (frame->finished || game->sold == LOTS)
        return PARLOR_PLAIN("The auction is over.");
    return game->lots[game->sold].worth > 0
               ? PARLOR_PLAIN("The highest bid wins this gem. Equal bids cancel.")
               : PARLOR_PLAIN("The lowest bid gets this curse. Equal bids cancel.");
}

/* While an action's events are shown, the view is still the one before it. */
static void catch_up(Scene *scene, const ParlorFrame *frame)
{
    const ParlorEvent *sale = parlor_showing(frame, EVENT_SALE);
    scene->game = *(const Game *)frame->view;
    scene->sale = sale ? sale->data : NULL;
    scene->seconds = frame->event_seconds;
    for (int seat = 0; scene->sale && seat < scene->game.seats; seat++)
        scene->game.players[seat].bid = seat == scene->host->seat || scene->host->secrets_open
                                            ? scene->sale->bids[seat]
                                            : PARLOR_NULL;
}

static void draw(void *data, const ParlorFrame *frame)
{
    Scene *scene = data;
    ParlorDraw *draw = scene->draw;
    catch_up(scene, frame);
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    room.height = frame->menu.y - 4 - room.y;
    room = parlor_rect_centred(room, fminf(room.width, 1080), fminf(room.height, 700));
    ParlorRect hand = parlor_cut_bottom(&room, roundf(room.height * 0.19f), PARLOR_GAP);
    draw->box(draw, frame->area, (ParlorBox){PARLOR_COLOR_PANEL, PARLOR_COLOR_ROOM});
    draw->box(draw, room, (ParlorBox){0x256F5BFF, 0x15463AFF, PARLOR_COLOR_WOOD, 10, 44});
    draw->end_layer(draw);

    room = parlor_rect_inset(room, 22, 22);
    ParlorRect lots = parlor_cut_top(&room, 96, 0), words = parlor_cut_top(&room, 36, 8);
    ParlorRect signs = parlor_cut_bottom(&room, 112, PARLOR_GAP);
    int seats = scene->game.seats;
    signs = parlor_rect_centred(signs, fminf(signs.width, (float)seats * 170), signs.height);
    for (int seat = 0; seat < seats; seat++) {
        ParlorRect sign = parlor_column(signs, seat, seats, 8);
        scene->places[seat] = parlor_rect_around(
            (ParlorVec2){parlor_rect_centre(sign).x, parlor_rect_centre(room).y}, 86, 120);
        draw_sign(scene, seat, sign);
        draw_bid(scene, seat);
    }
    draw_words(scene, prompt(scene, frame), words, 18, PARLOR_COLOR_TEXT);
    draw_lots(scene, parlor_rect_centred(lots, fminf(lots.width - 24, 860), lots.height));
    if (scene->host->seat != PARLOR_SPECTATOR)
        draw_hand(scene, frame, hand);
    if (frame->time_limit > 0)
        scene->ui->timer(scene->ui,
                         (ParlorRect){frame->area.width - 56, frame->area.height - 52, 44, 44},
                         frame->time_left, frame->time_limit);
}

const ParlorScene game_scene = {
    .size = sizeof(ParlorScene),
    .create = create,
    .destroy = free,
    .draw = draw,
    .begin_event = begin_event,
};
