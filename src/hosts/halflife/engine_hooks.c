/* The mod's calls to the engine. */
#include "hosts/halflife/hooks.h"
#include "hosts/halflife/news.h"

static hl_host *const host = &hl_the_host;
static const hl_engine *const real = &hl_the_host.server.engine;

#define PASS_ON(call)                                                                              \
    if (hl_pass_on(host)) {                                                                        \
        real->call;                                                                                \
    }

static void message_begin(int destination, int id, const tai_vec3 *origin, hl_edict *to)
{
    hl_messages_begin(host, id, to);
    PASS_ON(message_begin(destination, id, origin, to))
}

static void message_end(void)
{
    hl_messages_end(host);
    PASS_ON(message_end())
}

static void write_byte(int value)
{
    hl_messages_add_whole(&host->messages, value);
    PASS_ON(write_byte(value))
}

static void write_char(int value)
{
    hl_messages_add_whole(&host->messages, value);
    PASS_ON(write_char(value))
}

static void write_short(int value)
{
    hl_messages_add_whole(&host->messages, value);
    PASS_ON(write_short(value))
}

static void write_long(int value)
{
    hl_messages_add_whole(&host->messages, value);
    PASS_ON(write_long(value))
}

static void write_entity(int value)
{
    hl_messages_add_whole(&host->messages, value);
    PASS_ON(write_entity(value))
}

static void write_angle(float value)
{
    hl_messages_add_real(&host->messages, value);
    PASS_ON(write_angle(value))
}

static void write_coord(float value)
{
    hl_messages_add_real(&host->messages, value);
    PASS_ON(write_coord(value))
}

static void write_string(const char *text)
{
    hl_messages_add_text(&host->messages, text);
    PASS_ON(write_string(text))
}

static void set_model(hl_edict *entity, const char *model)
{
    hl_news_new_entity(host, entity);
    PASS_ON(set_model(entity, model))
}

static void emit_sound(hl_edict *entity, int channel, const char *sample, float volume,
                       float attenuation, int flags, int pitch)
{
    hl_news_sound(host, hl_slot_of(host, entity));
    PASS_ON(emit_sound(entity, channel, sample, volume, attenuation, flags, pitch))
}

static void play_event(int flags, const hl_edict *source, uint16_t event, float delay,
                       const tai_vec3 *origin, const hl_angles *angles, float real1, float real2,
                       int whole1, int whole2, int flag1, int flag2)
{
    hl_news_shot(host, hl_slot_of(host, source));
    PASS_ON(play_event(flags, source, event, delay, origin, angles, real1, real2, whole1, whole2,
                       flag1, flag2))
}

/* While a bot gives a command, the mod reads the bot's words. */

static const char *args(void)
{
    if (host->command.count == 0) {
        return hl_pass_on(host) ? real->args() : NULL;
    }
    hl_supersede(host);
    return host->command.rest;
}

static const char *argv(int index)
{
    if (host->command.count == 0) {
        return hl_pass_on(host) ? real->argv(index) : NULL;
    }
    hl_supersede(host);
    return index >= 0 && index < host->command.count ? host->command.words[index] : "";
}

static int argc(void)
{
    if (host->command.count == 0) {
        return hl_pass_on(host) ? real->argc() : 0;
    }
    hl_supersede(host);
    return host->command.count;
}

void hl_hook_engine(hl_engine *table)
{
    table->message_begin = message_begin;
    table->message_end = message_end;
    table->write_byte = write_byte;
    table->write_char = write_char;
    table->write_short = write_short;
    table->write_long = write_long;
    table->write_entity = write_entity;
    table->write_angle = write_angle;
    table->write_coord = write_coord;
    table->write_string = write_string;
    table->set_model = set_model;
    table->emit_sound = emit_sound;
    table->play_event = play_event;
    table->args = args;
    table->argv = argv;
    table->argc = argc;
}
