#include "lab/tankroyale/rig.h"

#include <criterion/criterion.h>
#include <string.h>

Test(view, a_round_goes_to_the_side_with_tanks_left_and_friendly_fire_is_told_apart)
{
    tr_view view = {
        .tank_count = 3,
        .tanks = {{.id = 1, .team_id = 3}, {.id = 2, .team_id = 3}, {.id = 3, .side = 1}}};
    cJSON *ended = cJSON_Parse("{\"results\":[{\"id\":3,\"isTeam\":true,\"totalScore\":70},"
                               "{\"id\":3,\"totalScore\":9}]}");
    cJSON *tick = cJSON_Parse(
        "{\"botStates\":[{\"id\":1,\"energy\":0},{\"id\":3,\"energy\":-2}],\"events\":["
        "{\"type\":\"BulletHitBotEvent\",\"victimId\":3,\"damage\":16,\"bullet\":{\"ownerId\":1}},"
        "{\"type\":\"BulletHitBotEvent\",\"victimId\":1,\"damage\":4,\"bullet\":{\"ownerId\":2}}]"
        "}");
    tr_view_take_tick(&view, tick);
    tr_view_end_round(&view, ended);
    cJSON_Delete(ended);
    cr_expect(view.sides[0].game_score == 70 && view.sides[1].game_score == 9);
    const tr_tally *ours = &view.sides[0];
    cr_expect(ours->wins == 1 && ours->survivors == 1 && ours->deaths == 1);
    cr_expect(ours->damage == 16 && ours->friendly_damage == 4);

    tr_view_take_tick(&view, NULL);
    tr_view_end_round(&view, NULL);
    cr_expect(view.draws == 1 && view.sides[1].wins == 0);
    cJSON_Delete(tick);
}

Test(view, warnings_are_kept_once_and_as_text)
{
    static tr_view view = {.tank_count = 3, .tanks = {{.id = 1}, {.id = 2}, {.id = 3, .side = 1}}};
    cJSON *tick = cJSON_Parse(
        "{\"botStates\":[{\"id\":1,\"stdErr\":\"teamai: warning: one\\nSkipped turn 4\\n\"},"
        "{\"id\":2,\"stdErr\":\"teamai: warning: one\\nteamai: warning: two\\u001b\"},"
        "{\"id\":3,\"stdErr\":\"warning: not ours\\n\"}]}");
    tr_view_take_tick(&view, tick);
    tr_view_take_tick(&view, tick);
    cr_assert_eq(view.warnings.count, 2);
    cr_expect_str_eq(view.warnings.texts[0], "one");
    cr_expect(strncmp(view.warnings.texts[1], "two", 3) == 0 &&
              !strchr(view.warnings.texts[1], '\033'));
    cJSON_Delete(tick);
}
