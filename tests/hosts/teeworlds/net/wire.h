/* Builds what a server might send. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_NET_WIRE_H
#define TAI_TESTS_HOSTS_TEEWORLDS_NET_WIRE_H

#include "hosts/teeworlds/net/packet.h"

static inline tw_writer pack_ints(const int32_t *values, size_t count)
{
    tw_writer writer = {0};
    for (size_t i = 0; i < count; i++) {
        tw_write_int(&writer, values[i]);
    }
    return writer;
}

#define PACKED(...)                                                                                \
    pack_ints((const int32_t[]){__VA_ARGS__},                                                      \
              sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

static inline tw_reader reading(const tw_writer *writer)
{
    return tw_reader_of(writer->bytes, writer->size);
}

#endif
