/* Parlor's palette and measures: a lamp-lit games room. Colours are 0xRRGGBBAA. */
#ifndef PARLOR_THEME_H
#define PARLOR_THEME_H

#include <parlor/base.h>

typedef uint32_t ParlorColor;

#define PARLOR_COLOR_ROOM 0x1B1411FFu
#define PARLOR_COLOR_PANEL 0x271D19FFu
#define PARLOR_COLOR_PANEL_EDGE 0x43342CFFu
#define PARLOR_COLOR_CONTROL 0x392B24FFu
#define PARLOR_COLOR_CONTROL_EDGE 0x6A554AFFu
#define PARLOR_COLOR_HOVER 0x4B392FFFu
#define PARLOR_COLOR_HOVER_EDGE 0xA48A74FFu
#define PARLOR_COLOR_DISABLED 0x2B211DFFu
#define PARLOR_COLOR_TEXT 0xF6ECDCFFu
#define PARLOR_COLOR_TEXT_SOFT 0xC6B39EFFu
#define PARLOR_COLOR_TEXT_DISABLED 0xAE9D8AFFu
#define PARLOR_COLOR_BRASS 0xF2BA4BFFu /* act here; selected */
#define PARLOR_COLOR_PAPER 0xF7EDD8FFu
#define PARLOR_COLOR_INK 0x24170FFFu
#define PARLOR_COLOR_FELT 0x1D5C4BFFu
#define PARLOR_COLOR_WOOD 0x8A5632FFu
#define PARLOR_COLOR_GOOD 0x86D9A5FFu
#define PARLOR_COLOR_BAD 0xFF8F7AFFu
#define PARLOR_COLOR_RISKY 0xB23C2CFFu
#define PARLOR_COLOR_WHITE 0xFFFFFFFFu
#define PARLOR_COLOR_BLACK 0x000000FFu

enum {
    PARLOR_MARGIN = 16,
    PARLOR_GAP = 12,
    PARLOR_BUTTON_HEIGHT = 40,
    PARLOR_BUTTON_RADIUS = 10,
    PARLOR_PANEL_RADIUS = 14,
};

/* Always show it with the seat's shape too: ParlorUi.seat_badge does. */
static inline ParlorColor parlor_seat_color(int seat)
{
    static const ParlorColor colors[] = {0xE69F00FFu, 0x56B4E9FFu, 0x2FBF94FFu, 0xE08FBEFFu,
                                         0xF0E442FFu, 0xF0753CFFu, 0x8F9BFFFFu, 0xE8E4DCFFu};
    return colors[seat % PARLOR_COUNT(colors)];
}

static inline const char *parlor_seat_icon(int seat)
{
    static const char *const icons[] = {"parlor:circle",  "parlor:triangle", "parlor:square",
                                        "parlor:diamond", "parlor:star",     "parlor:hexagon",
                                        "parlor:cross",   "parlor:ring"};
    /* Past eight seats the colours repeat, each with another shape. */
    return icons[(seat + seat / PARLOR_COUNT(icons)) % PARLOR_COUNT(icons)];
}

/* `opacity` and `amount` are from 0 to 1. */
static inline ParlorColor parlor_fade(ParlorColor color, float opacity)
{
    return (color & 0xFFFFFF00u) | (ParlorColor)((float)(color & 0xFF) * opacity + 0.5f);
}

static inline ParlorColor parlor_blend(ParlorColor from, ParlorColor to, float amount)
{
    ParlorColor blended = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xFF), b = (float)(to >> shift & 0xFF);
        blended |= (ParlorColor)(a + (b - a) * amount + 0.5f) << shift;
    }
    return blended;
}

#endif
