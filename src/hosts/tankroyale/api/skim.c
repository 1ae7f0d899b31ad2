#include "hosts/tankroyale/api/skim.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_TEXT = 32 << 10, DEEPEST = 8, MOST_DIGITS = 19 };

/* The text is a copy that ends in NUL, and strings are unescaped where they lie. */
typedef struct skimmer {
    char *at;
    cJSON *spare, *end;
} skimmer;

static bool take(skimmer *in, char wanted)
{
    const bool there = *in->at == wanted;
    in->at += there;
    return there;
}

static bool read_string(skimmer *in, char **string)
{
    static const char ESCAPES[] = "\"\\/nrt";
    if (!take(in, '"')) {
        return false;
    }
    char *out = *string = in->at;
    for (; *in->at != '"'; in->at++) {
        const char *escape = *in->at == '\\' ? strchr(ESCAPES, *++in->at) : "";
        if (escape == NULL || *in->at == '\0') {
            return false;
        }
        if (*escape == '\0') {
            *out++ = *in->at;
        } else {
            *out++ = "\"\\/\n\r\t"[escape - ESCAPES];
        }
    }
    in->at++;
    *out = '\0';
    return true;
}

/* Returns how many there were. The value is worthless if that is too many. */
static int read_digits(skimmer *in, uint64_t *value)
{
    int count = 0;
    for (; *in->at >= '0' && *in->at <= '9'; in->at++, count++) {
        *value = 10 * *value + (uint64_t)(*in->at - '0');
    }
    return count;
}

/* One with an exponent stops short of it, and so fails in the caller. */
static bool read_number(skimmer *in, cJSON *node)
{
    const bool negative = take(in, '-');
    uint64_t digits = 0;
    const int whole = read_digits(in, &digits);
    const int decimals = take(in, '.') ? read_digits(in, &digits) : 0;
    if (whole == 0 || whole + decimals > MOST_DIGITS) {
        return false;
    }
    uint64_t scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    const double size = (double)((long double)digits / (long double)scale);
    node->type = cJSON_Number;
    node->valuedouble = negative ? -size : size;
    node->valueint = size < INT_MAX ? (int)node->valuedouble : 0;
    return size < INT_MAX;
}

static bool read_word(skimmer *in, const char *word, int type, cJSON *node)
{
    const bool there = strncmp(in->at, word, strlen(word)) == 0;
    in->at += there ? strlen(word) : 0;
    node->type = type;
    return there;
}

static bool read_value(skimmer *in, cJSON *node, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than DEEPEST */
static bool read_members(skimmer *in, cJSON *node, char closing, int depth)
{
    in->at++;
    if (take(in, closing)) {
        return true;
    }
    cJSON **link = &node->child;
    do {
        if (in->spare == in->end || depth == DEEPEST) {
            return false;
        }
        cJSON *member = *link = in->spare++;
        *member = (cJSON){0};
        link = &member->next;
        if ((closing == '}' && !(read_string(in, &member->string) && take(in, ':'))) ||
            !read_value(in, member, depth + 1)) {
            return false;
        }
    } while (take(in, ','));
    return take(in, closing);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool read_value(skimmer *in, cJSON *node, int depth)
{
    switch (*in->at) {
    case '{':
        node->type = cJSON_Object;
        return read_members(in, node, '}', depth);
    case '[':
        node->type = cJSON_Array;
        return read_members(in, node, ']', depth);
    case '"':
        node->type = cJSON_String;
        return read_string(in, &node->valuestring);
    case 't':
        return read_word(in, "true", cJSON_True, node);
    case 'f':
        return read_word(in, "false", cJSON_False, node);
    case 'n':
        return read_word(in, "null", cJSON_NULL, node);
    default:
        return read_number(in, node);
    }
}

cJSON *trb_skim(const char *bytes, size_t length)
{
    if (length == 0 || length > LONGEST_TEXT || *bytes != '{') {
        return NULL;
    }
    const size_t nodes = 2 + length / 8; /* a member with its key is seldom shorter */
    cJSON *root = cJSON_malloc(nodes * sizeof *root + length + 1);
    if (root == NULL) {
        return NULL;
    }
    skimmer in = {
        .at = memcpy(root + nodes, bytes, length), .spare = root + 1, .end = root + nodes};
    in.at[length] = '\0';
    *root = (cJSON){0};
    if (!read_value(&in, root, 0)) {
        cJSON_free(root);
        return NULL;
    }
    root->type |= cJSON_IsReference; /* so that cJSON_Delete leaves the members alone */
    return root;
}
