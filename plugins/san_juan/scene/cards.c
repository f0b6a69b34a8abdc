#include "scene/cards.h"

#include <stdio.h>
#include <string.h>

enum {
    RADIUS = 9
};
static const ParlorColor VIOLET = 0x6D4594FF, SHIELD = 0xA32A22FF;

SjLook sj_card_look(int card)
{
    static const SjLook goods[SJ_GOODS] = {
        {0x35509EFF, PARLOR_COLOR_WHITE, SJ_ICON("indigo")},
        {0xEFE6CFFF, PARLOR_COLOR_INK, SJ_ICON("sugar")},
        {0xC9964FFF, PARLOR_COLOR_INK, SJ_ICON("tobacco")},
        {0x5A3524FF, PARLOR_COLOR_WHITE, SJ_ICON("coffee")},
        {0xAEBAC4FF, PARLOR_COLOR_INK, SJ_ICON("silver")},
    };
    if (sj_is_production(card))
        return goods[card];
    return (SjLook){sj_cards[card].family == SJ_CLASS_GRAND ? 0x4C2A73FF : VIOLET,
                    PARLOR_COLOR_WHITE,
                    sj_cards[card].family == SJ_CLASS_MONUMENT ? SJ_ICON("monument")
                    : sj_cards[card].family == SJ_CLASS_GRAND  ? SJ_ICON("points")
                                                               : SJ_ICON("town")};
}

SjLook sj_role_look(int role)
{
    static const SjLook looks[SJ_ROLES] = {
        [SJ_BUILDER] = {0x4A3118FF, 0xF5B766FF, SJ_ICON("builder")},
        [SJ_PRODUCER] = {0x263B22FF, 0x9AD98AFF, SJ_ICON("producer")},
        [SJ_TRADER] = {0x1F3640FF, 0x86C9E8FF, SJ_ICON("trader")},
        [SJ_COUNCILLOR] = {0x3C2B4BFF, 0xCDB0F5FF, SJ_ICON("councillor")},
        [SJ_PROSPECTOR] = {0x443C1AFF, 0xF0DC6AFF, SJ_ICON("prospector")},
    };
    return looks[role];
}

const char *sj_text(const ParlorHost *host, const char *id)
{
    return host->ui->format(host->ui, PARLOR_PLAIN(id));
}

const char *sj_number(const ParlorHost *host, int number)
{
    return host->ui->format(host->ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(number)));
}

const char *sj_picture_of(const ParlorHost *host, int card)
{
    char name[64];
    snprintf(name, sizeof name, "cards/%s.svg", sj_cards[card].key);
    return host->ui->keep(host->ui, name);
}

void sj_draw_disc(const ParlorHost *host, SjLook look, ParlorRect rect)
{
    float margin = roundf(rect.height * 0.19f);
    host->draw->box(
        host->draw, rect,
        (ParlorBox){look.color, .edge = parlor_fade(look.ink, 0.45f), .radius = rect.height / 2});
    host->draw->image(host->draw, look.icon, parlor_rect_inset(rect, margin, margin),
                      (ParlorImageStyle){look.ink});
}

static ParlorTextStyle badge_style(ParlorRect rect, ParlorColor color)
{
    return (ParlorTextStyle){rect.height >= 30   ? 17
                             : rect.height >= 24 ? 14
                                                 : 12,
                             800, color, PARLOR_CENTRE};
}

static void draw_shield(const ParlorHost *host, const char *text, ParlorRect rect)
{
    ParlorDraw *draw = host->draw;
    draw->image(draw, SJ_ICON("points"), parlor_rect_inset(rect, -4, -4),
                (ParlorImageStyle){PARLOR_COLOR_PAPER});
    draw->image(draw, SJ_ICON("points"), parlor_rect_inset(rect, -2, -2),
                (ParlorImageStyle){SHIELD});
    draw->text(draw, text, parlor_rect_moved(parlor_rect_inset(rect, -4, 0), 0, -1),
               badge_style(rect, PARLOR_COLOR_WHITE));
}

