#include "modes/doctrines.h"

#include "base/geometry.h"
#include "base/text.h"

enum { SMALL_TEAM = 4, LARGE_TEAM = 8 };

static const char *const MODES[] = {"assault", "bomb", "br", "ctf", "dom", "tdm"};

enum { MODE_COUNT = sizeof MODES / sizeof *MODES, COLUMNS = 1 + 2 * MODE_COUNT };

/* In hundredths. The first column is set by hand, and serves every other mode. Each of the modes
 * above then has one for a small team and one for a large, which scripts/tune-doctrine writes. */
#define ROW(name, least, most) uint16_t name[COLUMNS];
/* clang-format off */
static const struct { TAI_DOCTRINE_LIST(ROW) } TABLE = {
    /*                       other  assault    bomb       br        ctf       dom       tdm */
    .patience_s           = { 200,   0,   0, 241, 241, 238, 238,  76,  76,  49,  49, 101, 101},
    .stage_s              = { 500,1921,1921, 728, 728, 768, 768, 676, 676,1118,1118, 743, 743},
    .commit_s             = { 250, 547, 547,  92,  92, 181, 181, 352, 352, 287, 287,   0,   0},
    .engage_odds          = { 350, 500, 500, 500, 500, 454, 454, 420, 420, 217, 217,  27,  27},
    .clear_odds           = { 300, 500, 500, 268, 268, 433, 433, 347, 347, 500, 500,  40,  40},
    .retreat_odds         = {  60,  13,  13,  53,  53, 105, 105,  45,  45, 200, 200,   3,   3},
    .directness           = { 400,2000,2000, 472, 472, 202, 202, 103, 103, 172, 172, 696, 696},
    .caution              = { 100,  66,  66, 558, 558, 116, 116,  16,  16, 124, 124,   0,   0},
    .squad_share          = {  80, 100, 100,  91,  91, 100, 100,  14,  14,  44,  44,  45,  45},
    .vanguard_at          = {  60,  60,  60,  60,  60,  60,  60,  60,  60,  60,  60,  60,  60},
    .carrier_directness   = { 300,   0,   0, 212, 212,  85,  85, 301, 301, 578, 578,   0,   0},
    .carrier_caution      = { 200, 108, 108, 430, 430, 111, 111, 601, 601, 171, 171, 531, 531},
    .escort_s             = {1000,1601,1601, 259, 259,1256,1256, 775, 775,2000,2000,1254,1254},
    .lurk_s               = { 150,  36,  36, 108, 108, 215, 215, 223, 223,  12,  12,  65,  65},
    .ambush_s             = { 150, 951, 951, 432, 432, 116, 116, 195, 195, 103, 103,1185,1185},
    .fetchers             = { 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150},
    .break_s              = { 200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200},
    .ring_s               = {  30,  30,  30,  30,  30,  30,  30,  30,  30,  30,  30,  30,  30},
    .sally_odds           = { 150, 500, 500, 118, 118,  59,  59,  93,  93, 153, 153, 378, 378},
    .sally_s              = { 200,   0,   0, 507, 507, 480, 480,  72,  72, 895, 895, 234, 234},
    .hunt_s               = { 400, 410, 410, 388, 388, 287, 287, 913, 913, 838, 838, 733, 733},
    .leash_s              = {1000,1594,1594, 651, 651, 559, 559,1126,1126, 441, 441,1290,1290},
    .guard_worth          = {  80, 240, 240,  11,  11,  12,  12, 220, 220, 149, 149,  11,  11},
    .guard_carrying_worth = { 150, 400, 400, 135, 135,  73,  73, 138, 138, 363, 363,  50,  50},
    .recover_worth        = { 170, 600, 600, 223, 223, 273, 273, 477, 477, 111, 111, 217, 217},
    .escort_worth         = { 200, 319, 319, 174, 174, 292, 292, 142, 142,   4,   4,  79,  79},
    .lead_caution         = { 150, 318, 318, 264, 264, 120, 120, 241, 241,  68,  68, 330, 330},
    .urgency              = {  40,  38,  38,  18,  18,  38,  38,  38,  38,  56,  56,  17,  17},
    .sweep_worth          = {  80,  37,  37,  15,  15, 141, 141, 173, 173, 218, 218,  91,  91},
    .alarm_s              = { 320, 265, 265,1000,1000, 343, 343, 311, 311, 205, 205, 197, 197},
    .attack_share         = {  15,  22,  22,  40,  40,   5,   5,   2,   2,  50,  50,   0,   0},
    .defence_share        = {  20,   1,   1,  40,  40,  13,  13,  63,  63,  20,  20,  64,  64},
    .habit                = {  20,  39,  39, 173, 173,  26,  26,  66,  66,   4,   4,  90,  90},
    .guard_reach_s        = {1400,2286,2286,1710,1710,2105,2105, 429, 429,2197,2197,2382,2382},
    .attack_reach_s       = {1000, 112, 112, 284, 284, 872, 872, 540, 540, 188, 188, 835, 835},
    .massing              = {  15,   1,   1, 210, 210,  29,  29,   6,   6,  62,  62,   0,   0},
    .switch_cost          = {   8,   1,   1,  19,  19,   4,   4,   4,   4,  15,  15,  39,  39},
};
/* clang-format on */
#undef ROW

static float blend(const uint16_t *row, int mode, float largeness)
{
    if (mode == MODE_COUNT) {
        return (float)row[0] / 100.0F;
    }
    const float small = row[1 + 2 * mode];
    const float large = row[2 + 2 * mode];
    return (small + (large - small) * largeness) / 100.0F;
}

tai_doctrine tai_doctrine_for(const char *mode, int team_size)
{
    int index = 0;
    while (index < MODE_COUNT && !tai_text_equal(mode, MODES[index])) {
        index++;
    }
    const float largeness =
        tai_clamp((float)(team_size - SMALL_TEAM) / (LARGE_TEAM - SMALL_TEAM), 0.0F, 1.0F);
#define FIELD(name, least, most) .name = blend(TABLE.name, index, largeness),
    return (tai_doctrine){TAI_DOCTRINE_LIST(FIELD)};
#undef FIELD
}
