/* Layouts are those of ReHLDS's studio.h, spritegn.h, wad.h and bspfile.h. Only what a server reads
 * has a name. */
#include "lab/halflife/stand_ins.h"

#include "common/files.h"

#include <ctype.h>
#include <glob.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 28, LONGEST_NAME = 128 };

typedef struct bytes {
    const char *start;
    size_t length;
} bytes;

/* Models, sprites, events and sounds */

typedef struct studio_model {
    char magic[4];
    int32_t version;
    char name[64];
    int32_t length, unused1[16];
    struct studio_list {
        int32_t count, at;
    } bones, controllers, hit_boxes, sequences, groups, textures;
    int32_t pixels_at, unused2[13];

    struct {
        char name[32];
        int32_t parent, flags, controllers[6];
        float rest[6], scale[6];
    } bone;
    struct {
        int32_t bone, group;
        tai_vec3 low, high;
    } hit_box;
    struct {
        char name[32];
        float frame_rate;
        int32_t unused1[5], frame_count, unused2[9];
        tai_vec3 low, high;
        int32_t blend_count, motion_at, unused3[12];
    } sequence;
    char group[104];
    uint16_t motion[6]; /* none, on any axis */
} studio_model;

_Static_assert(offsetof(studio_model, bone) == 244 && sizeof(studio_model) == 680, "studio.h");

/* It stands still, and is one hit box of a standing player's size, in no hit group. */
static const studio_model MODEL = {
    .magic = {'I', 'D', 'S', 'T'},
    .version = 10,
    .length = sizeof(studio_model),
    .bones = {1, offsetof(studio_model, bone)},
    .hit_boxes = {1, offsetof(studio_model, hit_box)},
    .sequences = {1, offsetof(studio_model, sequence)},
    .groups = {1, offsetof(studio_model, group)},
    .textures = {0, sizeof(studio_model)}, /* at 0, they would be in another file */
    .pixels_at = sizeof(studio_model),
    .bone = {.parent = -1, .controllers = {-1, -1, -1, -1, -1, -1}},
    .hit_box = {.low = {-16, -16, -36}, .high = {16, 16, 36}},
    .sequence = {.frame_rate = 30,
                 .frame_count = 2,
                 /* The engine tries no bullet that passes outside these. */
                 .low = {-1000, -1000, -1000},
                 .high = {1000, 1000, 1000},
                 .blend_count = 1,
                 .motion_at = offsetof(studio_model, motion)}};

typedef struct sprite {
    char magic[4];
    int32_t version, unused1[5], frame_count, unused2[2];
    char palette_and_frame[24]; /* no colours, and no pixels */
} sprite;

static const sprite SPRITE = {.magic = {'I', 'D', 'S', 'P'}, .version = 2, .frame_count = 1};

typedef struct kind {
    const char *ending;
    const char *root;  /* in which the engine looks a name up */
    const char *usual; /* how a mod's names start */
    bytes content;
} kind;

/* The engine runs without sounds, but at every map it searches many folders for each. */
static const kind KINDS[] = {{".mdl", "", "models/", {(const char *)&MODEL, sizeof MODEL}},
                             {".spr", "", "sprites/", {(const char *)&SPRITE, sizeof SPRITE}},
                             {".sc", "", "events/", {"\n", 1}},
                             {".wav", "sound/", "", {"\n", 1}}};

static tai_status write_if_missing(const rig_folder *folder, const char *root, const char *name,
                                   bytes content, tai_error *error)
{
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "mod/%s%s", root, name);
    for (char *slash = path.text; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    const bool leads_out = strstr(path.text, "../") != NULL;
    return leads_out || access(rig_folder_path(folder, path.text).text, F_OK) == 0
               ? TAI_OK
               : rig_folder_write(folder, path.text, content.start, content.length, error);
}

/* In a library's code, stray printable bytes may come before a name. */
static tai_status write_for_name(const rig_folder *folder, const char *name, bool is_code,
                                 tai_error *error)
{
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending != NULL && i < sizeof KINDS / sizeof *KINDS; i++) {
        if (strcasecmp(ending, KINDS[i].ending) == 0) {
            const char *start = is_code ? strstr(name, KINDS[i].usual) : NULL;
            return write_if_missing(folder, KINDS[i].root, start != NULL ? start : name,
                                    KINDS[i].content, error);
        }
    }
    return TAI_OK;
}

