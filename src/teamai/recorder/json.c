#include "teamai/recorder/json.h"

#include "base/hash.h"
#include "base/utf8.h"

enum { SHORT_RECORD_BYTES = 4096, MOST_DIGITS = 20 };

static const double LONGEST = 1e12;

void tai_json_flush(tai_json_writer *out)
{
    if (out->used > 0 && !out->stopped) {
        out->stopped = !out->write(out->user, out->buffer, out->used);
    }
    out->used = 0;
}

static void put_byte(tai_json_writer *out, char byte)
{
    if (out->used == sizeof out->buffer) {
        tai_json_flush(out);
    }
    out->buffer[out->used++] = byte;
}

static void put(tai_json_writer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        put_byte(out, *text);
    }
}

static void put_key(tai_json_writer *out, const char *key)
{
    if (!out->list_is_empty) {
        put(out, ",");
    }
    out->list_is_empty = false;
    if (key != NULL) {
        put(out, "\"");
        put(out, key);
        put(out, "\":");
    }
}

/* Writes `value` with a point before its last `decimals` digits, less any trailing zeros. */
static void put_fixed(tai_json_writer *out, int64_t value, int decimals)
{
    for (; decimals > 0 && value % 10 == 0; decimals--) {
        value /= 10;
    }
    if (value < 0) {
        put(out, "-");
    }
    char digits[MOST_DIGITS];
    int count = 0;
    for (int64_t rest = value; rest != 0 || count <= decimals; rest /= 10) {
        digits[count++] = (char)('0' + (rest < 0 ? -(rest % 10) : rest % 10));
    }
    while (count > 0) {
        if (count == decimals) {
            put(out, ".");
        }
        put_byte(out, digits[--count]);
    }
}

void tai_json_begin(tai_json_writer *out, const char *type)
{
    if (sizeof out->buffer - out->used < SHORT_RECORD_BYTES) {
        tai_json_flush(out);
    }
    out->start = out->used;
    put(out, "{\"type\":\"");
    put(out, type);
    put(out, "\"");
    tai_json_integer(out, "ms", (int64_t)out->now_ms);
    out->body = out->used;
}

void tai_json_end(tai_json_writer *out)
{
    put(out, "}\n");
}

void tai_json_end_if_changed(tai_json_writer *out, tai_json_digest *last)
{
    const tai_json_digest digest =
        tai_hash_add(TAI_HASH_START, out->buffer + out->body, out->used - out->body);
    if (digest == *last) {
        out->used = out->start;
    } else {
        *last = digest;
        tai_json_end(out);
    }
}

void tai_json_open_list(tai_json_writer *out, const char *key)
{
    put_key(out, key);
    put(out, "[");
    out->list_is_empty = true;
}

void tai_json_close_list(tai_json_writer *out)
{
    put(out, "]");
    out->list_is_empty = false;
}

void tai_json_text(tai_json_writer *out, const char *key, const char *text)
{
    put_key(out, key);
    put(out, "\"");
    while (*text != '\0') {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (!next.valid) {
            put(out, "\\ufffd");
        } else if (!tai_utf8_is_printable(next) || *text == '"' || *text == '\\') {
            put(out, "\\u00");
            put_byte(out, "0123456789abcdef"[next.code >> 4]);
            put_byte(out, "0123456789abcdef"[next.code & 0xF]);
        } else {
            for (size_t i = 0; i < next.length; i++) {
                put_byte(out, text[i]);
            }
        }
        text += next.length;
    }
    put(out, "\"");
}

void tai_json_symbols(tai_json_writer *out, int length, char (*symbol)(const void *user, int index),
                      const void *user)
{
    put_key(out, NULL);
    put(out, "\"");
    for (int i = 0; i < length; i++) {
        put_byte(out, symbol(user, i));
    }
    put(out, "\"");
}

void tai_json_flag(tai_json_writer *out, const char *key, bool value)
{
    put_key(out, key);
    put(out, value ? "true" : "false");
}

void tai_json_integer(tai_json_writer *out, const char *key, int64_t value)
{
    put_key(out, key);
    put_fixed(out, value, 0);
}

void tai_json_length(tai_json_writer *out, const char *key, float value)
{
    double scaled = fmin(fmax((double)value, -LONGEST), LONGEST);
    for (int i = 0; i < out->decimals; i++) {
        scaled *= 10;
    }
    put_key(out, key);
    put_fixed(out, llround(scaled), out->decimals);
}

void tai_json_point(tai_json_writer *out, const char *key, tai_vec3 point)
{
    tai_json_open_list(out, key);
    tai_json_length(out, NULL, point.x);
    tai_json_length(out, NULL, point.y);
    tai_json_length(out, NULL, point.z);
    tai_json_close_list(out);
}
