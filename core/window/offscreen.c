#include "window/offscreen.h"

#include <epoxy/egl.h>

#include "base/language.h"
#include "window/window.h"

struct ParlorOffscreen {
    ParlorWindow *window;
    EGLDisplay display;
    EGLContext context;
};

static bool open_without_display(ParlorOffscreen *offscreen)
{
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    if (!epoxy_has_egl() ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return false;
    offscreen->display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(offscreen->display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    offscreen->context =
        eglCreateContext(offscreen->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return offscreen->context &&
           eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

ParlorOffscreen *parlor_offscreen_open(ParlorError *error)
{
    ParlorOffscreen *offscreen = g_new0(ParlorOffscreen, 1);
    parlor_fail(error, _("drawing needs OpenGL 3.3, and neither a display nor EGL offers it"));
    if (parlor_has_display())
        offscreen->window = parlor_window_open((ParlorWindowDesc){.hidden = true}, error);
    if (offscreen->window || open_without_display(offscreen))
        return offscreen;
    parlor_offscreen_close(offscreen);
    return NULL;
}

void parlor_offscreen_close(ParlorOffscreen *offscreen)
{
    if (!offscreen)
        return;
    if (offscreen->context) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(offscreen->display, offscreen->context);
    }
    if (offscreen->display)
        eglTerminate(offscreen->display);
    parlor_window_close(offscreen->window);
    g_free(offscreen);
}
