#include "bot/traits.h"

#include "base/geometry.h"

tai_traits tai_traits_of(int skill, const tai_personality *personality)
{
    static const float half_view_degrees[TAI_MAX_SKILL + 1] = {45, 45, 56, 68, 79, 90, 102, 102};
    const float level = (float)skill;
    const float quickness = tai_clamp(level + personality->reaction, -2.0F, 10.0F);
    const float accuracy = tai_clamp(level + personality->accuracy, -2.0F, 9.0F);
    return (tai_traits){
        .skill = skill,
        .personality = *personality,
        .speed = tai_min(0.6F + 0.1F * level, 1.0F),
        .view_cosine = tai_cosine(half_view_degrees[skill] * TAI_DEGREE),
        .turn_rate = (240.0F + 60.0F * quickness) * TAI_DEGREE,
        .aim_error = (12.0F - 1.25F * accuracy) * TAI_DEGREE,
        .strafe_chance = tai_clamp(0.3F + 0.12F * (level + personality->strafing), 0.0F, 1.0F),
        .tactics = level + personality->tactics,
        .reaction_ms = (tai_time)(550.0F - 50.0F * quickness),
        .decision_ms = (tai_time)(1200.0F - 90.0F * quickness),
        .dodges = skill >= 3,
        .leads = skill >= 4,
    };
}
