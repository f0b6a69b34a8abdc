/* Reads CSV as spreadsheets save it. Cells point into the text, so nothing is copied. */
#ifndef BN_SHEET_H
#define BN_SHEET_H

#include <parlor/message.h>

enum {
    BN_MAX_COLUMNS = 32 /* later ones are left out */
};

/* Without its quotes, and the spaces around it. */
typedef struct BnField {
    const char *text;
    int length;
} BnField;

typedef struct BnRow {
    int line;  /* where it starts, from 1 */
    int count; /* up to the last cell that is not empty; the others have a length of 0 */
    bool has_open_quote;
    BnField fields[BN_MAX_COLUMNS];
} BnRow;

typedef struct BnSheet {
    const char *rest;
    char separator;
    int lines_read;
} BnSheet;

/* Reads the next row that is not empty. False at the end. */
bool bn_sheet_next(BnSheet *sheet, BnRow *row);

/* Is it the word, in any letter case and whatever its spaces, hyphens and underscores? */
bool bn_field_is(BnField field, const char *word);

/* A whole number in a range from 0 up, also written as 2.0 or 2,00. Otherwise -1. */
int bn_field_number(BnField field, int min, int max);

/* The field, or its start, to quote in a message. */
ParlorArgument bn_field_argument(BnField field);

#endif
