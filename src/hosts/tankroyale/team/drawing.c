#include "hosts/tankroyale/team/drawing.h"

#include <stdio.h>

static const trb_color SQUAD_COLOURS[] = {{255, 255, 255, 255},
                                          {90, 200, 255, 255},
                                          {255, 220, 60, 255},
                                          {120, 240, 120, 255},
                                          {240, 140, 255, 255}};
static const trb_color TARGET_COLOUR = {255, 70, 70, 170};
static const trb_color WAVE_COLOUR = {255, 255, 255, 50};
static const trb_color NO_FILL = {0};
static const double TEXT_SIZE = 12;

static void circle(trb_bot *bot, tai_vec3 at, float radius)
{
    trb_draw_circle(bot, (double)at.x, (double)at.y, (double)radius);
}

static void line_to_ring(trb_bot *bot, tai_vec3 from, tai_vec3 to, float radius)
{
    trb_draw_line(bot, (double)from.x, (double)from.y, (double)to.x, (double)to.y);
    circle(bot, to, radius);
}

static void draw_tank(trb_bot *bot, const tank_crew *crew, int rank)
{
    const tank_picture *picture = &crew->craft.picture;
    const int id = picture->setup.team[rank];
    const tank_duty *duty = &crew->orders.duties[rank];
    const tai_vec3 at = tank_whereabouts(picture, id, picture->turn);
    if (tank_is_enemy(picture, duty->target)) {
        trb_set_pen(bot, TARGET_COLOUR, NO_FILL, 1);
        line_to_ring(bot, at, tank_whereabouts(picture, duty->target, picture->turn),
                     1.6F * TANK_RADIUS);
    }
    const size_t colours = sizeof SQUAD_COLOURS / sizeof *SQUAD_COLOURS;
    trb_set_pen(bot, SQUAD_COLOURS[(size_t)duty->squad % colours], NO_FILL, 2);
    circle(bot, at, 1.4F * TANK_RADIUS);
    if (duty->task != TAI_TASK_NONE) {
        line_to_ring(bot, at, tank_inside(duty->post, picture->setup.arena, TANK_RADIUS), 4);
    }
    char label[TAI_NAME_SIZE + TAI_TEXT_SIZE];
    (void)snprintf(label, sizeof label, "%s%s, squad %d, %s",
                   tank_command_info(&crew->command, id).name,
                   id == crew->leader ? " (leader)" : "", duty->squad, tai_task_name(duty->task));
    const double x = (double)(at.x + 1.7F * TANK_RADIUS);
    trb_draw_text(bot, x, (double)at.y, TEXT_SIZE, label);
    if (crew->situation.standing.orders[rank][0] != '\0') {
        trb_draw_text(bot, x, (double)at.y - 1.2 * TEXT_SIZE, TEXT_SIZE,
                      crew->situation.standing.orders[rank]);
    }
}

void tank_draw(trb_bot *bot, const tank_crew *crew)
{
    const tank_picture *picture = &crew->craft.picture;
    const tank_waves *waves = &crew->craft.waves;
    trb_set_pen(bot, WAVE_COLOUR, NO_FILL, 1);
    for (const tank_wave *wave = waves->list; wave < waves->list + waves->count; wave++) {
        if (!wave->passed) {
            circle(bot, wave->shot.origin,
                   wave->shot.speed * (float)(picture->turn - wave->shot.left_at));
        }
    }
    for (int rank = 0; rank < picture->setup.team_size && !crew->alone; rank++) {
        if (picture->tracks[picture->setup.team[rank]].present) {
            draw_tank(bot, crew, rank);
        }
    }
}
