#include "common/record_file.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "common/files.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const file_kind RECORDING = {"recording", "{\"type\":\"teamai-recording\","};

/* Writing past the process's own limit would kill it with SIGXFSZ. */
static size_t size_limit(void)
{
    struct rlimit own;
    const bool lower = getrlimit(RLIMIT_FSIZE, &own) == 0 && own.rlim_cur < RECORDING_MAX_BYTES;
    return lower ? (size_t)own.rlim_cur : RECORDING_MAX_BYTES;
}

tai_status sink_open(record_sink *sink, const char *path, tai_error *error)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode)) {
        return tai_fail(error, TAI_ERR_INPUT, "cannot record to %s: it is a pipe, not a file",
                        path);
    }
    const tai_status status = own_file_claim(path, &RECORDING, &sink->file, error);
    if (status != TAI_OK) {
        return status;
    }
    sink->holds_older = fstat(sink->file, &facts) == 0 && facts.st_size > 0;
    sink->limit = size_limit();
    (void)snprintf(sink->path, sizeof sink->path, "%s", path);

    return TAI_OK;
}

void sink_stop(record_sink *sink, const char *cause)
{
    if (!sink->stopped && sink->note != NULL) {
        char line[TAI_MESSAGE_SIZE];
        (void)snprintf(line, sizeof line, "recording to %s has stopped: %s", sink->path, cause);
        sink->note(sink->user, line);
    }
    sink->stopped = true;
}

void sink_flush(record_sink *sink)
{
    if (sink->holds_older && ftruncate(sink->file, 0) != 0) {
        sink_stop(sink, strerror(errno));
    }
    sink->holds_older = false;
    if (sink->used > sink->limit - sink->written) {
        char cause[TAI_TEXT_SIZE];
        (void)snprintf(cause, sizeof cause, "it has reached the limit of %zu bytes", sink->limit);
        sink_stop(sink, cause);
    }
    for (size_t done = 0; done < sink->used && !sink->stopped;) {
        const ssize_t count = write(sink->file, sink->buffer + done, sink->used - done);
        if (count > 0) {
            done += (size_t)count;
            sink->written += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            sink_stop(sink, strerror(count == 0 ? ENOSPC : errno));
        }
    }
    sink->used = 0;
}

void sink_close(record_sink *sink)
{
    if (!sink->holds_older) {
        sink_flush(sink);
    }
    if (close(sink->file) != 0) {
        sink_stop(sink, strerror(errno));
    }
}

static void sink_put(record_sink *sink, char byte)
{
    if (sink->used == sizeof sink->buffer) {
        sink_flush(sink);
    }
    sink->buffer[sink->used++] = byte;
}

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

void line_end_if_changed(line_writer *out, line_digest *last)
{
    const line_digest digest =
        tai_hash_add(TAI_HASH_START, out->sink.buffer + out->body, out->sink.used - out->body);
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
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (!next.valid) {
            put(out, "\\ufffd");
        } else if (!tai_utf8_is_printable(next) || *text == '"' || *text == '\\') {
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