/* A name is a run of printable characters, such as a C string or an entity's quoted value. */
static tai_status write_named_in(const rig_folder *folder, bytes text, bool is_code,
                                 tai_error *error)
{
    tai_status status = TAI_OK;
    size_t first = 0;
    for (size_t end = 0; end < text.length && status == TAI_OK; end++) {
        if (isprint((unsigned char)text.start[end]) && text.start[end] != '"') {
            continue;
        }
        if (end > first && end - first <= LONGEST_NAME) {
            char name[LONGEST_NAME + 1];
            memcpy(name, text.start + first, end - first);
            name[end - first] = '\0';
            status = write_for_name(folder, name, is_code, error);
        }
        first = end + 1;
    }
    return status;
}

/* WADs. Each holds a blank for every texture that any of the maps leaves to its WADs. */

enum { TEXTURE_NAME_SIZE = 16, TEXTURE_SIDE = 16, TEXTURE_KIND = 'C' };

typedef struct texture_header {
    char name[TEXTURE_NAME_SIZE];
    uint32_t width, height;
    uint32_t pixels_at[4]; /* for each level of detail; 0 in a map that lacks them */
} texture_header;

typedef struct wad_header {
    char magic[4];
    uint32_t count, entries_at;
} wad_header;

typedef struct wad_entry {
    uint32_t at, stored_size, size, kind;
    char name[TEXTURE_NAME_SIZE];
} wad_entry;

typedef struct blank_texture {
    texture_header header;
    char pixels_and_palette[344];
} blank_texture;

/* `names` holds TEXTURE_NAME_SIZE bytes for each texture. */
static void put_wad(FILE *out, bytes names)
{
    const uint32_t count = (uint32_t)(names.length / TEXTURE_NAME_SIZE);
    const uint32_t size = sizeof(blank_texture);
    const uint32_t first_at = sizeof(wad_header);
    const wad_header header = {{'W', 'A', 'D', '3'}, count, first_at + count * size};
    (void)fwrite(&header, sizeof header, 1, out);
    for (size_t i = 0; i < count; i++) {
        blank_texture blank = {.header = {"", TEXTURE_SIDE, TEXTURE_SIDE, {40, 296, 360, 376}}};
        memcpy(blank.header.name, names.start + i * TEXTURE_NAME_SIZE, TEXTURE_NAME_SIZE);
        (void)fwrite(&blank, sizeof blank, 1, out);
    }
    for (size_t i = 0; i < count; i++) {
        wad_entry entry = {first_at + (uint32_t)i * size, size, size, TEXTURE_KIND, ""};
        memcpy(entry.name, names.start + i * TEXTURE_NAME_SIZE, TEXTURE_NAME_SIZE);
        (void)fwrite(&entry, sizeof entry, 1, out);
    }
}

/* `paths` is as in a map's key `wad`, and is cut up. The engine ignores their folders. */
static tai_status write_wads(const rig_folder *folder, char *paths, bytes textures,
                             tai_error *error)
{
    char *wad = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&wad, &length);
    if (out == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    put_wad(out, textures);
    tai_status status =
        fclose(out) == 0 ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    char *rest = NULL;
    for (char *path = strtok_r(paths, ";", &rest); path != NULL && status == TAI_OK;
         path = strtok_r(NULL, ";", &rest)) {
        for (char *slash; (slash = strpbrk(path, "/\\")) != NULL;) {
            path = slash + 1;
        }
        const char *dot = strrchr(path, '.');
        char name[LONGEST_NAME + 1];
        (void)snprintf(name, sizeof name, "%.*s.wad", dot ? (int)(dot - path) : LONGEST_NAME - 4,
                       path);
        status = write_if_missing(folder, "", name, (bytes){wad, length}, error);
    }
    free(wad);
    return status;
}

/* Maps */

enum { ENTITIES_LUMP = 0, TEXTURES_LUMP = 2 };

/* What the maps so far need of WADs, as write_wads takes it. */
typedef struct wad_needs {
    FILE *paths, *textures;
} wad_needs;

