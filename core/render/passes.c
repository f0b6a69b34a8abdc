/* Turns recorded commands into OpenGL calls on the bound framebuffer. */
#include <cglm/cglm.h>

#include "render/frame.h"

enum {
    SHADOW_PIXELS = 2048,
    FIRST_INSTANCE_LOCATION = 4
};

struct ParlorPasses {
    GLuint flat_array, sprite_array, stroke_array, empty_array;
    GLuint vertices, instances, sprites, strokes;
    GLuint shadow_map, shadow_target;
    int shadowed_view; /* the one that the map was drawn for, or -1 */
};

void parlor_point_attributes(const ParlorAttribute *attributes, GLuint location, size_t stride,
                             int first_element, bool per_instance)
{
    for (const ParlorAttribute *attribute = attributes; attribute->count; attribute++, location++) {
        size_t offset = attribute->offset + stride * (size_t)first_element;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(
            location, attribute->count,
            attribute->kind == PARLOR_ATTRIBUTE_FLOATS ? GL_FLOAT : GL_UNSIGNED_BYTE,
            attribute->kind == PARLOR_ATTRIBUTE_COLOR, (GLsizei)stride, GSIZE_TO_POINTER(offset));
        glVertexAttribDivisor(location, per_instance);
    }
}

ParlorPasses *parlor_passes_create(void)
{
    ParlorPasses *passes = g_new0(ParlorPasses, 1);
    glGenVertexArrays(1, &passes->flat_array);
    glGenVertexArrays(1, &passes->sprite_array);
    glGenVertexArrays(1, &passes->stroke_array);
    glGenVertexArrays(1, &passes->empty_array);
    glGenBuffers(1, &passes->strokes);
    glGenBuffers(1, &passes->vertices);
    glGenBuffers(1, &passes->instances);
    glGenBuffers(1, &passes->sprites);
    static const ParlorAttribute flat[] = {
        {4, offsetof(ParlorFlatVertex, position)},
        {4, offsetof(ParlorFlatVertex, half_size)},
        {3, offsetof(ParlorFlatVertex, radius)},
        {4, offsetof(ParlorFlatVertex, fill), PARLOR_ATTRIBUTE_COLOR},
        {4, offsetof(ParlorFlatVertex, edge), PARLOR_ATTRIBUTE_COLOR},
        {0},
    };
    glBindVertexArray(passes->flat_array);
    glBindBuffer(GL_ARRAY_BUFFER, passes->vertices);
    parlor_point_attributes(flat, 0, sizeof(ParlorFlatVertex), 0, false);
    static const ParlorAttribute stroke[] = {
        {3, offsetof(ParlorStrokeVertex, position)},
        {4, offsetof(ParlorStrokeVertex, offset)},
        {4, offsetof(ParlorStrokeVertex, color), PARLOR_ATTRIBUTE_COLOR},
        {0},
    };
    glBindVertexArray(passes->stroke_array);
    glBindBuffer(GL_ARRAY_BUFFER, passes->strokes);
    parlor_point_attributes(stroke, 0, sizeof(ParlorStrokeVertex), 0, false);
    return passes;
}

void parlor_passes_destroy(ParlorPasses *passes)
{
    glDeleteVertexArrays(4, (GLuint[]){passes->flat_array, passes->sprite_array,
                                       passes->stroke_array, passes->empty_array});
    glDeleteBuffers(
        4, (GLuint[]){passes->vertices, passes->instances, passes->sprites, passes->strokes});
    glDeleteTextures(1, &passes->shadow_map);
    glDeleteFramebuffers(1, &passes->shadow_target);
    g_free(passes);
}

static void upload(GLuint buffer, GArray *list)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)list->len * g_array_get_element_size(list),
                 list->data, GL_STREAM_DRAW);
}