void sj_draw_points(const ParlorHost *host, int points, ParlorRect rect)
{
    draw_shield(host, sj_number(host, points), rect);
}

void sj_draw_good(const ParlorHost *host, int building, ParlorRect rect)
{
    ParlorDraw *draw = host->draw;
    draw->box(draw, parlor_rect_moved(rect, 0, 2), (ParlorBox){0x00000080, .radius = 5, .blur = 2});
    draw->image(draw, "back.svg", rect, (ParlorImageStyle){.crop = true});
    SjLook look = sj_card_look(building);
    look.icon = sj_is_production(building) ? look.icon : SJ_ICON("coin");
    if (rect.width >= 22)
        sj_draw_disc(host, look, parlor_rect_centred(rect, rect.width - 6, rect.width - 6));
}

static void draw_badges(const ParlorHost *host, SjFace face, ParlorRect art, float size)
{
    ParlorRect coin = {art.x + 4, art.y + 4, size, size};
    if (!face.built) {
        host->draw->box(host->draw, coin,
                        (ParlorBox){0xFFD978FF, 0xE9A42EFF, 0x8A5A10FF, .radius = size / 2});
        host->draw->text(host->draw, sj_number(host, sj_cost(face.card, face.edition)), coin,
                         badge_style(coin, PARLOR_COLOR_INK));
    }
    bool varies = sj_cards[face.card].family == SJ_CLASS_GRAND;
    draw_shield(host,
                face.worth ? face.worth
                : varies   ? "?"
                           : sj_number(host, sj_cards[face.card].points),
                (ParlorRect){art.x + art.width - size - 3, art.y + 5, size, size});
}

/* Cuts the name's band from the top: one line if any size fits, or else two. A single word is not
   broken: the host sets it smaller. */
static void draw_name(const ParlorHost *host, int card, ParlorRect *rest, float largest)
{
    ParlorDraw *draw = host->draw;
    const char *name = sj_text(host, sj_cards[card].name);
    ParlorTextStyle style = {largest, 700, sj_card_look(card).ink, PARLOR_CENTRE};
    while (style.size > 12 && draw->measure(draw, name, 0, style).x > rest->width - 8)
        style.size--;
    style.weight = style.size > 12 ? 700 : 600;
    style.wrap = strchr(name, ' ') &&
                 draw->measure(draw, name, 0, (ParlorTextStyle){12, 600}).x > rest->width - 2;
    float height =
        style.wrap ? ceilf(draw->measure(draw, name, rest->width - 2, style).y) : largest + 11;
    bool narrow = rest->width < 96 && rest->height >= 80;
    ParlorRect band = parlor_cut_top(rest, narrow ? fmaxf(height, 37) : height, 0);
    draw->text(draw, name, parlor_rect_centred(band, band.width - 2, height), style);
}

static void draw_frame(const ParlorHost *host, int card, ParlorRect rect, float paper_height)
{
    ParlorColor color = sj_card_look(card).color;
    host->draw->box(host->draw, rect,
                    (ParlorBox){parlor_blend(color, PARLOR_COLOR_WHITE, 0.08f), color,
                                parlor_blend(color, PARLOR_COLOR_PAPER, 0.45f), .radius = RADIUS});
    if (paper_height > 0)
        host->draw->box(host->draw, parlor_cut_bottom(&rect, paper_height + RADIUS, 0),
                        (ParlorBox){PARLOR_COLOR_PAPER, .radius = RADIUS});
}

/* A number at the end stays with the word before it. */
static const char *with_no_orphan(const ParlorHost *host, const char *text)
{
    const char *space = strrchr(text, ' ');
    if (!space || strlen(space) > 2)
        return text;
    return host->ui->format(host->ui,
                            PARLOR_MESSAGE("{0}\u00A0{1}", PARLOR_TEXT_PART(text, space - text),
                                           PARLOR_TEXT(space + 1)));
}

