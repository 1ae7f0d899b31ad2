#include "hosts/tankroyale/team/message.h"

#include <stdio.h>
#include <string.h>

enum { VERSION = 1, MAX_COUNT = 99999999 };

static const float HUNDREDTHS = 100.0F;
static const float FINE = 10000.0F; /* for angles and energy */

/* The same calls write and read, so the two cannot drift apart. */
typedef struct codec {
    char *out; /* NULL when reading */
    const char *in;
    size_t at, size;
    bool failed;
} codec;

static void put(codec *c, const char *text, size_t length)
{
    c->failed |= length >= c->size - c->at;
    if (!c->failed) {
        memcpy(c->out + c->at, text, length);
        c->at += length;
    }
}

static bool take(codec *c, char wanted)
{
    const bool there = c->at < c->size && c->in[c->at] == wanted;
    c->at += there;
    return there;
}

static void whole(codec *c, int *value, int least, int most)
{
    if (c->out) {
        char text[16];
        put(c, text, (size_t)snprintf(text, sizeof text, " %d", *value));
        return;
    }
    c->failed |= !take(c, ' ');
    const int sign = take(c, '-') ? -1 : 1;
    const size_t start = c->at;
    int read = 0;
    for (; c->at < c->size && c->at - start < 9 && c->in[c->at] >= '0' && c->in[c->at] <= '9';
         c->at++) {
        read = read * 10 + (c->in[c->at] - '0');
    }
    c->failed |= c->at == start || sign * read < least || sign * read > most;
    *value = c->failed ? least : sign * read;
}

static void measure(codec *c, float *value, float scale, float most)
{
    int scaled = (int)lroundf(tank_limit(*value, most) * scale);
    whole(c, &scaled, (int)(-most * scale), (int)(most * scale));
    *value = (float)scaled / scale;
}

static void place(codec *c, tai_vec3 *at)
{
    measure(c, &at->x, HUNDREDTHS, 10000.0F);
    measure(c, &at->y, HUNDREDTHS, 10000.0F);
}

static void sighting(codec *c, tank_sighting *seen)
{
    whole(c, &seen->id, 1, TANK_IDS - 1);
    place(c, &seen->body.at);
    measure(c, &seen->body.heading, FINE, 8.0F);
    measure(c, &seen->body.speed, HUNDREDTHS, TANK_TOP_SPEED);
    measure(c, &seen->energy, FINE, 10000.0F);
}

static void bullet(codec *c, tank_bullet *flying)
{
    whole(c, &flying->owner, 1, TANK_IDS - 1);
    place(c, &flying->at);
    measure(c, &flying->heading, FINE, 8.0F);
    measure(c, &flying->power, FINE, (float)TRB_MAX_FIREPOWER);
    c->failed |= flying->power <= 0.0F;
}

static void hit(codec *c, tank_hit *struck)
{
    int fatal = struck->fatal;
    bullet(c, &struck->bullet);
    whole(c, &struck->victim, 0, TANK_IDS - 1);
    whole(c, &fatal, 0, 1);
    struck->fatal = fatal != 0;
}

static void duty(codec *c, tank_duty *given)
{
    int task = (int)given->task;
    whole(c, &task, 0, TAI_TASK_ROAM);
    given->task = (tai_task_kind)task;
    place(c, &given->post);
    whole(c, &given->target, 0, TANK_IDS - 1);
    whole(c, &given->squad, 0, TANK_TEAM_SIZE);
}

static void standing_order(codec *c, tank_standing_order *order)
{
    int verb = (int)order->verb;
    int target = (int)order->target;
    whole(c, &verb, 0, TAI_ORDER_FETCH);
    whole(c, &target, 0, TAI_TARGET_POSITION);
    order->verb = (tai_order_verb)verb;
    order->target = (tai_order_target)target;
    whole(c, &order->tank, 0, TANK_IDS - 1);
    place(c, &order->position);
}

