#include "shooter/map_file.h"

#include "base/text.h"
#include "teamai/recall.h"

#include <string.h>

/* A map's name can come from a stranger's server, so it must not lead out of the folder. */
tai_map_file tai_map_file_of(const tai_world *world)
{
    const char *map = "";
    const char *mode = "";
    tai_map_file name = {""};
    tai_world_recall_map(world, &map, &mode);
    for (; *map != '\0'; map++) {
        const char letter = (char)(*map >= 'A' && *map <= 'Z' ? *map - 'A' + 'a' : *map);
        tai_text_append(name.text, TAI_TEXT_SIZE, "%c",
                        strchr("abcdefghijklmnopqrstuvwxyz0123456789-", letter) ? letter : '_');
    }
    tai_text_append(name.text, sizeof name.text, ".ini");
    return name;
}
