/* Shader programs. One file holds both stages, told apart by VERTEX. */
#include "base/files.h"
#include "render/frame.h"

static const struct {
    const char *file, *variant;
} sources[PARLOR_PROGRAM_END] = {
    [PARLOR_PROGRAM_FLAT] = {"flat.glsl", ""},
    [PARLOR_PROGRAM_MESH] = {"mesh.glsl", ""},
    [PARLOR_PROGRAM_SHADOWED_MESH] = {"mesh.glsl", "#define SHADOWS\n"},
    [PARLOR_PROGRAM_DEPTH] = {"mesh.glsl", "#define DEPTH\n"},
    [PARLOR_PROGRAM_BAKED] = {"mesh.glsl", "#define BAKED\n"},
    [PARLOR_PROGRAM_BAKED_PICTURE] = {"mesh.glsl", "#define BAKED\n#define PICTURE\n"},
    [PARLOR_PROGRAM_SPRITE] = {"sprite.glsl", ""},
    [PARLOR_PROGRAM_STROKE] = {"stroke.glsl", ""},
    [PARLOR_PROGRAM_COPY] = {"copy.glsl", ""},
    [PARLOR_PROGRAM_BLOOM_GATHER] = {"bloom.glsl", "#define GATHER\n"},
    [PARLOR_PROGRAM_BLOOM_BLUR] = {"bloom.glsl", "#define BLUR\n"},
    [PARLOR_PROGRAM_BLOOM_ADD] = {"bloom.glsl", ""},
};

/* A ParlorColor's bytes arrive in the machine's order. */
#define VERTEX_PRELUDE                                           \
    "#define VERTEX\n#define VARYING out\n"                      \
    "vec4 premultiply(vec4 bytes) { vec4 c = bytes." COLOR_ORDER \
    "; return vec4(c.rgb * c.a, c.a); }\n"
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define COLOR_ORDER "abgr"
#else
#define COLOR_ORDER "rgba"
#endif

static bool attach(GLuint program, GLenum stage, const char *variant, const char *source,
                   ParlorError *error)
{
    const char *parts[] = {"#version 330 core\n", variant,
                           stage == GL_VERTEX_SHADER ? VERTEX_PRELUDE : "#define VARYING in\n",
                           "#line 1\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, PARLOR_COUNT(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[1024] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || parlor_fail(error, "%s", log);
}

static bool build(ParlorCanvas *canvas, ParlorProgram which, ParlorError *error)
{
    GLuint program = canvas->programs[which] = glCreateProgram();
    const char *variant = sources[which].variant, *source = canvas->shader_sources[which];
    if (attach(program, GL_VERTEX_SHADER, variant, source, error) &&
        attach(program, GL_FRAGMENT_SHADER, variant, source, error)) {
        GLint linked = 0;
        char log[1024] = "";
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked)
            return true;
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        parlor_fail(error, "%s", log);
    }
    return parlor_fail_in(error, "the graphics driver refuses the shader %s", sources[which].file);
}

bool parlor_programs_start(ParlorCanvas *canvas, ParlorError *error)
{
    for (int i = 0; i < PARLOR_PROGRAM_END; i++) {
        g_autofree char *path =
            g_build_filename(canvas->own_assets, "shaders", sources[i].file, NULL);
        canvas->shader_sources[i] = parlor_read_text(path, 1 << 20, error);
        if (!canvas->shader_sources[i])
            return false;
    }
    return build(canvas, PARLOR_PROGRAM_FLAT, error);
}

void parlor_programs_stop(ParlorCanvas *canvas)
{
    for (int i = 0; i < PARLOR_PROGRAM_END; i++) {
        glDeleteProgram(canvas->programs[i]);
        g_free(canvas->shader_sources[i]);
    }
}

GLuint parlor_use_program(ParlorCanvas *canvas, ParlorProgram program)
{
    ParlorError error;
    if (!canvas->programs[program] && !build(canvas, program, &error))
        parlor_warn("%s", error.text);
    glUseProgram(canvas->programs[program]);
    return canvas->programs[program];
}
