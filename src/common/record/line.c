#include "common/record/line.h"

#include "common/utf8.h"

enum { SHORT_RECORD_BYTES = 4096, MOST_DIGITS = 20 };

static const double LONGEST = 1e12;

static void put(line_writer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        sink_put(&out->sink, *text);
    }
}

static void put_key(line_writer *out, const char *key)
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
static void put_fixed(line_writer *out, int64_t value, int decimals)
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
        sink_put(&out->sink, digits[--count]);
    }
}

void line_begin(line_writer *out, const char *type)
{
    if (sizeof out->sink.buffer - out->sink.used < SHORT_RECORD_BYTES) {
        sink_flush(&out->sink);
    }
    out->start = out->sink.used;
    put(out, "{\"type\":\"");
    put(out, type);
    put(out, "\"");
    line_integer(out, "ms", (int64_t)out->now_ms);
    out->body = out->sink.used;
}

void line_end(line_writer *out)
{
    put(out, "}\n");
}

void line_end_if_news(line_writer *out, line_digest *last)
{
    line_digest digest = UINT64_C(0xCBF29CE484222325); /* FNV-1a */
    for (size_t i = out->body; i < out->sink.used; i++) {
        digest = (digest ^ (unsigned char)out->sink.buffer[i]) * UINT64_C(0x100000001B3);
    }
    if (digest == *last) {
        out->sink.used = out->start;
    } else {
        *last = digest;
        line_end(out);
    }
}

void line_open_list(line_writer *out, const char *key)
{
    put_key(out, key);
    put(out, "[");
    out->list_is_empty = true;
}

void line_close_list(line_writer *out)
{
    put(out, "]");
    out->list_is_empty = false;
}

void line_text(line_writer *out, const char *key, const char *text)
{
    put_key(out, key);
    put(out, "\"");
    while (*text != '\0') {
        const utf8_character next = utf8_read(text);
        if (!next.valid) {
            put(out, "\\ufffd");
        } else if (!utf8_is_printable(next) || *text == '"' || *text == '\\') {
            put(out, "\\u00");
            sink_put(&out->sink, "0123456789abcdef"[next.code >> 4]);
            sink_put(&out->sink, "0123456789abcdef"[next.code & 0xF]);
        } else {
            for (size_t i = 0; i < next.length; i++) {
                sink_put(&out->sink, text[i]);
            }
        }
        text += next.length;
    }
    put(out, "\"");
}

void line_symbols(line_writer *out, int length, char (*symbol)(const void *user, int index),
                  const void *user)
{
    put_key(out, NULL);
    put(out, "\"");
    for (int i = 0; i < length; i++) {
        sink_put(&out->sink, symbol(user, i));
    }
    put(out, "\"");
}

void line_flag(line_writer *out, const char *key, bool value)
{
    put_key(out, key);
    put(out, value ? "true" : "false");
}

void line_integer(line_writer *out, const char *key, int64_t value)
{
    put_key(out, key);
    put_fixed(out, value, 0);
}

void line_length(line_writer *out, const char *key, float value)
{
    double scaled = fmin(fmax((double)value, -LONGEST), LONGEST);
    for (int i = 0; i < out->decimals; i++) {
        scaled *= 10;
    }
    put_key(out, key);
    put_fixed(out, llround(scaled), out->decimals);
}

void line_point(line_writer *out, const char *key, tai_vec3 point)
{
    line_open_list(out, key);
    line_length(out, NULL, point.x);
    line_length(out, NULL, point.y);
    line_length(out, NULL, point.z);
    line_close_list(out);
}
