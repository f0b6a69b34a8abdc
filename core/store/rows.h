/* Inside the store: reading the rows of `matches`. */
#ifndef PARLOR_STORE_ROWS_H
#define PARLOR_STORE_ROWS_H

#include "store/database.h"

static inline const char *parlor_row_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

/* With no moves, from a row that begins with the start and the result. */
ParlorRecord *parlor_row_record(sqlite3_stmt *row, ParlorError *error);

#endif
