#include "card_files/card_files.h"

#include <stdlib.h>

#include "card_files/sheet.h"

enum {
    LEAST_CARDS = BN_POSITIONS + 1, /* a board and a deck */
    USUAL_MIN_SEATS = 2,
    ID = 0, /* these four are indexes into a format's columns */
    MIN_SEATS = 1,
    FIRST_OWN = 2,
    MOST_COLUMNS = FIRST_OWN + BN_MAX_CARD_TILES,
    ABSENT = -1,
};

const char *const bn_card_file_names[] = {"zengrowth.csv",    "zenhelper.csv", "zenmaster.csv",
                                          "zenparchment.csv", "zentool.csv",   NULL};

/* Only minPlayerAmount may be left out. */
static const char *const formats[BN_CARD_TYPES][MOST_COLUMNS + 1] = {
    [BN_GROWTH] = {"id", "minPlayerAmount", "type"},
    [BN_HELPER] = {"id", "minPlayerAmount", "type1", "type2"},
    [BN_MASTER] = {"id", "minPlayerAmount", "type1", "type2", "type3"},
    [BN_PARCHMENT] = {"id", "minPlayerAmount", "points", "targetType"},
    [BN_TOOL] = {"id", "minPlayerAmount"},
};

typedef struct Reader {
    BnCard *cards;
    int count;
    int lines[BN_MAX_CARDS]; /* where each card was read */
    ParlorMessage *why;

    /* The file that is being read. */
    BnCardType type;
    BnSheet sheet;
    BnRow row;
    int columns[MOST_COLUMNS]; /* where those of the format are */
    int width;                 /* of the header */
} Reader;

/* The reason has {0} and {1} for the file and the line, and its own arguments from {2} on. */
static bool refuse(const Reader *reader, ParlorMessage reason)
{
    const ParlorArgument *own = reason.arguments;
    return parlor_refuse(reader->why,
                         PARLOR_MESSAGE(reason.id, PARLOR_TEXT(bn_card_file_names[reader->type]),
                                        PARLOR_NUMBER(reader->row.line), own[0], own[1], own[2],
                                        own[3]));
}

static int find_column(const BnRow *row, const char *name, int from)
{
    for (int i = from; i < row->count; i++)
        if (bn_field_is(row->fields[i], name))
            return i;
    return ABSENT;
}

/* The header is the first row with a column `id`, which also tells the separator. */
static bool find_header(Reader *reader, const char *text)
{
    for (const char *separator = ",;\t|"; *separator; separator++) {
        reader->sheet = (BnSheet){text, *separator};
        while (bn_sheet_next(&reader->sheet, &reader->row))
            if (find_column(&reader->row, "id", 0) != ABSENT)
                return true;
    }
    reader->row.line = 1;
    return refuse(reader,
                  PARLOR_PLAIN("{0}, line {1}: there is no header row with a column “id”."));
}

static bool read_header(Reader *reader)
{
    const BnRow *row = &reader->row;
    for (int i = 0; formats[reader->type][i]; i++) {
        const char *name = formats[reader->type][i];
        reader->columns[i] = find_column(row, name, 0);
        if (reader->columns[i] == ABSENT && i != MIN_SEATS)
            return refuse(reader, PARLOR_MESSAGE("{0}, line {1}: the column “{2}” is missing.",
                                                 PARLOR_TEXT(name)));
        if (find_column(row, name, reader->columns[i] + 1) != ABSENT)
            return refuse(reader, PARLOR_MESSAGE("{0}, line {1}: the column “{2}” is there twice.",
                                                 PARLOR_TEXT(name)));
    }
    /* Other columns are ignored, but a misspelt one would put every card into the deck. */
    for (int i = 0; i < row->count && reader->columns[MIN_SEATS] == ABSENT; i++)
        if (row->fields[i].length > 3 && bn_field_is((BnField){row->fields[i].text, 3}, "min"))
            return refuse(
                reader,
                PARLOR_MESSAGE(
                    "{0}, line {1}: the column “{2}” is unknown; did you mean “minPlayerAmount”?",
                    bn_field_argument(row->fields[i])));
    reader->width = row->count;
    return true;
}

static BnField field_of(const Reader *reader, int column)
{
    return reader->row.fields[reader->columns[column]];
}

/* -1 after a refusal. */
static int read_number(const Reader *reader, int column, int min, int max)
{
    int number = bn_field_number(field_of(reader, column), min, max);
    if (number < 0)
        refuse(reader, PARLOR_MESSAGE(
                           "{0}, line {1}: {2} must be a whole number from {4} to {5}, not “{3}”.",
                           PARLOR_TEXT(formats[reader->type][column]),
                           bn_field_argument(field_of(reader, column)), PARLOR_NUMBER(min),
                           PARLOR_NUMBER(max)));
    return number;
}

/* The files say log and blossom, and the rest of the game wood and flower. */
static int find_kind(BnField field)
{
    static const char *const words[][2] = {{"log", "wood"},
                                           {"leaf", "leaf"},
                                           {"blossom", "flower"},
                                           {"fruit", "fruit"},
                                           {"all", "any"}};
    for (int kind = 0; kind < PARLOR_COUNT(words); kind++)
        if (bn_field_is(field, words[kind][0]) || bn_field_is(field, words[kind][1]))
            return kind;
    return ABSENT;
}

