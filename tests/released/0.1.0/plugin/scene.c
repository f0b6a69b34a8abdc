/* It uses each table of the host's, and hands over two of whatever goes in arrays. The tests look
   for its colours. */
#include <parlor/mesh.h>

#include "fish.h"

typedef struct Scene {
    ParlorHost *host;
    ParlorMesh cube;
    ParlorPose rest; /* of a box that was dropped */
    const Player *own;
} Scene;

static ParlorPose drop_a_box(const ParlorPhysics *physics)
{
    ParlorWorld *world = physics->create_world((ParlorVec3){0, 0, -10});
    physics->add_body(world, &(ParlorBodyDesc){PARLOR_BODY_PLANE, PARLOR_Z_AXIS});
    ParlorBodyId box = physics->add_body(
        world, &(ParlorBodyDesc){PARLOR_BODY_BOX, {0.5f, 0.5f, 0.5f}, 1, {{0, 0, 2}}});
    for (int step = 0; step < 120; step++)
        physics->step(world, 1.0f / 60);
    ParlorPose rest = physics->pose(world, box);
    physics->destroy_world(world);
    return rest;
}

static void *create(ParlorHost *host)
{
    ParlorBuilder builder = {0};
    parlor_add_box(&builder, (ParlorVec3){0}, (ParlorVec3){0.5f, 0.5f, 0.5f}, PARLOR_COLOR_WHITE);
    Scene *scene = malloc(sizeof *scene);
    if (scene)
        *scene = (Scene){host, parlor_finish_mesh(&builder, host->draw), drop_a_box(host->physics)};
    return scene;
}

static void destroy(void *data)
{
    Scene *scene = data;
    scene->host->draw->destroy_mesh(scene->host->draw, scene->cube);
    free(scene);
}

static void begin_event(void *data, const ParlorEvent *event, const void *view_after)
{
    if (event->type == EVENT_BOOK)
        parlor_chime(((Scene *)data)->host->sound);
}

static void draw_pond(const Scene *scene, ParlorRect rect)
{
    ParlorDraw *draw = scene->host->draw;
    draw->look(draw, &(ParlorCamera){{0, -8, 6}, {0}, parlor_rect_centre(rect), 450, 1, 50},
               &(ParlorLight){PARLOR_Z_AXIS, PARLOR_COLOR_WHITE, PARLOR_COLOR_WHITE, {0}, 20, 30});
    draw->meshes(draw, scene->cube, (ParlorMaterial){.baked = true},
                 (ParlorInstance[]){{scene->rest, .color = 0xFF0000FF},
                                    {{{2, 0, 0.5f}}, .color = 0x00FF00FF}},
                 2);
    draw->sprites(draw,
                  (ParlorSprite[]){{{-2, 0, 0.5f}, 0.6f, 0.9f, 0x0000FFFF},
                                   {{-4, 0, 0.5f}, 0.6f, 0.9f, 0xFFFF00FF}},
                  2);
    draw->strokes(draw,
                  (ParlorStroke[]){{{-4, -1.5f, 0}, {0, -1.5f, 0}, 0.3f, 0xFF00FFFF},
                                   {{0, -1.5f, 0}, {4, -1.5f, 0}, 0.3f, 0x00FFFFFF}},
                  2);
    draw->end_layer(draw);
}

static void draw_card(void *data, int index, ParlorRect rect)
{
    const Scene *scene = data;
    ParlorDraw *draw = scene->host->draw;
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_PAPER, .radius = 8});
    draw->text(draw, kind_names[scene->own->hand[index]], rect,
               (ParlorTextStyle){16, 700, PARLOR_COLOR_INK, PARLOR_CENTRE});
}

static void draw_scores(ParlorHost *host, const Game *game, ParlorRect rect)
{
    ParlorUi *ui = host->ui;
    ParlorScoreRow rows[] = {{"Cards"}, {"Books"}};
    for (int seat = 0; seat < game->seats; seat++) {
        const Player *player = &game->players[seat];
        rows[0].values[seat] =
            ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(player->hand_count)));
        rows[1].values[seat] = ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(player->books)));
    }
    ui->score_pad(ui, rect, &(ParlorScorePad){"Catch", host->names, game->seats, rows, 2});
}

static void draw_choices(Scene *scene, const ParlorFrame *frame, ParlorRect rect)
{
    ParlorHost *host = scene->host;
    ParlorUi *ui = host->ui;
    scene->own = &((const Game *)frame->view)->players[host->seat];
    ParlorHandCard cards[CARDS];
    for (int i = 0; i < scene->own->hand_count; i++)
        cards[i] = (ParlorHandCard){ui->id(ui, "card", i)};
    ui->hand(ui, parlor_cut_top(&rect, 110, PARLOR_GAP),
             &(ParlorHand){cards, scene->own->hand_count, 70, 50, draw_card, scene});
    for (int i = 0; i < frame->legal_count; i++) {
        char text[PARLOR_ACTION_TEXT];
        fish_rules.write_action(frame->legal[i], text);
        if (ui->button(ui, ui->id(ui, "action", i), parlor_column(rect, i, frame->legal_count, 4),
                       (ParlorButton){ui->keep(ui, text)}))
            host->submit(host, &frame->legal[i], 1);
    }
    if (frame->legal_count)
        host->teach(host, "ask", "Ask for a kind that you hold.", rect);
}

static void draw(void *data, const ParlorFrame *frame)
{
    Scene *scene = data;
    ParlorHost *host = scene->host;
    ParlorUi *ui = host->ui;
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    room.height = frame->menu.y - PARLOR_GAP - room.y;
    ParlorRect choices = parlor_cut_bottom(&room, 162, PARLOR_GAP);
    ParlorRect side = parlor_cut_right(&room, 400, PARLOR_GAP);
    host->draw->box(host->draw, frame->area, (ParlorBox){PARLOR_COLOR_FELT, PARLOR_COLOR_ROOM});
    draw_pond(scene, room);
    ui->caption(ui,
                ui->format(ui, PARLOR_MESSAGE("The box rests at {0} tenths",
                                              PARLOR_NUMBER(roundf(10 * scene->rest.position.z)))),
                parlor_cut_top(&room, 24, 0));
    draw_scores(host, frame->view, parlor_cut_top(&side, 170, PARLOR_GAP));
    ui->log(ui, "log", side, frame->log, frame->log_count);
    if (host->seat != PARLOR_SPECTATOR)
        draw_choices(scene, frame, choices);
}

const ParlorScene fish_scene = {sizeof(ParlorScene), create, destroy, draw,
                                .begin_event = begin_event};
