/* Debug graphics, as the SVG that the game's GUI lays over the arena. It turns y up itself. */
#include "hosts/tankroyale/api/clamp.h"
#include "hosts/tankroyale/api/state.h"

#include <stdlib.h>
#include <string.h>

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
    add_color(&bot->drawing, "stroke", bot->pen.line);
    add_color(&bot->drawing, "fill", bot->pen.fill);
    add_attribute(&bot->drawing, "stroke-width", bot->pen.width);
    trb_text_add(&bot->drawing, "/>");
    keep_if_whole(&bot->drawing, start);
}

static void draw(trb_bot *bot, const char *tag, const char *const *names, const double *values)
{
    if (bot->state.debugging) {
        end_shape(bot, begin_shape(&bot->drawing, tag, names, values));
    }
}

void trb_set_pen(trb_bot *bot, trb_color line, trb_color fill, double width)
{
    bot->pen = (trb_pen){line, fill, fmax(width, 0)};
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
    trb_text *svg = &bot->drawing;
    if (!bot->state.debugging || xy == NULL || corners < 1) {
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

void trb_draw_text(trb_bot *bot, double x, double y, double size, const char *text)
{
    static const char *const NAMES[] = {"x", "y", "font-size", NULL};
    trb_text *svg = &bot->drawing;
    if (!bot->state.debugging || text == NULL) {
        return;
    }
    const size_t start = begin_shape(svg, "text", NAMES, (const double[]){x, y, fabs(size)});
    add_color(svg, "fill", bot->pen.line);
    trb_text_add(svg, " font-family=\"Arial\">");
    for (; *text != '\0' && !svg->cut; text++) {
        if (strchr("<>&", *text) != NULL) {
            trb_text_add(svg, "&#%d;", *text);
        } else {
            trb_text_add(svg, "%c", (unsigned char)*text < ' ' ? ' ' : *text);
        }
    }
    trb_text_add(svg, "</text>");
    keep_if_whole(svg, start);
}

void trb_drawing_close(trb_bot *bot)
{
    if (bot->drawing.length > 0) {
        trb_text_add(&bot->drawing, "%s", CLOSING);
    }
}
