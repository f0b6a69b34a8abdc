/* parlor new plugin */
#ifndef PARLOR_AUTHORING_NEW_PLUGIN_H
#define PARLOR_AUTHORING_NEW_PLUGIN_H

#include "context/context.h"

/* Fills a new or empty folder with a template. A failure leaves nothing in it. */
bool parlor_new_plugin(const ParlorContext *context, const char *folder, ParlorError *error);

#endif
