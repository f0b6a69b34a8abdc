/* A car's cosmetics, and their text: "paint=deep finish=pearl decal=checker ...". */
#ifndef SC_LOOK_H
#define SC_LOOK_H

#include <parlor/chance.h>
#include <parlor/theme.h>

typedef enum ScSlot {
    SC_PAINT,
    SC_FINISH,
    SC_DECAL,
    SC_RIMS,
    SC_FLAME,
    SC_TOPPER,
    SC_ANTENNA,
    SC_SLOTS
} ScSlot;

// clang-format off
enum { SC_METALLIC, SC_MATTE, SC_PEARL, SC_GLOSS };
enum { SC_STRIPES, SC_PLAIN, SC_BAND, SC_CHEVRONS, SC_CHECKER, SC_TONGUES };
enum { SC_STAR_RIMS, SC_SPOKE_RIMS, SC_DISC_RIMS, SC_TURBINE_RIMS, SC_TRIAD_RIMS };
enum { SC_NO_TOPPER, SC_TOP_HAT, SC_CROWN, SC_CONE, SC_HALO, SC_FIN };
enum { SC_NO_ANTENNA, SC_PENNANT, SC_BOBBLE, SC_STAR, SC_DIE, SC_BALLOON };
// clang-format on

enum {
    SC_MOST_ITEMS = 6
};

typedef struct ScItem {
    const char *name, *label;
    ParlorColor colors[2]; /* a paint's for each team; a flame's outside and core */
} ScItem;

typedef struct ScSlotInfo {
    const char *name, *label, *icon;
    ScItem items[SC_MOST_ITEMS + 1]; /* the first is the default, and they end with {0} */
} ScSlotInfo;

extern const ScSlotInfo sc_slots[SC_SLOTS];

typedef struct ScLook {
    int items[SC_SLOTS];
} ScLook;

static inline const ScItem *sc_item_of(const ScLook *look, ScSlot slot)
{
    return &sc_slots[slot].items[look->items[slot]];
}

int sc_item_count(ScSlot slot);

/* Whatever is not on the lists is left out, so that slot has its default. */
ScLook sc_look_read(const char *text);
void sc_look_write(const ScLook *look, char text[PARLOR_LOOK_TEXT]);
void sc_look_tidy(char text[PARLOR_LOOK_TEXT]);

ScLook sc_look_drawn(ParlorChance *chance);

#endif
