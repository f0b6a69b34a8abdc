/* Each player's figures, by team. */
#include "scene/scene.h"
#include "teams.h"

enum {
    WIDTH = 620,
    HEAD_HEIGHT = 48,
    ROW_HEIGHT = 34,
    COLUMNS = 5,
    COLUMN_WIDTH = 78,
    PADDING = 16
};

static ParlorRect figure_cell(ParlorRect row, int column)
{
    return parlor_column(parlor_cut_right(&row, COLUMNS * COLUMN_WIDTH, 0), column, COLUMNS, 0);
}

static void draw_head(const ScScene *scene, int team, ParlorRect row)
{
    static const char *const titles[COLUMNS] = {N_("Goals"), N_("Assists"), N_("Saves"),
                                                N_("Shots"), N_("Demos")};
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    ParlorColor color = sc_teams[team].color;
    draw->box(
        draw, row,
        (ParlorBox){parlor_fade(color, 0.22f), .edge = color, .radius = PARLOR_BUTTON_RADIUS});
    for (int column = 0; column < COLUMNS; column++)
        draw->text(draw, ui->format(ui, PARLOR_PLAIN(titles[column])), figure_cell(row, column),
                   (ParlorTextStyle){13, 700, PARLOR_COLOR_TEXT, PARLOR_CENTRE});
    row = parlor_rect_inset(row, PARLOR_GAP, 0);
    draw->image(draw, sc_teams[team].icon,
                parlor_rect_centred(parlor_cut_left(&row, 22, 10), 22, 22),
                (ParlorImageStyle){color});
    draw->text(draw,
               ui->format(ui, PARLOR_MESSAGE("{0}  {1}", PARLOR_TERM(sc_teams[team].name),
                                             PARLOR_NUMBER(scene->state.score[team]))),
               parlor_cut_left(&row, 152, 0), (ParlorTextStyle){24, 800});
}

static void draw_player(const ScScene *scene, int seat, ParlorRect row)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const ScStats *stats = &scene->state.world.cars[seat].stats;
    const uint32_t figures[COLUMNS] = {stats->goals, stats->assists, stats->saves, stats->shots,
                                       stats->demolitions};
    bool person = parlor_seats_have(scene->host->people, seat);
    if (person)
        draw->box(draw, parlor_rect_inset(row, 0, 2),
                  (ParlorBox){PARLOR_COLOR_CONTROL, .radius = 8});
    for (int column = 0; column < COLUMNS; column++)
        draw->text(
            draw, ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(figures[column]))),
            figure_cell(row, column),
            (ParlorTextStyle){16, figures[column] ? 700 : 400,
                              figures[column] ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_DISABLED,
                              PARLOR_CENTRE});
    draw->text(
        draw, scene->host->names[seat],
        (ParlorRect){row.x + PARLOR_GAP, row.y, row.width - COLUMNS * COLUMN_WIDTH - PARLOR_GAP,
                     row.height},
        (ParlorTextStyle){15, person ? 700 : 500, person ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT});
}

ParlorVec2 sc_scoreboard_size(const ScScene *scene)
{
    return (ParlorVec2){WIDTH, (float)(SC_TEAMS * (HEAD_HEIGHT + 4) +
                                       scene->state.world.car_count * ROW_HEIGHT + PARLOR_GAP +
                                       2 * PADDING)};
}

void sc_draw_scoreboard(const ScScene *scene, ParlorRect area)
{
    int cars = scene->state.world.car_count;
    ParlorVec2 size = sc_scoreboard_size(scene);
    ParlorRect panel = parlor_rect_centred(area, size.x, size.y);
    scene->host->ui->panel(scene->host->ui, panel, PARLOR_COLOR_CONTROL_EDGE);
    ParlorRect inside = parlor_rect_inset(panel, PADDING, PADDING);
    for (int team = 0; team < SC_TEAMS; team++) {
        draw_head(scene, team, parlor_cut_top(&inside, HEAD_HEIGHT, 4));
        for (int seat = team; seat < cars; seat += SC_TEAMS)
            draw_player(scene, seat, parlor_cut_top(&inside, ROW_HEIGHT, 0));
        parlor_cut_top(&inside, PARLOR_GAP, 0);
    }
}
