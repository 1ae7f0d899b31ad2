/* Between directions and views. libm's trigonometry differs between platforms, so these sum the
 * series themselves, in doubles, to well under a float's last bit. */
#include "teamai/shooter.h"

static const double DEGREE = 3.14159265358979323846 / 180.0;

enum { SERIES_TERMS = 8 };

static double sine(double degrees)
{
    const double turn = degrees - 360.0 * floor((degrees + 90.0) / 360.0); /* -90 to 270 */
    const double x = (turn > 90.0 ? 180.0 - turn : turn) * DEGREE;
    double sum = 1.0;
    for (int term = SERIES_TERMS; term > 0; term--) {
        sum = 1.0 - sum * x * x / (2 * term * (2 * term + 1));
    }
    return x * sum;
}

/* For a slope from -1 to 1. The angle is halved twice, so that the series settles quickly. */
static double degrees_of_slope(double slope)
{
    const double half = slope / (1.0 + sqrt(1.0 + slope * slope));
    const double x = half / (1.0 + sqrt(1.0 + half * half));
    double sum = 0.0;
    for (int term = SERIES_TERMS; term >= 0; term--) {
        sum = 1.0 / (2 * term + 1) - sum * x * x;
    }
    return 4.0 * x * sum / DEGREE;
}

/* As atan2, in degrees. */
static float degrees_toward(double y, double x)
{
    if (fabs(y) > fabs(x)) {
        return (float)(copysign(90.0, y) - degrees_of_slope(x / y));
    }
    return x == 0.0 ? 0.0F
                    : (float)(degrees_of_slope(y / x) + (x < 0.0 ? copysign(180.0, y) : 0.0));
}

static double finite_part(float number)
{
    return isfinite(number) ? (double)number : 0.0;
}

tai_view tai_view_along(tai_vec3 direction)
{
    const double x = finite_part(direction.x);
    const double y = finite_part(direction.y);
    return (tai_view){.pitch = degrees_toward(-finite_part(direction.z), sqrt(x * x + y * y)),
                      .yaw = degrees_toward(y, x)};
}

tai_vec3 tai_view_direction(tai_view view)
{
    const double pitch = fmod(finite_part(view.pitch), 360.0);
    const double yaw = fmod(finite_part(view.yaw), 360.0);
    const double level = sine(pitch + 90.0);
    return tai_vec((float)(level * sine(yaw + 90.0)), (float)(level * sine(yaw)),
                   (float)-sine(pitch));
}