void parlor_passes_upload(ParlorCanvas *canvas)
{
    upload(canvas->passes->vertices, canvas->vertices);
    upload(canvas->passes->instances, canvas->instances);
    upload(canvas->passes->sprites, canvas->sprites);
    upload(canvas->passes->strokes, canvas->strokes);
    canvas->passes->shadowed_view = -1;
    glViewport(0, 0, canvas->width, canvas->height);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void set_vector(GLuint program, const char *name, ParlorVec3 v)
{
    glUniform3f(glGetUniformLocation(program, name), v.x, v.y, v.z);
}

static void set_color(GLuint program, const char *name, ParlorColor color)
{
    ParlorVec3 bytes = {(float)(color >> 24), (float)(color >> 16 & 0xFF),
                        (float)(color >> 8 & 0xFF)};
    set_vector(program, name, parlor_vec3_scale(bytes, 1.0f / 255));
}

static void look_at(ParlorVec3 eye, ParlorVec3 target, mat4 result)
{
    bool straight_down = eye.x == target.x && eye.y == target.y;
    glm_lookat((vec3){eye.x, eye.y, eye.z}, (vec3){target.x, target.y, target.z},
               (vec3){0, straight_down, !straight_down}, result);
}

static void set_camera(const ParlorCanvas *canvas, GLuint program, const ParlorCamera *camera)
{
    mat4 view, projection, transform;
    float to_near = camera->near_plane / camera->focal_length;
    float width = (float)canvas->width / canvas->scale,
          height = (float)canvas->height / canvas->scale;
    look_at(camera->eye, camera->target, view);
    glm_frustum(-camera->centre.x * to_near, (width - camera->centre.x) * to_near,
                (camera->centre.y - height) * to_near, camera->centre.y * to_near,
                camera->near_plane, camera->far_plane, projection);
    glm_mat4_mul(projection, view, transform);
    glUniformMatrix4fv(glGetUniformLocation(program, "transform"), 1, GL_FALSE, transform[0]);
    set_vector(program, "eye", camera->eye);
    set_vector(program, "camera_right", (ParlorVec3){view[0][0], view[1][0], view[2][0]});
    set_vector(program, "camera_up", (ParlorVec3){view[0][1], view[1][1], view[2][1]});
}

static void set_light(GLuint program, const ParlorLight *light)
{
    ParlorVec3 direction = parlor_vec3_unit(light->direction);
    float reach = fmaxf(light->pool_inner, 0.001f);
    set_vector(program, "light_direction", direction);
    set_color(program, "light_color", light->color);
    set_color(program, "ambient", light->ambient);
    set_vector(program, "pool_centre", light->pool_centre);
    set_vector(program, "pool",
               (ParlorVec3){reach, fmaxf(light->pool_outer, reach * 1.001f), light->darkness});
    mat4 view, projection, transform;
    look_at(parlor_vec3_add(light->pool_centre, direction), light->pool_centre, view);
    glm_ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach, projection);
    glm_mat4_mul(projection, view, transform);
    glUniformMatrix4fv(glGetUniformLocation(program, "shadow_transform"), 1, GL_FALSE,
                       transform[0]);
}

static void draw_instances(ParlorCanvas *canvas, const ParlorDrawCommand *command)
{
    static const ParlorAttribute attributes[] = {
        {3, offsetof(ParlorInstance, pose.position)},
        {4, offsetof(ParlorInstance, pose.rotation)},
        {3, offsetof(ParlorInstance, scale)},
        {4, offsetof(ParlorInstance, color), PARLOR_ATTRIBUTE_COLOR},
        {0},
    };
    const ParlorGpuMesh *mesh =
        g_hash_table_lookup(canvas->meshes, GUINT_TO_POINTER(command->mesh));
    if (!mesh)
        return;
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->passes->instances);
    parlor_point_attributes(attributes, FIRST_INSTANCE_LOCATION, sizeof(ParlorInstance),
                            command->first, true);
    glDrawElementsInstanced(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_INT, NULL, command->count);
}

static void create_shadow_map(ParlorPasses *passes)
{
    glGenTextures(1, &passes->shadow_map);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, passes->shadow_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SHADOW_PIXELS, SHADOW_PIXELS, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, (GLfloat[]){1, 1, 1, 1});
    glActiveTexture(GL_TEXTURE0);
    glGenFramebuffers(1, &passes->shadow_target);
    glBindFramebuffer(GL_FRAMEBUFFER, passes->shadow_target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, passes->shadow_map,
                           0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

/* From every layer, since a later one casts shadows on an earlier one. */
static void draw_shadow_map(ParlorCanvas *canvas, int view)
{
    ParlorPasses *passes = canvas->passes;
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (!passes->shadow_map)
        create_shadow_map(passes);
    glBindFramebuffer(GL_FRAMEBUFFER, passes->shadow_target);
    glViewport(0, 0, SHADOW_PIXELS, SHADOW_PIXELS);
    glDisable(GL_SCISSOR_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    set_light(parlor_use_program(canvas, PARLOR_PROGRAM_DEPTH),
              &g_array_index(canvas->views, ParlorView, view).light);
    for (guint i = 0; i < canvas->commands->len; i++) {
        const ParlorDrawCommand *command = &g_array_index(canvas->commands, ParlorDrawCommand, i);
        if (command->pass == PARLOR_PASS_MESHES && command->view == view && command->casts_shadow)
            draw_instances(canvas, command);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target);
    glViewport(0, 0, canvas->width, canvas->height);
    glEnable(GL_SCISSOR_TEST);
    passes->shadowed_view = view;
}

static void run_baked_meshes(ParlorCanvas *canvas, const ParlorDrawCommand *command)
{
    GLuint program = parlor_use_program(canvas, command->texture ? PARLOR_PROGRAM_BAKED_PICTURE
                                                                 : PARLOR_PROGRAM_BAKED);
    set_camera(canvas, program, &g_array_index(canvas->views, ParlorView, command->view).camera);
    glUniform1f(glGetUniformLocation(program, "shining"), (float)command->shining);
    glBindTexture(GL_TEXTURE_2D, command->texture);
    draw_instances(canvas, command);
}

static void run_meshes(ParlorCanvas *canvas, const ParlorDrawCommand *command)
{
    const ParlorView *view = &g_array_index(canvas->views, ParlorView, command->view);
    bool shadows = canvas->draw.casts_shadows && view->light.pool_inner > 0;
    if (shadows && canvas->passes->shadowed_view != command->view)
        draw_shadow_map(canvas, command->view);
    GLuint program =
        parlor_use_program(canvas, shadows ? PARLOR_PROGRAM_SHADOWED_MESH : PARLOR_PROGRAM_MESH);
    set_camera(canvas, program, &view->camera);
    set_light(program, &view->light);
    set_vector(program, "material", (ParlorVec3){command->gloss, command->glow, command->grain});
    glUniform2f(glGetUniformLocation(program, "finish"), command->metal, command->sheen);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), 1);
    glBindTexture(GL_TEXTURE_2D, command->texture);
    draw_instances(canvas, command);
}

