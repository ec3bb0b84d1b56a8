/* An offset from a player's taps: their median, on the circle of one period. */
#include "base/error.h"
#include "base/sort.h"
#include "clock/exact.h"
#include "soundscape/sync.h"

#define FEWEST_TAPS 8
#define MOST_SCATTER (SCAPE_SECOND / 20)

/* From half a period early to half a period late. */
static scape_time lateness(scape_time tap, scape_time mark, scape_time period)
{
    return floor_mod(held_exact(tap) - mark + period / 2, period) - period / 2;
}

/* The tap nearest all the others. Taps half a beat late straddle two clicks, where a plain median
 * of their errors would be nonsense. */
static scape_time central_tap(const scape_time *taps, uint32_t count, scape_time period)
{
    scape_time central = 0, least = INT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        scape_time sum = 0;
        for (uint32_t j = 0; j < count; j++) {
            scape_time apart = lateness(taps[j], held_exact(taps[i]), period);
            sum += MAX(apart, -apart);
        }
        if (sum >= least) continue;
        least = sum;
        central = held_exact(taps[i]);
    }
    return central;
}

static bool is_less(const void *a, const void *b)
{
    return *(const int32_t *)a < *(const int32_t *)b;
}

/* Sorts the values. */
static scape_time median(int32_t *values, uint32_t count)
{
    scape_sort(values, count, sizeof *values, is_less);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

scape_status scape_calibrate(const scape_time *taps, uint32_t count, scape_time period,
                             scape_calibration *calibration, scape_error *error)
{
    REQUIRE(calibration, error);
    if (count) REQUIRE(taps, error);
    if (count > SCAPE_MAX_TAPS)
        return FAIL(error, SCAPE_ERROR_LIMIT, "calibration takes at most %d taps", SCAPE_MAX_TAPS);
    if (period < SCAPE_SECOND / 10 || period > 10 * SCAPE_SECOND)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "the click's period must be 0.1 to 10 seconds");
    *calibration = (scape_calibration){.verdict = SCAPE_TAPS_TOO_FEW};
    if (!count) return SCAPE_OK;

    int32_t errors[SCAPE_MAX_TAPS];
    scape_time central = central_tap(taps, count, period);
    for (uint32_t i = 0; i < count; i++) errors[i] = (int32_t)lateness(taps[i], central, period);
    int32_t middle = (int32_t)median(errors, count);
    calibration->offset = floor_mod(central + middle + period / 4, period) - period / 4;
    for (uint32_t i = 0; i < count; i++) errors[i] = MAX(errors[i] - middle, middle - errors[i]);
    /* A normal spread's standard deviation is 1.4826 times its median distance. */
    calibration->scatter = median(errors, count) * 14826 / 10000;
    if (count < FEWEST_TAPS) return SCAPE_OK;

    scape_time allowed = MIN(MOST_SCATTER, period / 8);
    bool steady = calibration->scatter <= allowed;
    calibration->verdict = steady ? SCAPE_TAPS_STEADY : SCAPE_TAPS_SCATTERED;
    scape_time trust = CLAMP(2 * allowed - calibration->scatter, 0, allowed);
    calibration->adjustment = calibration->offset * trust / allowed;
    return SCAPE_OK;
}
