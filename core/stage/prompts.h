/* Which of the prompts that a scene offers is shown, and which ones a profile has seen. */
#ifndef PARLOR_STAGE_PROMPTS_H
#define PARLOR_STAGE_PROMPTS_H

#include "profile/settings.h"
#include "ui/toolkit.h"

typedef struct ParlorPrompts ParlorPrompts;

typedef struct ParlorPromptsDesc {
    const ParlorGame *game;
    ParlorSettings *settings;
    ParlorToolkit *toolkit;
    int64_t profile; /* the current one, if this is none */
} ParlorPromptsDesc;

ParlorPrompts *parlor_prompts_create(ParlorPromptsDesc desc);
void parlor_prompts_destroy(ParlorPrompts *prompts);

/* Put these round each drawing. With NULL for `prompts`, all three do nothing. */
void parlor_prompts_begin(ParlorPrompts *prompts);
void parlor_prompts_offer(ParlorPrompts *prompts, const char *id, const char *text,
                          ParlorRect about);
void parlor_prompts_end(ParlorPrompts *prompts);

/* For the current profile. */
bool parlor_has_seen_prompts(ParlorSettings *settings, const ParlorGame *game);
void parlor_forget_prompts(ParlorSettings *settings, const ParlorGame *game);

#endif