static void heading(codec *c, tank_message *message)
{
    int version = VERSION;
    int tells_standing = message->tells_standing;
    whole(c, &version, VERSION, VERSION);
    whole(c, &message->news.round, 1, MAX_COUNT);
    whole(c, &message->news.turn, 1, MAX_COUNT);
    whole(c, &message->standing.edition, 0, MAX_COUNT);
    whole(c, &tells_standing, 0, 1);
    message->tells_standing = tells_standing != 0;
    sighting(c, &message->news.self);
}

/* Starts a line. */
static codec *line(codec *c, char kind)
{
    put(c, (const char[]){'\n', kind}, 2);
    return c;
}

void tank_message_write(const tank_message *message, char text[TANK_MESSAGE_SIZE])
{
    tank_message copy = *message;
    codec c = {.out = text, .size = TANK_MESSAGE_SIZE};
    put(&c, "T", 1);
    heading(&c, &copy);
    if (copy.news.shot.power > 0.0F) {
        bullet(line(&c, 'b'), &copy.news.shot);
    }
    for (int i = 0; i < copy.news.hit_count; i++) {
        hit(line(&c, 'h'), &copy.news.hits[i]);
    }
    for (int i = 0; i < copy.news.sighting_count; i++) {
        sighting(line(&c, 't'), &copy.news.sightings[i]);
    }
    for (int rank = 0; rank < TANK_TEAM_SIZE; rank++) {
        if (copy.leads && (rank == 0 || copy.orders.duties[rank].task != TAI_TASK_NONE)) {
            whole(line(&c, 'd'), &rank, 0, TANK_TEAM_SIZE - 1);
            duty(&c, &copy.orders.duties[rank]);
        }
        if (copy.tells_standing && copy.standing.orders[rank].verb != TAI_ORDER_NONE) {
            whole(line(&c, 's'), &rank, 0, TANK_TEAM_SIZE - 1);
            standing_order(&c, &copy.standing.orders[rank]);
        }
        if (copy.tells_standing && copy.standing.orders[rank].on_signal) {
            whole(line(&c, 'w'), &rank, 0, TANK_TEAM_SIZE - 1);
        }
    }
    put(&c, "\n", 1);
    text[c.at] = '\0';
}

static void skip_line(codec *c)
{
    while (c->at < c->size && (unsigned char)c->in[c->at] >= ' ') {
        c->at++;
    }
}

static void read_line(codec *c, tank_message *message)
{
    tank_news *news = &message->news;
    if (take(c, 'b')) {
        bullet(c, &news->shot);
    } else if (news->hit_count < TANK_MAX_HITS && take(c, 'h')) {
        hit(c, &news->hits[news->hit_count++]);
    } else if (news->sighting_count < TANK_MAX_SIGHTINGS && take(c, 't')) {
        sighting(c, &news->sightings[news->sighting_count++]);
    } else if (take(c, 'd')) {
        int rank = 0;
        whole(c, &rank, 0, TANK_TEAM_SIZE - 1);
        duty(c, &message->orders.duties[rank]);
        message->leads = true;
    } else if (take(c, 's')) {
        int rank = 0;
        whole(c, &rank, 0, TANK_TEAM_SIZE - 1);
        standing_order(c, &message->standing.orders[rank]);
    } else if (take(c, 'w')) { /* that tank waits for the go */
        int rank = 0;
        whole(c, &rank, 0, TANK_TEAM_SIZE - 1);
        message->standing.orders[rank].on_signal = true;
    } else {
        skip_line(c);
    }
}

bool tank_message_read(const char *text, size_t length, tank_message *message)
{
    *message = (tank_message){0};
    codec c = {.in = text, .size = length};
    if (length >= TANK_MESSAGE_SIZE || !take(&c, 'T')) {
        return false;
    }
    heading(&c, message);
    while (!c.failed && take(&c, '\n')) {
        if (c.at == c.size) {
            return true;
        }
        read_line(&c, message);
    }
    return false;
}
