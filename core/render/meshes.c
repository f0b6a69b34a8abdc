/* Keeps meshes, and records 3D drawing. */
#include <string.h>

#include "render/frame.h"

static ParlorMesh create_mesh(ParlorDraw *draw, const ParlorVertex *vertices, int vertex_count,
                              const uint32_t *indices, int index_count)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    for (int i = 0; i < index_count; i++)
        if (indices[i] >= (uint32_t)vertex_count)
            return 0;
    ParlorGpuMesh *mesh = g_new0(ParlorGpuMesh, 1);
    mesh->index_count = index_count;
    glGenVertexArrays(1, &mesh->array);
    glBindVertexArray(mesh->array);
    glGenBuffers(1, &mesh->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferData(GL_ARRAY_BUFFER, vertex_count * (GLsizeiptr)sizeof *vertices, vertices,
                 GL_STATIC_DRAW);
    glGenBuffers(1, &mesh->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_count * (GLsizeiptr)sizeof *indices, indices,
                 GL_STATIC_DRAW);
    static const ParlorAttribute attributes[] = {
        {3, offsetof(ParlorVertex, position)},
        {3, offsetof(ParlorVertex, normal)},
        {2, offsetof(ParlorVertex, uv)},
        {4, offsetof(ParlorVertex, color), PARLOR_ATTRIBUTE_COLOR},
        {0},
    };
    parlor_point_attributes(attributes, 0, sizeof *vertices, 0, false);
    g_hash_table_insert(canvas->meshes, GUINT_TO_POINTER(++canvas->last_mesh), mesh);
    return canvas->last_mesh;
}

static void free_mesh(gpointer data)
{
    ParlorGpuMesh *mesh = data;
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(1, &mesh->vertices);
    glDeleteBuffers(1, &mesh->indices);
    g_free(mesh);
}

static void destroy_mesh(ParlorDraw *draw, ParlorMesh mesh)
{
    g_hash_table_remove(((ParlorCanvas *)draw)->meshes, GUINT_TO_POINTER(mesh));
}

static void look(ParlorDraw *draw, const ParlorCamera *camera, const ParlorLight *light)
{
    ParlorView view = {*camera, *light};
    g_array_append_val(((ParlorCanvas *)draw)->views, view);
}

static void draw_meshes(ParlorDraw *draw, ParlorMesh mesh, ParlorMaterial material,
                        const ParlorInstance *instances, int count)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (count <= 0 || canvas->views->len == 0)
        return;
    ParlorDrawCommand command =
        parlor_new_command(canvas, PARLOR_PASS_MESHES, canvas->instances->len);
    command.count = count;
    command.mesh = mesh;
    command.gloss = material.gloss;
    command.glow = material.glow;
    command.grain = material.grain;
    command.metal = material.metal;
    command.sheen = material.sheen;
    command.shining = material.shining;
    command.baked = material.baked || material.shining;
    command.casts_shadow = !material.no_shadow && !command.baked;
    if (material.texture || !command.baked)
        command.texture = parlor_find_texture(canvas, material.texture, material.texture_pixels);
    g_array_append_val(canvas->commands, command);
    for (int i = 0; i < count; i++) {
        ParlorInstance instance = instances[i];
        if (parlor_vec3_dot(instance.scale, instance.scale) == 0)
            instance.scale = (ParlorVec3){1, 1, 1};
        instance.color = instance.color ? instance.color : PARLOR_COLOR_WHITE;
        g_array_append_val(canvas->instances, instance);
    }
}

static void draw_sprites(ParlorDraw *draw, const ParlorSprite *sprites, int count)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (count <= 0 || canvas->views->len == 0)
        return;
    ParlorDrawCommand command =
        parlor_new_command(canvas, PARLOR_PASS_SPRITES, canvas->sprites->len);
    command.count = count;
    parlor_add_command(canvas, command);
    for (int i = 0; i < count; i++) {
        /* The padding at its end is hashed too. */
        ParlorSprite sprite;
        memset(&sprite, 0, sizeof sprite);
        memcpy(&sprite, &sprites[i], offsetof(ParlorSprite, shining) + sizeof sprite.shining);
        g_array_append_val(canvas->sprites, sprite);
    }
}

void parlor_meshes_start(ParlorCanvas *canvas)
{
    canvas->draw.create_mesh = create_mesh;
    canvas->draw.destroy_mesh = destroy_mesh;
    canvas->draw.look = look;
    canvas->draw.meshes = draw_meshes;
    canvas->draw.sprites = draw_sprites;
    canvas->meshes = g_hash_table_new_full(NULL, NULL, NULL, free_mesh);
}

void parlor_meshes_stop(ParlorCanvas *canvas)
{
    g_hash_table_unref(canvas->meshes);
}
