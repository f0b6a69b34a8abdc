#include "scene/layout.h"

static const float TILT = 15 * PARLOR_PI / 180;
static const float EYE_DISTANCE = 3.4f; /* in table radii */
static const float SMALLEST_UNIT = 4;
enum {
    SIGN_HEIGHT = 46,
    FULL_BOOSTER_WIDTH = 244,
    COMPACT_BOOSTER_WIDTH = 150
};

LdTable ld_plan_table(int seats, int viewer)
{
    /* Neighbouring zones keep a gap, which also holds the viewer's cup. */
    float ring = fmaxf(12.6f + 0.25f * (float)seats,
                       (LD_ZONE_RADIUS + 1.5f) / sinf(PARLOR_PI / (float)seats));
    LdTable table = {seats, ring - LD_ZONE_RADIUS - 0.6f, ring + LD_ZONE_RADIUS + 0.6f};
    table.radius = table.felt_radius + 1.7f;
    for (int seat = 0; seat < seats; seat++) {
        int places_on = seat - (viewer == PARLOR_SPECTATOR ? 0 : viewer);
        table.zones[seat] = parlor_vec3_polar(
            -PARLOR_PI / 2 - 2 * PARLOR_PI * (float)places_on / (float)seats, ring, 0);
    }
    /* It touches the edge of the felt and the viewer's zone: the law of cosines gives its angle. */
    float cup = LD_CUP_RADIUS * LD_PARKED_CUP_SCALE, reach = table.felt_radius - cup - 0.5f,
          apart = LD_ZONE_RADIUS + cup + 0.2f;
    table.parked_cup = parlor_vec3_polar(
        -PARLOR_PI / 2 + acosf((ring * ring + reach * reach - apart * apart) / (2 * ring * reach)),
        reach, 0);
    return table;
}

static float distance_to_rect(ParlorVec2 point, ParlorRect rect)
{
    return hypotf(point.x - parlor_clamp(point.x, rect.x, rect.x + rect.width),
                  point.y - parlor_clamp(point.y, rect.y, rect.y + rect.height));
}

typedef struct Fitting {
    const LdTable *table;
    int viewer;
    float sign_widths[LD_MAX_SEATS];
} Fitting;

/* A sign may cover the edge of its own zone, but no other zone, cup or sign. */
static bool sign_is_clear(const Fitting *fitting, const LdLayout *layout, int seat)
{
    ParlorVec3 lid =
        parlor_vec3_add(fitting->table->parked_cup, (ParlorVec3){0, 0, LD_CUP_HEIGHT / 3});
    if (fitting->viewer != PARLOR_SPECTATOR && seat != fitting->viewer &&
        distance_to_rect(parlor_project(&layout->camera, lid), layout->signs[seat]) <
            LD_CUP_RADIUS * LD_PARKED_CUP_SCALE * layout->unit)
        return false;
    for (int other = 0; other < fitting->table->seats; other++) {
        if (other < seat && parlor_rects_overlap(parlor_rect_inset(layout->signs[seat], -4, -4),
                                                 layout->signs[other]))
            return false;
        ParlorVec2 zone = parlor_project(&layout->camera, fitting->table->zones[other]);
        if ((other != seat || seat == fitting->viewer) &&
            distance_to_rect(zone, layout->signs[seat]) < LD_ZONE_RADIUS * layout->unit)
            return false;
    }
    return true;
}

