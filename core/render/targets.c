/* Framebuffers other than the window's. */
#include "render/frame.h"

enum {
    SAMPLES = 4
};

void parlor_target_clear(ParlorTarget *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (ParlorTarget){0};
}

static GLuint attach_buffer(const ParlorTarget *target, GLenum attachment, GLenum format,
                            int samples)
{
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

void parlor_target_bind(ParlorTarget *target, int width, int height, ParlorTargetKind kind)
{
    if (target->width == width && target->height == height) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        return;
    }
    parlor_target_clear(target);
    *target = (ParlorTarget){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    int samples = kind == PARLOR_TARGET_MULTISAMPLED ? SAMPLES : 0;
    if (samples) {
        target->color = attach_buffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    } else {
        target->texture = parlor_texture_create(width, height, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture,
                               0);
    }
    if (kind != PARLOR_TARGET_PICTURE)
        target->depth = attach_buffer(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
}

void parlor_target_blit(const ParlorTarget *source)
{
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBlitFramebuffer(0, 0, source->width, source->height, 0, 0, source->width, source->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)bound);
}
