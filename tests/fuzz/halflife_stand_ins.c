/* Maps, as the rig reads them for ReHLDS. Whatever they name, nothing lands outside the mod. */
#include "fuzz/support/target.h"
#include "lab/halflife/stand_ins.h"

#include <glob.h>

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    rig_folder folder;
    tai_error error;
    MUST(rig_folder_make(&folder, NULL) == TAI_OK);
    MUST(rig_folder_write(&folder, "mod/maps/a.bsp", (const char *)bytes, size, NULL) == TAI_OK);
    const bool accepted = fuzz_accepted(hl_write_stand_ins(&folder, &error), &error);
    glob_t found;
    MUST(glob(rig_folder_path(&folder, "*").text, 0, NULL, &found) == 0 && found.gl_pathc == 1);
    globfree(&found);
    rig_folder_remove(&folder);
    return accepted;
}

void fuzz_make_seeds(void)
{
    typedef struct small_map {
        uint32_t version, lumps[3][2];
        uint32_t texture_count, texture_at;
        char texture[40];
        char entities[128];
    } small_map;
    static const small_map map = {
        .version = 30,
        .lumps = {{offsetof(small_map, entities), sizeof map.entities},
                  {0, 0},
                  {offsetof(small_map, texture_count), 8 + sizeof map.texture}},
        .texture_count = 1,
        .texture_at = 8,
        .texture = "wall",
        .entities = "{ \"wad\" \"\\valve\\a.wad;../b\" }\n{ \"model\" \"models\\c.mdl\" }\n"
                    "{ \"model\" \"..\\d.spr\" \"message\" \"e.wav\" }\n"};
    fuzz_seed(&map, sizeof map);
}
