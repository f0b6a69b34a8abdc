parlor_module(window
    SOURCES gamepad.c keys.c offscreen.c window.c
    USES base
    PACKAGES glfw3 epoxy)
target_compile_definitions(parlor_window PRIVATE GLFW_INCLUDE_NONE EGL_NO_X11)