static void place_sign(const Fitting *fitting, LdLayout *layout, int seat)
{
    ParlorVec3 zone = fitting->table->zones[seat], outwards = parlor_vec3_unit(zone);
    ParlorVec2 centre = parlor_project(&layout->camera, zone), push = {outwards.x, -outwards.y};
    float radius = LD_ZONE_RADIUS * layout->unit;
    if (seat == fitting->viewer) {
        centre = parlor_project(&layout->camera, fitting->table->parked_cup);
        centre.y += radius * 0.3f + SIGN_HEIGHT / 2.0f;
        push = (ParlorVec2){0.9f, 0.25f};
    } else {
        centre.y += outwards.y > 0.3f ? -radius * 0.98f - SIGN_HEIGHT / 2.0f
                                      : radius * 0.66f + SIGN_HEIGHT / 2.0f;
        /* Near the viewer, height is dear and width is not. */
        if (outwards.y < -0.3f && fabsf(outwards.x) > 0.3f)
            push = (ParlorVec2){copysignf(1, outwards.x), -0.2f};
    }
    enum {
        MOST_PUSHES = 100
    };
    for (int pushes = 0; pushes < MOST_PUSHES; pushes++) {
        layout->signs[seat] = parlor_rect_around(centre, fitting->sign_widths[seat], SIGN_HEIGHT);
        if (sign_is_clear(fitting, layout, seat))
            break;
        centre = (ParlorVec2){centre.x + 2 * push.x, centre.y + 2 * push.y};
    }
}

/* Places the camera and the signs, and returns what they cover together. */
static ParlorRect zoom(const Fitting *fitting, LdLayout *layout, float unit, ParlorVec2 centre)
{
    float radius = fitting->table->radius, distance = EYE_DISTANCE * radius;
    layout->unit = unit;
    layout->camera = (ParlorCamera){{0, -distance * sinf(TILT), distance * cosf(TILT)},
                                    {0},
                                    centre,
                                    unit * distance,
                                    distance / 3,
                                    distance * 4};
    ParlorRect covered = {centre.x, centre.y};
    enum {
        RIM_POINTS = 24
    };
    for (int i = 0; i < RIM_POINTS; i++) {
        ParlorVec2 point =
            parlor_project(&layout->camera,
                           parlor_vec3_polar(2 * PARLOR_PI * (float)i / RIM_POINTS, radius, 0.5f));
        covered = parlor_rect_joined(covered, (ParlorRect){point.x, point.y});
    }
    for (int seat = 0; seat < fitting->table->seats; seat++) {
        place_sign(fitting, layout, seat);
        covered = parlor_rect_joined(covered, layout->signs[seat]);
    }
    return covered;
}

static void fit_camera(const Fitting *fitting, LdLayout *layout, ParlorRect area)
{
    ParlorRect room = layout->room;
    /* From large to small, since a smaller table can push its signs further out. */
    float fits = fminf(room.width, room.height) / (1.9f * fitting->table->radius);
    ParlorRect covered = zoom(fitting, layout, fits, (ParlorVec2){0});
    while ((covered.width > room.width || covered.height > room.height) && fits > SMALLEST_UNIT) {
        fits *= 0.99f;
        covered = zoom(fitting, layout, fits, (ParlorVec2){0});
    }
    /* In the middle of the window, as far as the panels allow. */
    float x = parlor_clamp(parlor_rect_centre(area).x, room.x - covered.x,
                           room.x + room.width - covered.width - covered.x);
    zoom(fitting, layout, fits,
         (ParlorVec2){x, room.y + (room.height - covered.height) / 2 - covered.y});
}

typedef enum Arrangement {
    FULL_BESIDE,
    COMPACT_BESIDE,
    COMPACT_ABOVE
} Arrangement;

static float panel_height(LdPanelStyle style, int entries)
{
    int rows = (entries + style.columns - 1) / style.columns;
    return LD_PANEL_HEADER + (float)rows * style.row_height + 6;
}

static float widest_name(const ParlorHost *host, int seats, float size)
{
    float widest = 0;
    for (int seat = 0; seat < seats; seat++)
        widest = fmaxf(
            widest,
            host->draw->measure(host->draw, host->names[seat], 0, (ParlorTextStyle){size, 600}).x);
    return fminf(ceilf(widest), 150);
}