static void run_sprites(ParlorCanvas *canvas, const ParlorDrawCommand *command)
{
    static const ParlorAttribute attributes[] = {
        {4, offsetof(ParlorSprite, position)},
        {1, offsetof(ParlorSprite, hardness)},
        {4, offsetof(ParlorSprite, color), PARLOR_ATTRIBUTE_COLOR},
        {2, offsetof(ParlorSprite, lying), PARLOR_ATTRIBUTE_BOOLS},
        {0},
    };
    set_camera(canvas, parlor_use_program(canvas, PARLOR_PROGRAM_SPRITE),
               &g_array_index(canvas->views, ParlorView, command->view).camera);
    glBindVertexArray(canvas->passes->sprite_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->passes->sprites);
    parlor_point_attributes(attributes, 0, sizeof(ParlorSprite), command->first, true);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, command->count);
}

static void run_strokes(ParlorCanvas *canvas, const ParlorDrawCommand *command)
{
    set_camera(canvas, parlor_use_program(canvas, PARLOR_PROGRAM_STROKE),
               &g_array_index(canvas->views, ParlorView, command->view).camera);
    glBindVertexArray(canvas->passes->stroke_array);
    glDrawArrays(GL_TRIANGLES, command->first, command->count);
}

static void run_flat(ParlorCanvas *canvas, const ParlorDrawCommand *command)
{
    GLuint program = parlor_use_program(canvas, PARLOR_PROGRAM_FLAT);
    glUniform2f(glGetUniformLocation(program, "viewport"), (float)canvas->width,
                (float)canvas->height);

    glBindTexture(GL_TEXTURE_2D, command->texture);
    glBindVertexArray(canvas->passes->flat_array);
    glDrawArrays(GL_TRIANGLES, command->first, command->count);
}

static void enable_if(GLenum feature, bool enabled)
{
    if (enabled)
        glEnable(feature);
    else
        glDisable(feature);
}

void parlor_passes_run(ParlorCanvas *canvas, guint first_command, guint end_command)
{
    static void (*const runners[])(ParlorCanvas *, const ParlorDrawCommand *) = {
        [PARLOR_PASS_FLAT] = run_flat,
        [PARLOR_PASS_MESHES] = run_meshes,
        [PARLOR_PASS_SPRITES] = run_sprites,
        [PARLOR_PASS_STROKES] = run_strokes,
    };
    bool depth_cleared = false;
    for (guint i = first_command; i < end_command; i++) {
        const ParlorDrawCommand *command = &g_array_index(canvas->commands, ParlorDrawCommand, i);
        bool flat = command->pass == PARLOR_PASS_FLAT,
             solid = command->pass == PARLOR_PASS_MESHES && !command->shining;
        if (!flat && !depth_cleared) {
            glDisable(GL_SCISSOR_TEST);
            glDepthMask(GL_TRUE);
            glClear(GL_DEPTH_BUFFER_BIT);
            depth_cleared = true;
        }
        glEnable(GL_SCISSOR_TEST);
        glScissor(command->clip[0], command->clip[1], command->clip[2], command->clip[3]);
        enable_if(GL_BLEND, !(solid && command->baked));
        enable_if(GL_DEPTH_TEST, !flat);
        enable_if(GL_CULL_FACE, solid);
        glDepthMask(solid);
        (command->baked ? run_baked_meshes : runners[command->pass])(canvas, command);
    }
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
}

void parlor_passes_cover(ParlorCanvas *canvas, GLuint texture)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindVertexArray(canvas->passes->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void parlor_passes_copy(ParlorCanvas *canvas, GLuint texture)
{
    parlor_use_program(canvas, PARLOR_PROGRAM_COPY);
    parlor_passes_cover(canvas, texture);
}
