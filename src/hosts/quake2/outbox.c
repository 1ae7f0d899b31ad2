#include "hosts/quake2/outbox.h"

#include <string.h>

void q2_outbox_add(q2_outbox *outbox, q2_part part)
{
    const size_t size = part.kind == Q2_PART_STRING ? strlen(part.text) + 1 : 0;
    if (outbox->count == Q2_OUTBOX_PARTS || size > Q2_OUTBOX_TEXT - outbox->text_used) {
        outbox->overflowed = true;
        return;
    }
    if (size > 0) {
        part.text = memcpy(outbox->text + outbox->text_used, part.text, size);
        outbox->text_used += size;
    }
    outbox->parts[outbox->count++] = part;
}

static void write_part(const q2_engine *engine, const q2_part *part)
{
    switch (part->kind) {
    case Q2_PART_CHAR:
        engine->write_char(part->whole);
        break;
    case Q2_PART_BYTE:
        engine->write_byte(part->whole);
        break;
    case Q2_PART_SHORT:
        engine->write_short(part->whole);
        break;
    case Q2_PART_LONG:
        engine->write_long(part->whole);
        break;
    case Q2_PART_FLOAT:
        engine->write_float(part->real);
        break;
    case Q2_PART_STRING:
        engine->write_string(part->text);
        break;
    case Q2_PART_POSITION:
        engine->write_position(&part->vector);
        break;
    case Q2_PART_DIRECTION:
        engine->write_direction(&part->vector);
        break;
    case Q2_PART_NO_DIRECTION:
        engine->write_direction(NULL);
        break;
    case Q2_PART_ANGLE:
        engine->write_angle(part->real);
        break;
    }
}

void q2_outbox_forward(q2_outbox *outbox, const q2_engine *engine)
{
    for (int i = 0; i < outbox->count && !outbox->overflowed; i++) {
        write_part(engine, &outbox->parts[i]);
    }
    q2_outbox_discard(outbox);
}

void q2_outbox_discard(q2_outbox *outbox)
{
    outbox->count = 0;
    outbox->text_used = 0;
    outbox->overflowed = false;
}

bool q2_outbox_holds(const q2_outbox *outbox, int type, int count)
{
    return outbox->count == count && outbox->parts[0].kind == Q2_PART_BYTE &&
           outbox->parts[0].whole == type;
}