static bool read_tiles(const Reader *reader, BnCard *card)
{
    for (int column = FIRST_OWN; formats[reader->type][column]; column++) {
        BnField field = field_of(reader, column);
        int kind = find_kind(field);
        if (!field.length && card->type == BN_MASTER)
            continue;
        if (!field.length)
            return refuse(reader,
                          PARLOR_MESSAGE("{0}, line {1}: the tile in the column “{2}” is missing.",
                                         PARLOR_TEXT(formats[reader->type][column])));
        if (kind == ABSENT)
            return refuse(reader, PARLOR_MESSAGE("{0}, line {1}: the tile “{2}” is unknown; use "
                                                 "log, leaf, blossom, fruit or all.",
                                                 bn_field_argument(field)));
        if (kind == BN_ANY && card->type == BN_GROWTH)
            return refuse(
                reader,
                PARLOR_MESSAGE("{0}, line {1}: a Growth card shows one kind of tile, not “{2}”.",
                               bn_field_argument(field)));
        card->tiles[card->tile_count++] = (uint8_t)kind;
    }
    return card->tile_count || card->type == BN_TOOL ||
           refuse(reader, PARLOR_PLAIN("{0}, line {1}: a Master card needs at least one tile."));
}

static bool read_parchment(const Reader *reader, BnCard *card)
{
    static const char *const types[] = {"growth", "helper", "master"};
    BnField field = field_of(reader, FIRST_OWN + 1);
    int points = read_number(reader, FIRST_OWN, 0, BN_MAX_CARD_POINTS),
        subject = find_kind(field) == BN_ANY ? ABSENT : find_kind(field);
    if (points < 0)
        return false;
    for (int i = 0; i < PARLOR_COUNT(types); i++)
        if (bn_field_is(field, types[i]))
            subject = BN_PER_GROWTH + i;
    card->points = (uint8_t)points;
    card->subject = (uint8_t)subject;
    return subject != ABSENT ||
           refuse(reader, PARLOR_MESSAGE("{0}, line {1}: the target “{2}” is unknown; use log, "
                                         "leaf, blossom, fruit, growth, helper or master.",
                                         bn_field_argument(field)));
}

static bool check_place_for(const Reader *reader, int id)
{
    for (int i = 0; i < reader->count; i++)
        if (reader->cards[i].id == id)
            return refuse(
                reader,
                PARLOR_MESSAGE("{0}, line {1}: the id {2} is repeated; {3} has it in line {4}.",
                               PARLOR_NUMBER(id),
                               PARLOR_TEXT(bn_card_file_names[reader->cards[i].type]),
                               PARLOR_NUMBER(reader->lines[i])));
    return reader->count < BN_MAX_CARDS ||
           refuse(reader,
                  PARLOR_MESSAGE("{0}, line {1}: there are too many cards; the limit is {2}.",
                                 PARLOR_NUMBER(BN_MAX_CARDS)));
}

static bool read_card(Reader *reader)
{
    if (reader->row.has_open_quote)
        return refuse(reader, PARLOR_PLAIN("{0}, line {1}: a quote is never closed."));
    if (reader->row.count > reader->width)
        return refuse(reader,
                      PARLOR_PLAIN("{0}, line {1}: the row has more cells than the header."));
    int id = read_number(reader, ID, 0, BN_NO_CARD - 1);
    if (id < 0 || !check_place_for(reader, id))
        return false;
    int min_seats = reader->columns[MIN_SEATS] == ABSENT
                        ? USUAL_MIN_SEATS
                        : read_number(reader, MIN_SEATS, 1, BN_MAX_SEATS);
    BnCard card = {(BnCardId)id, (uint8_t)reader->type, (uint8_t)min_seats};
    if (min_seats < 0 || !(card.type == BN_PARCHMENT ? read_parchment : read_tiles)(reader, &card))
        return false;
    reader->lines[reader->count] = reader->row.line;
    reader->cards[reader->count++] = card;
    return true;
}

static bool read_file(Reader *reader, const char *text)
{
    if (!find_header(reader, text) || !read_header(reader))
        return false;
    while (bn_sheet_next(&reader->sheet, &reader->row)) {
        BnField first = reader->row.fields[0];
        bool is_comment = first.length > 1 && first.text[0] == '#' && first.text[1] == ' ';
        if (!is_comment && !bn_field_is(field_of(reader, ID), "id") && !read_card(reader))
            return false;
    }
    return true;
}

static int compare_ids(const void *a, const void *b)
{
    return ((const BnCard *)a)->id - ((const BnCard *)b)->id;
}

int bn_read_card_files(const ParlorSetup *setup, BnCard cards[BN_MAX_CARDS], ParlorMessage *why)
{
    Reader reader = {cards, .why = why};
    for (reader.type = 0; reader.type < BN_CARD_TYPES; reader.type++)
        if (!read_file(&reader, parlor_setup_file(setup, BN_OPTION_CARDS, (int)reader.type)))
            return 0;
    int used = 0;
    for (int i = 0; i < reader.count; i++)
        used += bn_card_is_used(&cards[i], setup->seats);
    if (used < LEAST_CARDS) {
        *why = PARLOR_MESSAGE("Too few cards: the five zen*.csv files have {0} for this number of "
                              "players ({1}), and a game needs at least {2}.",
                              PARLOR_NUMBER(used), PARLOR_NUMBER(setup->seats),
                              PARLOR_NUMBER(LEAST_CARDS));
        return 0;
    }
    /* So the order of the rows does not change a seed's deal. */
    qsort(cards, (size_t)reader.count, sizeof *cards, compare_ids);
    return reader.count;
}
