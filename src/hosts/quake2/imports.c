#include "hosts/quake2/imports.h"

#include "hosts/quake2/exports.h"
#include "hosts/quake2/news.h"

#include <stdarg.h>
#include <stdio.h>

enum { PRINT_SIZE = 4096 }; /* as much as any engine prints at once */

/* Declares `text`, and formats the function's variable arguments into it. */
#define FORMAT_INTO(text, format)                                                                  \
    char text[PRINT_SIZE];                                                                         \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    (void)vsnprintf(text, sizeof(text), format, arguments);                                        \
    va_end(arguments)

static q2_slot *bot_in(const q2_edict *entity)
{
    const int slot = q2_slot_of(q2_the_host, entity);
    q2_slot *found = slot >= 0 ? &q2_the_host->slots[slot] : NULL;
    return found != NULL && found->occupant == Q2_BOT ? found : NULL;
}

/* Text */

Q2_PRINTF(2) static void print_all(q2_print_level level, const char *format, ...)
{
    if (q2_the_host->hushed) {
        return;
    }
    FORMAT_INTO(text, format);
    if (level == Q2_PRINT_MEDIUM && q2_the_host->playing) {
        q2_news_obituary(q2_the_host, text);
    }
    q2_the_host->engine.print_all(level, "%s", text);
}

Q2_PRINTF(3) static void print_client(q2_edict *to, q2_print_level level, const char *format, ...)
{
    if (bot_in(to) == NULL) {
        FORMAT_INTO(text, format);
        q2_the_host->engine.print_client(to, level, "%s", text);
    }
}

Q2_PRINTF(2) static void print_centre(q2_edict *to, const char *format, ...)
{
    if (bot_in(to) == NULL) {
        FORMAT_INTO(text, format);
        q2_the_host->engine.print_centre(to, "%s", text);
    }
}

/* Names */

static void configstring(int index, const char *text)
{
    q2_host *host = q2_the_host;
    const char *known = text != NULL ? text : "";
    const int slot = index - Q2_CS_PLAYER_SKINS;
    if (slot >= 0 && slot < Q2_MAX_CLIENTS) {
        (void)snprintf(host->slots[slot].looks, sizeof host->slots[slot].looks, "%s", known);
        host->slots[slot].looks_changed = true;
    }
    q2_catalogue_add_item(&host->level.catalogue, index - Q2_CS_ITEMS, known);
    host->engine.configstring(index, text);
}

static int model_index(const char *name)
{
    const int number = q2_the_host->engine.model_index(name);
    q2_catalogue_add_model(&q2_the_host->level.catalogue, number, name);
    return number;
}

static void set_model(q2_edict *entity, const char *name)
{
    q2_exports_refresh();
    q2_the_host->engine.set_model(entity, name);
    q2_catalogue_add_model(&q2_the_host->level.catalogue, entity->state.models[0], name);
}

/* The engine looks the entity up in our table. */
static void link_entity(q2_edict *entity)
{
    q2_exports_refresh();
    q2_the_host->engine.link(entity);
}

static q2_cvar *cvar(const char *name, const char *fallback, int flags)
{
    if (q2_the_host->mod == NULL) {
        q2_the_host->mod = q2_mod_with_cvar(name);
    }
    return q2_the_host->engine.cvar(name, fallback, flags);
}

/* Sounds and messages */

static void sound(q2_edict *source, int channel, int number, float volume, float attenuation,
                  float delay)
{
    const int slot = q2_slot_of(q2_the_host, source);
    if (slot >= 0) {
        q2_news_sound(q2_the_host, slot, channel);
    }
    q2_the_host->engine.sound(source, channel, number, volume, attenuation, delay);
}

static void multicast(const tai_vec3 *origin, q2_audience audience)
{
    q2_host *host = q2_the_host;
    if (host->playing) {
        q2_news_message(host, &host->outbox);
    }
    q2_outbox_forward(&host->outbox, &host->engine);
    host->engine.multicast(origin, audience);
}

static void unicast(q2_edict *to, q2_bool reliable)
{
    q2_host *host = q2_the_host;
    q2_slot *slot = bot_in(to);
    if (slot != NULL) {
        q2_inventory_read(&slot->bot.inventory, &host->outbox, &host->level.catalogue);
        q2_outbox_discard(&host->outbox);
    } else {
        q2_outbox_forward(&host->outbox, &host->engine);
        host->engine.unicast(to, reliable);
    }
}

static void hold(q2_part part)
{
    q2_outbox_add(&q2_the_host->outbox, part);
}

static void write_char(int value)
{
    hold((q2_part){Q2_PART_CHAR, .whole = value});
}

static void write_byte(int value)
{
    hold((q2_part){Q2_PART_BYTE, .whole = value});
}

static void write_short(int value)
{
    hold((q2_part){Q2_PART_SHORT, .whole = value});
}

static void write_long(int value)
{
    hold((q2_part){Q2_PART_LONG, .whole = value});
}

static void write_float(float value)
{
    hold((q2_part){Q2_PART_FLOAT, .real = value});
}

static void write_string(const char *text)
{
    hold((q2_part){Q2_PART_STRING, .text = text != NULL ? text : ""});
}

static void write_position(const tai_vec3 *position)
{
    hold((q2_part){Q2_PART_POSITION, .vector = *position});
}

static void write_direction(const tai_vec3 *direction)
{
    hold(direction != NULL ? (q2_part){Q2_PART_DIRECTION, .vector = *direction}
                           : (q2_part){.kind = Q2_PART_NO_DIRECTION});
}

static void write_angle(float degrees)
{
    hold((q2_part){Q2_PART_ANGLE, .real = degrees});
}

/* Commands */

static int argc(void)
{
    const int count = q2_the_host->command.count;
    return count > 0 ? count : q2_the_host->engine.argc();
}

static char *argv(int index)
{
    q2_command *command = &q2_the_host->command;
    if (command->count == 0) {
        return q2_the_host->engine.argv(index);
    }
    return index >= 0 && index < command->count ? command->words[index] : command->nothing;
}

static char *args(void)
{
    q2_command *command = &q2_the_host->command;
    return command->count > 0 ? command->arguments : q2_the_host->engine.args();
}

static void queue_command(const char *text)
{
    q2_the_host->level.ending = true;
    q2_the_host->engine.queue_command(text);
}

q2_engine q2_imports_for(const q2_engine *engine)
{
    q2_engine imports = *engine;
    imports.print_all = print_all;
    imports.print_client = print_client;
    imports.print_centre = print_centre;
    imports.configstring = configstring;
    imports.model_index = model_index;
    imports.set_model = set_model;
    imports.link = link_entity;
    imports.cvar = cvar;
    imports.sound = sound;
    imports.multicast = multicast;
    imports.unicast = unicast;
    imports.write_char = write_char;
    imports.write_byte = write_byte;
    imports.write_short = write_short;
    imports.write_long = write_long;
    imports.write_float = write_float;
    imports.write_string = write_string;
    imports.write_position = write_position;
    imports.write_direction = write_direction;
    imports.write_angle = write_angle;
    imports.argc = argc;
    imports.argv = argv;
    imports.args = args;
    imports.queue_command = queue_command;
    return imports;
}
