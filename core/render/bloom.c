/* Lets what is bright glow: it is gathered into a small picture, blurred there, and laid over the
   frame. */
#include "render/frame.h"

enum {
    ROWS = 180 /* whatever the window's size, so that a glow keeps its share of the picture */
};
static const float STRIDES[] = {1, 2.5f}; /* in those rows: a tight blur, then a wide one */

static void draw_step(ParlorCanvas *canvas, ParlorProgram which, GLuint source, ParlorVec2 stride,
                      float strength)
{
    GLuint program = parlor_use_program(canvas, which);
    glUniform2f(glGetUniformLocation(program, "stride"), stride.x, stride.y);
    glUniform1f(glGetUniformLocation(program, "strength"), strength);
    parlor_passes_cover(canvas, source);
}

void parlor_bloom_add(ParlorCanvas *canvas, ParlorTarget scratch[2], GLuint frame,
                      const ParlorTarget *onto, float strength)
{
    int columns = CLAMP(ROWS * canvas->width / canvas->height, 1, 8 * ROWS);
    ParlorVec2 texel = {1.0f / (float)columns, 1.0f / ROWS};
    glViewport(0, 0, columns, ROWS);
    parlor_target_bind(&scratch[0], columns, ROWS, PARLOR_TARGET_PICTURE);
    draw_step(canvas, PARLOR_PROGRAM_BLOOM_GATHER, frame, (ParlorVec2){texel.x / 4, texel.y / 4},
              1);
    for (int i = 0; i < 2 * PARLOR_COUNT(STRIDES); i++) {
        int from = i % 2;
        float stride = STRIDES[i / 2];
        parlor_target_bind(&scratch[!from], columns, ROWS, PARLOR_TARGET_PICTURE);
        draw_step(canvas, PARLOR_PROGRAM_BLOOM_BLUR, scratch[from].texture,
                  from ? (ParlorVec2){0, stride * texel.y} : (ParlorVec2){stride * texel.x, 0}, 1);
    }

    /* As light that falls on a screen, it never burns out what is bright already. */
    glBindFramebuffer(GL_FRAMEBUFFER, onto->framebuffer);
    glViewport(0, 0, canvas->width, canvas->height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    draw_step(canvas, PARLOR_PROGRAM_BLOOM_ADD, scratch[0].texture, texel, strength);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_BLEND);
}
