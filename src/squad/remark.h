/* What a bot may want to say unprompted, most urgent first. */
#ifndef TAI_SQUAD_REMARK_H
#define TAI_SQUAD_REMARK_H

/* The remark, its words, and the seconds before a team repeats it. */
#define TAI_REMARK_LIST(X)                                                                         \
    X(TAI_REMARK_NEED_BACKUP, "Need backup!", 25)                                                  \
    X(TAI_REMARK_NEED_OUR_FLAG, "Get our flag back!", 25)                                          \
    X(TAI_REMARK_CARRIER_HERE, "Enemy carrier here!", 10)                                          \
    X(TAI_REMARK_GOT_OUR_FLAG, "I'll get our flag.", 20)                                           \
    X(TAI_REMARK_INCOMING, "Incoming!", 15)                                                        \
    X(TAI_REMARK_FRIENDLY_FIRE, "Same team!", 5)                                                   \
    X(TAI_REMARK_MAN_DOWN, "Man down!", 10)                                                        \
    X(TAI_REMARK_INJURED, "I'm hurt.", 15)                                                         \
    X(TAI_REMARK_GOT_YOUR_BACK, "Got your back.", 10)                                              \
    X(TAI_REMARK_IN_POSITION, "In position.", 10)

#define TAI_REMARK_ENUMERATOR(name, words, gap_s) name,
typedef enum tai_remark { TAI_REMARK_LIST(TAI_REMARK_ENUMERATOR) TAI_REMARK_COUNT } tai_remark;
#undef TAI_REMARK_ENUMERATOR

#endif
