#include "hosts/tankroyale/api/drawing.h"

#include "hosts/tankroyale/api/console.h"
#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <stdlib.h>
#include <string.h>

enum { DRAWING_BYTES = 256 << 10, FONT_SIZE = 64 };

typedef struct trb_pen {
    trb_color line, fill;
    double width;
} trb_pen;

struct trb_drawing {
    trb_text svg; /* there is always room to close it */
    trb_pen pen;
    char font[FONT_SIZE];
};

trb_drawing *trb_drawing_create(void)
{
    trb_drawing *drawing = malloc(sizeof *drawing);
    if (drawing != NULL) {
        *drawing =
            (trb_drawing){.svg.limit = DRAWING_BYTES,
                          .pen = {.line = trb_rgb(UINT8_MAX, UINT8_MAX, UINT8_MAX), .width = 1},
                          .font = "Arial"};
    }
    return drawing;
}

void trb_drawing_destroy(trb_drawing *drawing)
{
    if (drawing != NULL) {
        free(drawing->svg.bytes);
        free(drawing);
    }
}

static const char OPENING[] =
    "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 5000 5000\">";
static const char CLOSING[] = "</svg>";
static const double FARTHEST = 1e6;

/* Not %f, whose decimal point depends on the locale. */
static void add_number(trb_text *svg, double value)
{
    const long hundredths = lround(100 * trb_clamp(value, -FARTHEST, FARTHEST));
    trb_text_add(svg, "%s%ld.%02ld", hundredths < 0 ? "-" : "", labs(hundredths) / 100,
                 labs(hundredths) % 100);
}

static void add_attribute(trb_text *svg, const char *name, double value)
{
    trb_text_add(svg, " %s=\"", name);
    add_number(svg, value);
    trb_text_add(svg, "\"");
}

static void add_color(trb_text *svg, const char *name, trb_color color)
{
    const trb_color_text hex = trb_color_to_hex(color);
    trb_text_add(svg, " %s=\"%s\"", name, color.alpha > 0 ? hex.text : "none");
    if (color.alpha > 0 && color.alpha < UINT8_MAX) {
        trb_text_add(svg, " %s-opacity=\"0.%02d\"", name, 100 * color.alpha / UINT8_MAX);
    }
}

/* Returns where the shape starts. */
static size_t begin_shape(trb_text *svg, const char *tag, const char *const *names,
                          const double *values)
{
    const size_t start = svg->length;
    if (start == 0) {
        trb_text_add(svg, "%s", OPENING);
    }
    trb_text_add(svg, "<%s", tag);
    for (int i = 0; names[i] != NULL; i++) {
        add_attribute(svg, names[i], values[i]);
    }
    return start;
}

static void keep_if_whole(trb_text *svg, size_t start)
{
    if (svg->cut || !trb_text_reserve(svg, strlen(CLOSING))) {
        trb_text_trim(svg, start);
    }
}

static void end_shape(trb_bot *bot, size_t start)
{
    add_color(&bot->drawing->svg, "stroke", bot->drawing->pen.line);
    add_color(&bot->drawing->svg, "fill", bot->drawing->pen.fill);
    add_attribute(&bot->drawing->svg, "stroke-width", bot->drawing->pen.width);
    trb_text_add(&bot->drawing->svg, "/>");
    keep_if_whole(&bot->drawing->svg, start);
}

static void draw(trb_bot *bot, const char *tag, const char *const *names, const double *values)
{
    if (trb_get_state(bot)->debugging) {
        end_shape(bot, begin_shape(&bot->drawing->svg, tag, names, values));
    }
}

void trb_set_pen(trb_bot *bot, trb_color line, trb_color fill, double width)
{
    bot->drawing->pen = (trb_pen){line, fill, fmax(width, 0)};
}

void trb_draw_line(trb_bot *bot, double x1, double y1, double x2, double y2)
{
    static const char *const NAMES[] = {"x1", "y1", "x2", "y2", NULL};
    draw(bot, "line", NAMES, (const double[]){x1, y1, x2, y2});
}

void trb_draw_rectangle(trb_bot *bot, double x, double y, double width, double height)
{
    static const char *const NAMES[] = {"x", "y", "width", "height", NULL};
    draw(bot, "rect", NAMES,
         (const double[]){x + fmin(width, 0), y + fmin(height, 0), fabs(width), fabs(height)});
}

void trb_draw_circle(trb_bot *bot, double x, double y, double radius)
{
    static const char *const NAMES[] = {"cx", "cy", "r", NULL};
    draw(bot, "circle", NAMES, (const double[]){x, y, fabs(radius)});
}

void trb_draw_polygon(trb_bot *bot, const double *xy, int corners)
{
    static const char *const NAMES[] = {NULL};
    trb_text *svg = &bot->drawing->svg;
    if (!trb_get_state(bot)->debugging || xy == NULL || corners < 1) {
        return;
    }
    const size_t start = begin_shape(svg, "polygon", NAMES, xy);
    for (size_t i = 0; i < 2 * (size_t)corners && !svg->cut; i++) {
        trb_text_add(svg, "%s", i == 0 ? " points=\"" : " ");
        add_number(svg, xy[i]);
    }
    trb_text_add(svg, "\"");
    end_shape(bot, start);
}

static void add_escaped(trb_text *svg, const char *text)
{
    for (; *text != '\0' && !svg->cut; text++) {
        if (strchr("<>&\"", *text) != NULL) {
            trb_text_add(svg, "&#%d;", *text);
        } else {
            trb_text_add(svg, "%c", (unsigned char)*text < ' ' ? ' ' : *text);
        }
    }
}

void trb_draw_text(trb_bot *bot, double x, double y, double size, const char *text)
{
    static const char *const NAMES[] = {"x", "y", "font-size", NULL};
    trb_text *svg = &bot->drawing->svg;
    if (!trb_get_state(bot)->debugging || text == NULL) {
        return;
    }
    const size_t start = begin_shape(svg, "text", NAMES, (const double[]){x, y, fabs(size)});
    add_color(svg, "fill", bot->drawing->pen.line);
    trb_text_add(svg, " font-family=\"");
    add_escaped(svg, bot->drawing->font);
    trb_text_add(svg, "\">");
    add_escaped(svg, text);
    trb_text_add(svg, "</text>");
    keep_if_whole(svg, start);
}

trb_status trb_set_font(trb_bot *bot, const char *family)
{
    if (family == NULL || *family == '\0' || strlen(family) >= FONT_SIZE) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "a font's name has 1 to %d bytes", FONT_SIZE - 1);
    }
    memcpy(bot->drawing->font, family, strlen(family) + 1);
    return TRB_OK;
}

/* The closing tag lies past `length`, so the next shape overwrites it. */
const char *trb_get_drawing(trb_bot *bot)
{
    trb_text *svg = &bot->drawing->svg;
    if (svg->length == 0) {
        return "";
    }
    memcpy(svg->bytes + svg->length, CLOSING, sizeof CLOSING);
    return svg->bytes;
}

void trb_clear_drawing(trb_bot *bot)
{
    trb_text_trim(&bot->drawing->svg, 0);
}

bool trb_drawing_is_empty(const trb_drawing *drawing)
{
    return drawing->svg.length == 0;
}

bool trb_drawing_take(trb_drawing *drawing, cJSON *message)
{
    if (drawing->svg.length > 0) {
        trb_text_add(&drawing->svg, "%s", CLOSING);
    }
    return trb_wire_take_text(message, "debugGraphics", &drawing->svg);
}