/* False if the panels do not fit. */
static bool place_panels(const ParlorHost *host, LdLayout *layout, ParlorRect room,
                         Arrangement arrangement)
{
    int seats = host->setup->seats;
    bool compact = arrangement != FULL_BESIDE,
         has_boosters = host->setup->options[LD_OPTION_BOOSTERS];
    LdPanelStyle dice = {compact, 1, compact ? 22 : 27, .row_height = compact ? 52 : 64};
    /* In a low window the rows close up, to stay beside the table. */
    if (arrangement == COMPACT_BESIDE)
        dice.row_height =
            parlor_clamp(floorf((room.height - LD_PANEL_HEADER - 6 + PARLOR_GAP) / (float)seats),
                         46, dice.row_height);
    dice.column_width = fmaxf((dice.die + 5) * (float)host->setup->options[LD_OPTION_DICE] - 5,
                              26 + widest_name(host, seats, compact ? 13 : 15) + 18);
    dice.column_width = fmaxf(dice.column_width, 128);
    LdPanelStyle boosters = {compact, 1, 0, compact ? COMPACT_BOOSTER_WIDTH : FULL_BOOSTER_WIDTH,
                             compact ? 38 : 56};
    float left = has_boosters ? boosters.column_width + 2 * LD_PANEL_PADDING + PARLOR_GAP : 0;
    if (arrangement == COMPACT_ABOVE) {
        int most =
            (int)((room.width - left - LD_PANEL_PADDING) / (dice.column_width + LD_PANEL_PADDING));
        int rows = (seats + most - 1) / most;
        dice.columns = (seats + rows - 1) / rows;
    }
    float width = (float)dice.columns * (dice.column_width + LD_PANEL_PADDING) + LD_PANEL_PADDING;
    layout->dice_panel =
        (ParlorRect){room.x + room.width - width, room.y, width, panel_height(dice, seats)};
    layout->dice = dice;
    layout->boosters = boosters;
    float tallest =
        fmaxf(layout->dice_panel.height, has_boosters ? panel_height(boosters, seats) : 0);
    bool fits = tallest <= room.height + PARLOR_GAP;
    if (arrangement == COMPACT_ABOVE) {
        /* A tall list of boosters may hang into the corner that the round table leaves. */
        parlor_cut_top(&room, fmaxf(layout->dice_panel.height, tallest - room.width * 0.08f),
                       PARLOR_GAP);
    } else {
        parlor_cut_left(&room, left, 0);
        parlor_cut_right(&room, width, PARLOR_GAP);
    }
    layout->room = room;
    return fits;
}

LdLayout ld_lay_out(const ParlorHost *host, const LdTable *table, const ParlorFrame *frame)
{
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    /* The bar shares the bottom line with the menu and the round only if there is space. */
    if ((frame->area.width - LD_WIDEST_BAR) / 2 < frame->menu.x + frame->menu.width + 4)
        room.height = frame->menu.y - 4 - room.y;
    ParlorRect strip = parlor_cut_bottom(&room, LD_BAR_HEIGHT, PARLOR_GAP);
    Fitting fitting = {table, host->seat};
    for (int seat = 0; seat < table->seats; seat++) {
        float name =
            host->draw->measure(host->draw, host->names[seat], 0, (ParlorTextStyle){13, 600}).x;
        fitting.sign_widths[seat] = parlor_clamp(ceilf(name) + 20, 118, 170);
    }

    /* A plainer arrangement must make the table clearly larger to be worth it. */
    LdLayout best = {0};
    for (Arrangement arrangement = FULL_BESIDE; arrangement <= COMPACT_ABOVE; arrangement++) {
        LdLayout layout = {
            .bar = parlor_rect_centred(strip, fminf(strip.width, LD_WIDEST_BAR), LD_BAR_HEIGHT)};
        if (!place_panels(host, &layout, room, arrangement))
            continue;
        fit_camera(&fitting, &layout, frame->area);
        if (layout.unit > best.unit * 1.08f)
            best = layout;
    }
    return best;
}
