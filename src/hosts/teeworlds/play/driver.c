#include "hosts/teeworlds/play/driver.h"

enum { AIM_LENGTH = 512 };

tai_status tw_driver_prepare(tw_driver *driver, tw_terrain *terrain, tai_random *random,
                             tai_error *error)
{
    if (driver->pilot == NULL) {
        driver->pilot = tw_pilot_create(terrain, tai_random_bits(random));
    }
    return driver->pilot != NULL ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
}

/* The server takes any change of the aim vector for activity, so its length changes every second
 * and a bot that holds still is not kicked. */
static tw_input aimed_input(tw_vec direction, int32_t tick)
{
    const int length = AIM_LENGTH * (1 + tick / TW_TICKS_PER_SECOND % 2);
    const tw_vec aim =
        tw_scale(tw_length(direction) > 0 ? direction : (tw_vec){1, 0}, (float)length);
    return (tw_input){.aim_x = (int32_t)lroundf(aim.x), .aim_y = (int32_t)lroundf(aim.y)};
}

/* A shot leaves when its input arrives, along that input's aim, while the hook uses the aim of
 * the input for its tick. So the trigger is tapped, never held, and only where the aim is free. */
void tw_driver_drive(tw_driver *driver, const tw_drive *drive, tw_inputs *inputs)
{
    const int32_t first = inputs->first_tick;
    const int count = inputs->count;
    if (count == 0) {
        return;
    }
    tw_step steps[TW_PILOT_MAX_STEPS];
    tw_pilot_steer(driver->pilot, &drive->scene, &drive->goal, first, steps, count);

    const tw_attack *attack = &drive->attack;
    bool fire =
        attack->fire && attack->weapon == driver->asked_for &&
        ((int)attack->weapon != drive->own->weapon || tw_can_fire(&driver->arsenal, drive->own));
    driver->asked_for = attack->weapon;
    driver->fire_count += driver->fire_count % 2;
    for (int i = 0; i < count; i++) {
        const tw_controls *controls = &steps[i].controls;
        tw_input input = aimed_input(attack->aim, first);
        if (steps[i].needs_aim) {
            input.aim_x = controls->aim_x;
            input.aim_y = controls->aim_y;
        } else if (fire) {
            driver->fire_count += 2;
            fire = false;
        }
        input.direction = (int)controls->direction;
        input.jump = controls->jump;
        input.hook = controls->hook;
        input.fire_count = driver->fire_count;
        input.weapon = attack->weapon;
        inputs->list[i] = input;
    }
}

void tw_driver_rest(tw_driver *driver, bool respawn, tw_inputs *inputs)
{
    if ((driver->fire_count % 2 == 1) != respawn) {
        driver->fire_count++;
    }
    tw_input input = aimed_input((tw_vec){0, 0}, inputs->first_tick);
    input.fire_count = driver->fire_count;
    input.weapon = driver->asked_for = TW_GUN;
    for (int i = 0; i < inputs->count; i++) {
        inputs->list[i] = input;
    }
}

void tw_driver_reset(tw_driver *driver)
{
    tw_pilot_destroy(driver->pilot);
    *driver = (tw_driver){0};
}
