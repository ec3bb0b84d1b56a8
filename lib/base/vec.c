#include "base/vec.h"

vec2 scape_direction(float degrees)
{
    /* Reducing in degrees keeps right angles exact. The Taylor terms left out are below 1e-7. */
    int64_t quarters = (int64_t)(degrees * (1.0f / 90) + (degrees < 0 ? -0.5f : 0.5f));
    float x = snap_tiny(degrees - (float)quarters * 90) * RADIANS_A_DEGREE;
    float x2 = x * x;
    float sine =
        x * (1 - x2 * (1.0f / 6 - x2 * (1.0f / 120 - x2 * (1.0f / 5040 - x2 * (1.0f / 362880)))));
    float cosine = 1 - x2 * (0.5f - x2 * (1.0f / 24 - x2 * (1.0f / 720 - x2 * (1.0f / 40320))));
    const float turns[] = {cosine, sine, -cosine, 0 - sine};
    return (vec2){turns[-quarters & 3], turns[(1 - quarters) & 3]};
}

float scape_degrees_of(vec2 direction)
{
    /* A first guess is right to some four degrees, and a short series gives what is left. */
    float size = abs_real(direction.x) + abs_real(direction.y);
    if (size < TINY) return 0;
    float guess = 90 * (1 - direction.x / size) * (direction.y < 0 ? -1.0f : 1.0f);
    vec2 near = scape_direction(guess);
    float slope = vec_cross(near, direction) / vec_dot(near, direction);
    if (abs_real(slope) < 1e-7f) return guess + 0.0f;
    float square = slope * slope;
    return guess + slope * (1 - square * (1.0f / 3 - square / 5)) / RADIANS_A_DEGREE;
}

vec2 scape_turn_toward(vec2 from, vec2 to, float degrees)
{
    return turn_by_at_most(from, to, scape_direction(MIN(degrees, 180)));
}
