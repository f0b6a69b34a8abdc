/* The card browser: every kind of card, to read at leisure. */
#include <stdlib.h>

#include "scene/scene.h"

enum {
    CARD_WIDTH = 132,
    CARD_HEIGHT = 176,
    DETAIL_WIDTH = 290
};

typedef enum Shelf {
    ALL,
    PRODUCTION,
    CITY,
    POINTS,
    NEW,
    SHELVES
} Shelf;

typedef struct Browser {
    ParlorHost *host;
    int shelf, card;
    bool second_edition;
} Browser;

static void *create(ParlorHost *host)
{
    Browser *browser = calloc(1, sizeof *browser);
    if (browser)
        browser->host = host;
    return browser;
}

static bool is_on_shelf(int card, int shelf)
{
    static const Shelf shelves[] = {[SJ_CLASS_PRODUCTION] = PRODUCTION,
                                    [SJ_CLASS_VIOLET] = CITY,
                                    [SJ_CLASS_MONUMENT] = POINTS,
                                    [SJ_CLASS_GRAND] = POINTS};
    return shelf == ALL ||
           shelf == (int)(sj_is_new_building(card) ? NEW : shelves[sj_cards[card].family]);
}

static void draw_cards(Browser *browser, ParlorRect rect)
{
    ParlorUi *ui = browser->host->ui;
    int cards[SJ_KINDS], count = 0,
                         columns = (int)(rect.width + PARLOR_GAP) / (CARD_WIDTH - 8 + PARLOR_GAP);
    for (int card = 0; card < SJ_KINDS; card++)
        if (is_on_shelf(card, browser->shelf))
            cards[count++] = card;
    int rows = (count + columns - 1) / columns;
    ParlorRect content = ui->begin_scroll(ui, ui->id(ui, "cards", browser->shelf), rect,
                                          (float)rows * (CARD_HEIGHT + PARLOR_GAP) + 8);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        ParlorRect place = parlor_column(content, i % columns, columns, PARLOR_GAP);
        place = (ParlorRect){roundf(place.x), place.y + 8 + (float)row * (CARD_HEIGHT + PARLOR_GAP),
                             floorf(place.width), CARD_HEIGHT};
        ParlorTouch touch =
            ui->touch(ui, ui->id(ui, "card", cards[i]), place, PARLOR_TOUCH_DEFAULT);
        if (touch.focused || touch.hover > 0.5f)
            browser->card = cards[i];
        if (!parlor_rects_overlap(place, rect))
            continue;
        sj_draw_card(browser->host, (SjFace){cards[i], 1 + browser->second_edition}, place);
        if (browser->card == cards[i])
            browser->host->draw->box(
                browser->host->draw, parlor_rect_inset(place, -4, -4),
                (ParlorBox){.edge = PARLOR_COLOR_BRASS, .edge_width = 3, .radius = 13});
    }
    ui->end_scroll(ui);
}

static ParlorMessage tell_copies(int card, int edition)
{
    int copies = sj_copies(card, edition, sj_is_new_building(card));
    if (copies == 0)
        return PARLOR_PLAIN("Only among the second edition’s new buildings");
    return sj_is_new_building(card)
               ? PARLOR_PLURAL("{0} copy, with the new buildings",
                               "{0} copies, with the new buildings", PARLOR_NUMBER(copies))
               : PARLOR_PLURAL("{0} copy in the deck", "{0} copies in the deck",
                               PARLOR_NUMBER(copies));
}

static void draw(void *page, ParlorRect area)
{
    Browser *browser = page;
    ParlorHost *host = browser->host;
    ParlorUi *ui = host->ui;
    static const char *const names[SHELVES] = {N_("All"), N_("Goods"), N_("City"), N_("Points"),
                                               N_("New")};
    const char *labels[SHELVES];
    for (int i = 0; i < SHELVES; i++)
        labels[i] = sj_text(host, names[i]);
    ParlorRect room = parlor_rect_inset(area, 2 * PARLOR_MARGIN, 0);
    parlor_cut_top(&room, 84, 0);
    ParlorRect side = parlor_cut_right(&room, area.width < 940 ? 240 : DETAIL_WIDTH, 28),
               tabs = parlor_cut_top(&room, 36, 8);
    tabs.width = fminf(tabs.width, 560);
    ui->choice(ui, "shelf", tabs, &browser->shelf, labels, SHELVES);
    draw_cards(browser, room);

    ParlorRect row = parlor_cut_top(&side, 36, 16);
    ui->toggle(ui, "edition", parlor_cut_right(&row, 100, 0), &browser->second_edition);
    host->draw->text(host->draw, sj_text(host, N_("Second edition")), row,
                     (ParlorTextStyle){15, 600});
    int edition = 1 + browser->second_edition;
    sj_draw_enlarged(host, (SjFace){browser->card, edition},
                     (SjNote){ui->format(ui, tell_copies(browser->card, edition)), 0x6B4E35FF},
                     parlor_cut_top(&side, 390, 0));
}

const ParlorPage sj_pages[] = {
    {"cards", N_("Cards"), SJ_ICON("cards"), draw, create, free, .on_banner = true,
     .in_menu = true},
    {0},
};