void sj_draw_card(const ParlorHost *host, SjFace face, ParlorRect rect)
{
    ParlorDraw *draw = host->draw;
    if (face.card == PARLOR_NULL) {
        draw->image(draw, "back.svg", rect, (ParlorImageStyle){.radius = RADIUS, .crop = true});
        return;
    }
    const ParlorTextStyle style = {rect.width >= 128 ? 13 : 12, 500, PARLOR_COLOR_INK,
                                   PARLOR_CENTRE, .wrap = true};
    const char *words = with_no_orphan(
        host, face.status ? face.status : sj_text(host, sj_brief(face.card, face.edition)));
    float height = ceilf(draw->measure(draw, words, rect.width - 10, style).y);
    float paper = fmaxf(height + 6, rect.height >= 150 ? 48 : 36);
    paper = rect.width >= 84 && rect.height - paper >= 70 ? paper : 0;
    draw_frame(host, face.card, rect, paper);
    draw_name(host, face.card, &rect, rect.height >= 150 ? 15 : rect.height >= 70 ? 13 : 12);
    if (paper > 0)
        draw->text(draw, words,
                   parlor_rect_centred(parlor_cut_bottom(&rect, paper, 0), rect.width - 10, height),
                   style);
    rect = parlor_rect_inset(rect, 1, 0);
    rect.height -= paper > 0 ? 0 : 1;
    draw->image(draw, sj_picture_of(host, face.card), rect,
                (ParlorImageStyle){.radius = paper > 0 ? 0 : RADIUS - 2, .crop = true});
    draw_badges(host, face, rect, rect.width >= 96 && rect.height >= 56 ? 24 : 19);
}

static const char *tell_family(const ParlorHost *host, SjFace face)
{
    static const char *const names[] = {
        [SJ_CLASS_VIOLET] = N_("City building"),
        [SJ_CLASS_PRODUCTION] = N_("Production building"),
        [SJ_CLASS_MONUMENT] = N_("Monument"),
        [SJ_CLASS_GRAND] = N_("City building"),
    };
    return host->ui->format(
        host->ui, PARLOR_MESSAGE("{0} · costs {1}", PARLOR_TERM(names[sj_cards[face.card].family]),
                                 PARLOR_NUMBER(sj_cost(face.card, face.edition))));
}

void sj_draw_enlarged(const ParlorHost *host, SjFace face, SjNote note, ParlorRect rect)
{
    ParlorDraw *draw = host->draw;
    const ParlorTextStyle body = {14, 500, PARLOR_COLOR_INK, .wrap = true},
                          remark = {13, 700, note.color, .wrap = true};
    const char *effect = sj_text(host, sj_effect(face.card, face.edition));
    bool lying = rect.width > 1.6f * rect.height;
    float width = rect.width - 24 - (lying ? 140 : 0),
          effect_height = ceilf(draw->measure(draw, effect, width, body).y),
          note_height = note.text ? ceilf(draw->measure(draw, note.text, width, remark).y) + 6 : 0;
    float paper = lying ? rect.height - 29 : 36 + effect_height + note_height;
    draw_frame(host, face.card, rect, lying ? paper - RADIUS : paper);
    draw_name(host, face.card, &rect, 18);
    ParlorRect art = lying ? parlor_rect_inset(parlor_cut_left(&rect, 140, 0), 4, 4)
                           : parlor_rect_inset(parlor_cut_top(&rect, rect.height - paper, 0), 1, 0);
    draw->image(draw, sj_picture_of(host, face.card), art,
                (ParlorImageStyle){.radius = lying ? RADIUS - 2 : 0, .crop = true});
    face.built = false;
    draw_badges(host, face, art, 30);
    rect = parlor_rect_inset(rect, 12, 7);
    draw->text(draw, tell_family(host, face), parlor_cut_top(&rect, 17, 3),
               (ParlorTextStyle){12, 700, 0x6B4E35FF});
    draw->text(draw, effect, parlor_cut_top(&rect, effect_height, 6), body);
    draw->text(draw, note.text, rect, remark);
}