/* False if that lies outside `from`. */
static bool copy_out(bytes from, uint64_t at, void *to, size_t size)
{
    const bool inside = at + size <= from.length;
    if (inside) {
        memcpy(to, from.start + at, size);
    }
    return inside;
}

/* Empty if the map is cut short, which the engine will report. */
static bytes lump_of(bytes map, size_t lump)
{
    uint32_t span[2];
    return copy_out(map, sizeof(uint32_t) + lump * sizeof span, span, sizeof span) &&
                   (uint64_t)span[0] + span[1] <= map.length
               ? (bytes){map.start + span[0], span[1]}
               : (bytes){"", 0};
}

/* The lump starts with a count, and each texture's offset. */
static void note_textures(bytes lump, FILE *names)
{
    uint32_t count = 0;
    uint32_t at = 0;
    (void)copy_out(lump, 0, &count, sizeof count);
    for (uint64_t i = 1; i <= count && copy_out(lump, i * sizeof at, &at, sizeof at); i++) {
        texture_header texture;
        if (copy_out(lump, at, &texture, sizeof texture) && texture.pixels_at[0] == 0) {
            (void)fwrite(texture.name, sizeof texture.name, 1, names);
        }
    }
}

/* A NUL follows the map that holds `entities`. */
static void note_wads(bytes entities, FILE *paths)
{
    static const char key[] = "\"wad\"";
    const char *found = strstr(entities.start, key);
    const char *quote = found != NULL ? strchr(found + strlen(key), '"') : NULL;
    if (quote != NULL) {
        (void)fprintf(paths, "%.*s;", (int)strcspn(quote + 1, "\""), quote + 1);
    }
}

/* `path` ends in .so, .bsp or .ent. */
static tai_status write_for_file(const rig_folder *folder, const char *path, const wad_needs *needs,
                                 tai_error *error)
{
    char *content = NULL;
    size_t length = 0;
    tai_status status = read_file(path, LARGEST_FILE, &content, &length, error);
    if (status != TAI_OK) {
        return status;
    }
    bytes text = {content, length};
    const char *ending = strrchr(path, '.');
    if (strcmp(ending, ".bsp") == 0) {
        note_textures(lump_of(text, TEXTURES_LUMP), needs->textures);
        text = lump_of(text, ENTITIES_LUMP);
        note_wads(text, needs->paths);
    }
    status = write_named_in(folder, text, strcmp(ending, ".so") == 0, error);
    free(content);
    return status;
}

static tai_status write_for_files(const rig_folder *folder, const wad_needs *needs,
                                  tai_error *error)
{
    static const char *const patterns[] = {"mod/maps/*.bsp", "mod/maps/*.ent", "mod/dlls/*.so",
                                           "mod/addons/*/bin/*.so"};
    glob_t found = {0};
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        (void)glob(rig_folder_path(folder, patterns[i]).text, i > 0 ? GLOB_APPEND : 0, NULL,
                   &found);
    }
    tai_status status = TAI_OK;
    for (size_t i = 0; i < found.gl_pathc && status == TAI_OK; i++) {
        status = write_for_file(folder, found.gl_pathv[i], needs, error);
    }
    globfree(&found);
    return status;
}

tai_status hl_write_stand_ins(const rig_folder *folder, tai_error *error)
{
    char *paths = NULL;
    char *textures = NULL;
    size_t paths_length = 0;
    size_t textures_length = 0;
    const wad_needs needs = {open_memstream(&paths, &paths_length),
                             open_memstream(&textures, &textures_length)};
    tai_status status = needs.paths != NULL && needs.textures != NULL
                            ? write_for_files(folder, &needs, error)
                            : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    if (needs.paths != NULL) {
        (void)fclose(needs.paths);
    }
    if (needs.textures != NULL) {
        (void)fclose(needs.textures);
    }
    char engines_own[] = "gfx.wad;fonts.wad;decals.wad";
    status = status == TAI_OK ? write_wads(folder, engines_own, (bytes){"", 0}, error) : status;
    if (status == TAI_OK) {
        status = write_wads(folder, paths, (bytes){textures, textures_length}, error);
    }
    free(paths);
    free(textures);
    return status;
}
