#include "hosts/tankroyale/api/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* From CSS 2.1. */
static const struct {
    const char *name;
    unsigned long rgb;
} NAMES[] = {{"aqua", 0x00FFFF},  {"black", 0x000000},  {"blue", 0x0000FF},   {"fuchsia", 0xFF00FF},
             {"gray", 0x808080},  {"green", 0x008000},  {"lime", 0x00FF00},   {"maroon", 0x800000},
             {"navy", 0x000080},  {"olive", 0x808000},  {"orange", 0xFFA500}, {"purple", 0x800080},
             {"red", 0xFF0000},   {"silver", 0xC0C0C0}, {"teal", 0x008080},   {"white", 0xFFFFFF},
             {"yellow", 0xFFFF00}};

trb_color trb_rgba(uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha)
{
    return (trb_color){red, green, blue, alpha};
}

trb_color trb_rgb(uint8_t red, uint8_t green, uint8_t blue)
{
    return trb_rgba(red, green, blue, UINT8_MAX);
}

trb_color_text trb_color_to_hex(trb_color color)
{
    trb_color_text hex;
    (void)snprintf(hex.text, sizeof hex.text, "#%02X%02X%02X", color.red, color.green, color.blue);
    return hex;
}

static bool read_rgb(const char *text, unsigned long *rgb)
{
    text += strspn(text, " \t");
    const size_t length = strcspn(text, " \t\r\n");
    if (text[length + strspn(text + length, " \t\r\n")] != '\0') {
        return false;
    }
    if (*text == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == length - 1) {
        const unsigned long digits = strtoul(text + 1, NULL, 16);
        const bool brief = length == strlen("#RGB");
        *rgb =
            brief ? 0x11 * ((digits & 0xF00) << 8 | (digits & 0xF0) << 4 | (digits & 0xF)) : digits;
        return brief || length == strlen("#RRGGBB");
    }
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        if (strlen(NAMES[i].name) == length && strncasecmp(text, NAMES[i].name, length) == 0) {
            *rgb = NAMES[i].rgb;
            return true;
        }
    }
    return false;
}

trb_status trb_color_parse(const char *text, trb_color *color, trb_error *error)
{
    unsigned long rgb = 0;
    if (text == NULL || !read_rgb(text, &rgb)) {
        return trb_fail(error, TRB_ERR_ARGUMENT,
                        "\"%.40s\" is not a colour; write #RGB, #RRGGBB or a name such as red",
                        text != NULL ? text : "");
    }
    *color = trb_rgb((uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb);
    return TRB_OK;
}
