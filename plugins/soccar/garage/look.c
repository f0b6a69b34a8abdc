#include "garage/look.h"

#include <parlor/message.h>
#include <stdio.h>
#include <string.h>

#include "teams.h"

/* Each paint is a blue for one team and an orange for the other, so a team is never in doubt. */
const ScSlotInfo sc_slots[SC_SLOTS] = {
    [SC_PAINT] = {"paint",
                  N_("Paint"),
                  "icons.svg#paint",
                  {
                      {"classic", N_("Classic"), {SC_BLUE, SC_ORANGE}},
                      {"deep", N_("Deep"), {0x2453C9FF, 0xD9601AFF}},
                      {"bright", N_("Bright"), {0x2BC3F5FF, 0xFFA51FFF}},
                      {"dusk", N_("Dusk"), {0x5B6CF0FF, 0xF5602EFF}},
                      {"pale", N_("Pale"), {0x93C8FAFF, 0xFFB877FF}},
                      {"muted", N_("Muted"), {0x3A6EA8FF, 0xB86A2AFF}},
                  }},
    [SC_FINISH] = {"finish",
                   N_("Finish"),
                   "icons.svg#finish",
                   {
                       [SC_METALLIC] = {"metallic", N_("Metallic")},
                       [SC_MATTE] = {"matte", N_("Matte")},
                       [SC_PEARL] = {"pearl", N_("Pearl")},
                       [SC_GLOSS] = {"gloss", N_("Gloss")},
                   }},
    [SC_DECAL] = {"decal",
                  N_("Decal"),
                  "icons.svg#decal",
                  {
                      [SC_STRIPES] = {"stripes", N_("Stripes")},
                      [SC_PLAIN] = {"none", N_("None")},
                      [SC_BAND] = {"band", N_("Band")},
                      [SC_CHEVRONS] = {"chevrons", N_("Chevrons")},
                      [SC_CHECKER] = {"checker", N_("Checker")},
                      [SC_TONGUES] = {"flames", N_("Flames")},
                  }},
    [SC_RIMS] = {"rims",
                 N_("Rims"),
                 "icons.svg#rim",
                 {
                     [SC_STAR_RIMS] = {"star", N_("Star")},
                     [SC_SPOKE_RIMS] = {"spokes", N_("Spokes")},
                     [SC_DISC_RIMS] = {"disc", N_("Disc")},
                     [SC_TURBINE_RIMS] = {"turbine", N_("Turbine")},
                     [SC_TRIAD_RIMS] = {"triad", N_("Triad")},
                 }},
    [SC_FLAME] = {"flame",
                  N_("Flame"),
                  "icons.svg#flame",
                  {
                      {"amber", N_("Amber"), {0xFF6014FF, 0xFFC845FF}},
                      {"ice", N_("Ice"), {0x2E8CFFFF, 0x8FE4FFFF}},
                      {"lime", N_("Lime"), {0x46D93AFF, 0xD2FF70FF}},
                      {"violet", N_("Violet"), {0x9B45FFFF, 0xDFA6FFFF}},
                      {"rose", N_("Rose"), {0xFF3370FF, 0xFFA6C2FF}},
                      {"white", N_("White"), {0xA9B4CCFF, 0xFFFFFFFF}},
                  }},
    [SC_TOPPER] = {"topper",
                   N_("Topper"),
                   "icons.svg#topper",
                   {
                       [SC_NO_TOPPER] = {"none", N_("None")},
                       [SC_TOP_HAT] = {"top_hat", N_("Top hat")},
                       [SC_CROWN] = {"crown", N_("Crown")},
                       [SC_CONE] = {"cone", N_("Cone")},
                       [SC_HALO] = {"halo", N_("Halo")},
                       [SC_FIN] = {"fin", N_("Fin")},
                   }},
    [SC_ANTENNA] = {"antenna",
                    N_("Antenna"),
                    "icons.svg#antenna",
                    {
                        [SC_NO_ANTENNA] = {"none", N_("None")},
                        [SC_PENNANT] = {"pennant", N_("Pennant")},
                        [SC_BOBBLE] = {"bobble", N_("Bobble")},
                        [SC_STAR] = {"star", N_("Star")},
                        [SC_DIE] = {"die", N_("Die")},
                        [SC_BALLOON] = {"balloon", N_("Balloon")},
                    }},
};

int sc_item_count(ScSlot slot)
{
    int count = 0;
    while (sc_slots[slot].items[count].name)
        count++;
    return count;
}

static bool names_item(const char *word, size_t length, const ScSlotInfo *slot, const ScItem *item)
{
    char expected[PARLOR_LOOK_TEXT];
    return (size_t)snprintf(expected, sizeof expected, "%s=%s", slot->name, item->name) == length &&
           memcmp(word, expected, length) == 0;
}

ScLook sc_look_read(const char *text)
{
    ScLook look = {0};
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        for (ScSlot slot = 0; slot < SC_SLOTS; slot++)
            for (int item = 0; item < sc_item_count(slot); item++)
                if (names_item(text, length, &sc_slots[slot], &sc_slots[slot].items[item]))
                    look.items[slot] = item;
        text += length;
    }
    return look;
}

void sc_look_write(const ScLook *look, char text[PARLOR_LOOK_TEXT])
{
    size_t length = 0;
    for (ScSlot slot = 0; slot < SC_SLOTS; slot++)
        length +=
            (size_t)snprintf(text + length, PARLOR_LOOK_TEXT - length, "%s%s=%s", length ? " " : "",
                             sc_slots[slot].name, sc_item_of(look, slot)->name);
}

void sc_look_tidy(char text[PARLOR_LOOK_TEXT])
{
    ScLook look = sc_look_read(text);
    sc_look_write(&look, text);
}

ScLook sc_look_drawn(ParlorChance *chance)
{
    ScLook look = {0};
    for (ScSlot slot = 0; slot < SC_SLOTS; slot++) {
        bool bare = slot >= SC_TOPPER && parlor_chance_below(chance, 2);
        look.items[slot] = bare ? 0 : parlor_chance_below(chance, sc_item_count(slot));
    }
    return look;
}
