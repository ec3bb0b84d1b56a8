#include "base/vec.h"

#define RADIANS_PER_DEGREE 0.017453292519943295f

vec2 scape_direction(float degrees)
{
    /* Reducing in degrees keeps right angles exact. The Taylor terms left out are below 1e-7. */
    int64_t quarters = (int64_t)(degrees * (1.0f / 90) + (degrees < 0 ? -0.5f : 0.5f));
    float x = snap_tiny(degrees - (float)quarters * 90) * RADIANS_PER_DEGREE;
    float x2 = x * x;
    float sine =
        x * (1 - x2 * (1.0f / 6 - x2 * (1.0f / 120 - x2 * (1.0f / 5040 - x2 * (1.0f / 362880)))));
    float cosine = 1 - x2 * (0.5f - x2 * (1.0f / 24 - x2 * (1.0f / 720 - x2 * (1.0f / 40320))));
    const float turns[] = {cosine, sine, -cosine, 0 - sine};
    return (vec2){turns[-quarters & 3], turns[(1 - quarters) & 3]};
}

/* For slopes from 0 to 1. Halving the angle twice leaves a series that converges at once. */
static float arctangent_degrees(float slope)
{
    for (int halving = 0; halving < 2; halving++) slope /= 1 + sqrtf(1 + slope * slope);
    float s2 = slope * slope;
    float radians = slope * (1 - s2 * (1.0f / 3 - s2 * (1.0f / 5 - s2 / 7)));
    return 4 * radians / RADIANS_PER_DEGREE;
}

float scape_degrees(vec2 v)
{
    float x = abs_real(v.x);
    float y = abs_real(v.y);
    if (MAX(x, y) < TINY) return 0;
    float degrees = arctangent_degrees(snap_tiny(MIN(x, y) / MAX(x, y)));
    if (y > x) degrees = 90 - degrees;
    if (v.x < 0) degrees = 180 - degrees;
    return v.y < 0 && degrees < 180 ? 0 - degrees : degrees;
}

vec2 scape_turn_toward(vec2 from, vec2 to, float degrees)
{
    return turn_by_at_most(from, to, scape_direction(MIN(degrees, 180)));
}
