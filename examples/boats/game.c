#include "game.h"

enum { RELOAD_MS = 1000, REFLOAT_MS = 8000 };

static const float TICK_S = TICK_MS / 1000.0F;
static const float ACCELERATION = 24;
static const float TURN_RATE = 2.5F;
static const float SHELL_DAMAGE = 15;
static const float HALF_TURN = 3.14159265F;

/* # is land, 0 and 1 are the sides' moorings, and + is a crate. */
// clang-format off
static const char CHART[ROWS][COLUMNS + 1] = {
    "###############################",
    "#.............................#",
    "#..............+..............#",
    "#......###...........###......#",
    "#......###...#####...###......#",
    "#............#####............#",
    "#.............................#",
    "#.........##.......##.........#",
    "#...0.....##.......##.....1...#",
    "#.........##.......##.........#",
    "#.............................#",
    "#............#####............#",
    "#......###...#####...###......#",
    "#......###...........###......#",
    "#..............+..............#",
    "#.............................#",
    "###############################",
};
// clang-format on

bool game_is_water(int column, int row)
{
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS && CHART[row][column] != '#';
}

tai_vec3 game_cell_centre(int column, int row)
{
    return tai_vec(((float)column + 0.5F) * CELL, ((float)row + 0.5F) * CELL, 0);
}

static bool is_afloat_at(tai_vec3 point)
{
    return game_is_water((int)floorf(point.x / CELL), (int)floorf(point.y / CELL));
}

bool game_line_clear(tai_vec3 from, tai_vec3 to)
{
    const int samples = 1 + (int)(tai_distance(from, to) / BOAT_RADIUS);
    const tai_vec3 stride = tai_scale(tai_sub(to, from), 1 / (float)samples);
    for (int i = 1; i <= samples; i++) {
        if (!is_afloat_at(tai_add(from, tai_scale(stride, (float)i)))) {
            return false;
        }
    }
    return true;
}

tai_vec3 game_bow(const boat *self)
{
    return tai_vec(cosf(self->heading), sinf(self->heading), 0);
}

void game_start(game *sea)
{
    *sea = (game){0};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const char mark = CHART[row][column];
            if (mark == '0' || mark == '1') {
                sea->buoys[mark - '0'] = (buoy){game_cell_centre(column, row), NOBODY};
            } else if (mark == '+') {
                sea->crates[sea->crate_count++].position = game_cell_centre(column, row);
            }
        }
    }
}

int game_join(game *sea, int side)
{
    for (int i = 0; i < MAX_BOATS; i++) {
        if (!sea->boats[i].present) {
            sea->boats[i] = (boat){.present = true, .side = side, .hit_by = NOBODY};
            return i;
        }
    }
    return NOBODY;
}

/* A buoy that it towed goes back to its mooring. */
static void sink(game *sea, int index)
{
    boat *self = &sea->boats[index];
    buoy *prize = &sea->buoys[1 - self->side];
    prize->towed_by = prize->towed_by == index ? NOBODY : prize->towed_by;
    self->hull = 0;
    self->wait_ms = REFLOAT_MS;
}

void game_leave(game *sea, int index)
{
    sink(sea, index);
    sea->boats[index].present = false;
}

static void launch(const game *sea, boat *self, int berth)
{
    const tai_vec3 offset = {(self->side == 0 ? -2.0F : 2.0F) * CELL,
                             ((float)berth - MAX_BOATS / 2.0F) * CELL / 2, 0};
    self->position = tai_add(sea->buoys[self->side].mooring, offset);
    self->heading = (float)self->side * HALF_TURN;
    self->speed = 0;
    self->hull = FULL_HULL;
    self->helm = (helm){0};
}

/* A boat that runs aground stops, but can still turn. */
static void sail(boat *self)
{
    const float change = self->helm.throttle * TOP_SPEED - self->speed;
    self->speed += copysignf(fminf(fabsf(change), ACCELERATION * TICK_S), change);
    self->heading += self->helm.rudder * TURN_RATE * TICK_S;
    const tai_vec3 next = tai_add(self->position, tai_scale(game_bow(self), self->speed * TICK_S));
    if (is_afloat_at(next)) {
        self->position = next;
    } else {
        self->speed = 0;
    }
}

static void fire(game *sea, int index)
{
    boat *self = &sea->boats[index];
    for (int i = 0; i < MAX_SHELLS && self->helm.fire && self->wait_ms == 0; i++) {
        if (sea->shells[i].range_left <= 0) {
            sea->shells[i] = (shell){SHELL_RANGE, index, self->position, self->helm.turret};
            self->wait_ms = RELOAD_MS;
            self->fired = true;
        }
    }
}

static void pick_up(game *sea, int index)
{
    boat *self = &sea->boats[index];
    const buoy *own = &sea->buoys[self->side];
    buoy *prize = &sea->buoys[1 - self->side];
    if (prize->towed_by == NOBODY && tai_distance(self->position, prize->mooring) < REACH) {
        prize->towed_by = index;
    } else if (prize->towed_by == index && own->towed_by == NOBODY &&
               tai_distance(self->position, own->mooring) < REACH) {
        prize->towed_by = NOBODY;
        sea->score[self->side]++;
    }
    for (crate *each = sea->crates; each < sea->crates + sea->crate_count; each++) {
        if (each->wait_ms == 0 && self->hull < FULL_HULL &&
            tai_distance(self->position, each->position) < REACH) {
            each->wait_ms = CRATE_MS;
            self->hull = FULL_HULL;
        }
    }
}

static void fly(game *sea, shell *self)
{
    self->position = tai_add(self->position, tai_scale(self->direction, SHELL_SPEED * TICK_S));
    self->range_left = is_afloat_at(self->position) ? self->range_left - SHELL_SPEED * TICK_S : 0;
    for (int i = 0; i < MAX_BOATS && self->range_left > 0; i++) {
        boat *victim = &sea->boats[i];
        if (victim->hull > 0 && victim->side != sea->boats[self->gunner].side &&
            tai_distance(victim->position, self->position) < 1.5F * BOAT_RADIUS) {
            self->range_left = 0;
            victim->hit_by = self->gunner;
            victim->hull -= SHELL_DAMAGE;
            if (victim->hull <= 0) {
                sink(sea, i);
                sea->sunk++;
            }
        }
    }
}

static void count_down(int *wait_ms)
{
    *wait_ms -= *wait_ms > 0 ? TICK_MS : 0;
}

void game_tick(game *sea)
{
    for (int i = 0; i < MAX_BOATS; i++) {
        boat *self = &sea->boats[i];
        self->fired = false;
        self->hit_by = NOBODY;
        count_down(&self->wait_ms);
        if (self->hull > 0) {
            sail(self);
            fire(sea, i);
            pick_up(sea, i);
        } else if (self->present && self->wait_ms == 0) {
            launch(sea, self, i);
        }
    }
    for (int i = 0; i < MAX_SHELLS; i++) {
        if (sea->shells[i].range_left > 0) {
            fly(sea, &sea->shells[i]);
        }
    }
    for (int i = 0; i < sea->crate_count; i++) {
        count_down(&sea->crates[i].wait_ms);
    }
}
