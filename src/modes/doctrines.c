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
    .patience_s           = { 200,   9,   0, 181, 196, 200, 200,  33,  13,  31,  11, 200, 200},
    .stage_s              = { 500, 500, 500, 313, 113, 500, 500, 500, 500, 500, 500, 500, 500},
    .commit_s             = { 250, 250, 250, 117, 162, 250, 250, 406, 526, 506, 504, 250, 250},
    .engage_odds          = { 350, 471, 500, 361, 500, 350, 350, 350, 350, 167, 128, 350, 350},
    .clear_odds           = { 300, 500, 500, 213, 284, 300, 300, 300, 300, 500, 500, 300, 300},
    .retreat_odds         = {  60,  60,  60,  26,  11,  60,  60,  60,  60, 128,  71,   0,   7},
    .directness           = { 400,1694,1513,1053,1259, 400, 400,  51,  55, 698, 709, 400, 400},
    .caution              = { 100, 100, 100, 488, 407, 100, 100, 324, 477, 100, 100, 100, 100},
    .squad_share          = {  80,  72,  58, 100,  90,  92,  88,  22,  21,  73,  76,  75,  51},
    .vanguard_at          = {  60,  56,  28,  60,  60,  60,  60,  60,  60,  60,  60,  60,  60},
    .carrier_directness   = { 300, 300, 300, 300, 300,  27,  59,   0,   0, 300, 300, 300, 300},
    .carrier_caution      = { 200, 200, 200, 200, 200, 104, 140, 634,1000, 200, 200, 200, 200},
    .escort_s             = {1000,1000,1000,1000,1000,1000,1000, 356, 425,1000,1000,1000,1000},
    .lurk_s               = { 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150},
    .ambush_s             = { 150, 150, 150, 150, 150, 150, 150, 303, 189, 150, 150, 150, 150},
    .fetchers             = { 150, 150, 150, 150, 150, 184, 194, 150, 150, 150, 150, 150, 150},
    .break_s              = { 200, 200, 200, 200, 200, 199, 330, 200, 200, 200, 200, 200, 200},
    .ring_s               = {  30,  44,  51,  47,  46,  22,  14,  17,  34,  10,   8,  30,  30},
    .sally_odds           = { 150, 236, 265,  84,  56,  28,  37, 150, 150, 171, 162, 384, 330},
    .sally_s              = { 200,  38,  28, 217,  87,1000,1000, 509, 934, 620, 623, 200, 200},
    .hunt_s               = { 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 956,1152},
    .leash_s              = {1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1000,1312,1284},
    .guard_worth          = {  80,  80,  80,  80,  80,   6,   5,  47,  39, 181, 187,  80,  80},
    .guard_carrying_worth = { 150, 150, 150, 150, 150,  36,   6,  92, 101, 150, 150, 150, 150},
    .recover_worth        = { 170, 170, 170, 170, 170, 170, 170, 548, 362, 170, 170, 170, 170},
    .escort_worth         = { 200, 200, 200, 200, 200, 351, 386, 149, 246, 200, 200, 200, 200},
    .lead_caution         = { 150, 150, 150, 150, 150,  91,  83, 354, 368, 220, 230, 150, 150},
    .urgency              = {  40,  66, 102,   8,  11,  37,  36,  92,  83, 100, 117,  40,  40},
    .sweep_worth          = {  80,  80,  80,  23,  34,  63,  67,  80,  80, 274, 193,  80,  80},
    .alarm_s              = { 320, 277, 384,1000,1000, 246, 163, 320, 320,   0,   0, 320, 320},
    .attack_share         = {  15,  33,  32,  72, 100,   3,   0,   0,   0,  54,  47,  15,  15},
    .defence_share        = {  20,   9,   6,  54,  57,  42,  56,  81,  81,  35,  31,  20,  20},
    .habit                = {  20,  20,  20, 162, 147,  20,  20,  87, 102,  20,  20,  20,  20},
    .guard_reach_s        = {1400,1064, 824,1222,1364,2098,1926, 653, 678,2637,1757,1400,1400},
    .attack_reach_s       = {1000, 452, 360, 271, 399, 666, 849,1241,1834, 301, 279,1000,1000},
    .massing              = {  15,   0,   1, 207, 273,  15,  15,   0,   1, 109, 174,  15,  15},
    .switch_cost          = {   8,   1,   1,  10,  13,  15,  14,  10,   8,  17,  23,   8,   8},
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
