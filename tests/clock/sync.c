#include "clock/songs.h"
#include "clock/traces.h"

static trace callbacks, output;

static scape_sync *make_sync(void)
{
    scape_sync *sync = NULL;
    ASSERT_OK(scape_sync_create(NULL, &sync, &error));
    return sync;
}

TEST_ROUNDS(sync_is_steadier_than_extrapolating_and_stays_close, 3 * COUNT_OF(devices))
{
    device model = devices[round / 3];
    model.speed *= 0.99 + 0.01 * (round % 3);
    simulate(model, 100 + round, 15, &callbacks);
    follow_by_extrapolating(&callbacks, &output);
    double allowed = jitter_ms(&output) / (model.lateness > 0 ? 2 : 1);
    follow_with_sync(&callbacks, &output);
    ck_assert_double_le(jitter_ms(&output), allowed);
    ck_assert_double_lt(tracking_error_ms(&output, &callbacks), 3);
}

TEST_ROUNDS(half_a_second_after_any_stall_sync_is_back_on_the_line, 40)
{
    const device model = {"", 256 << round % 4, round % 3 ? 1 : 1.05, 0.0001, 0.001, 0};
    const double stalls[] = {0.05, 0.1, 0.3, 0.736, 5};
    double at = round < 20 ? 6 : 0.5;
    simulate(model, round, at + 1.5, &callbacks);
    for (size_t i = 0; i < callbacks.count; i++)
        if (callbacks.audio[i] > at) callbacks.host[i] += stalls[round % 5];
    follow_with_sync(&callbacks, &output);
    ck_assert_double_lt(recovery_error_ms(&output, &callbacks), 5);
    for (size_t i = 1; i < output.count; i++)
        EXPECT(output.audio[i] >= output.audio[i - 1], "%zu", i);
}

TEST(late_callbacks_that_catch_up_do_not_disturb_the_time)
{
    simulate((device){"", 512, 1, 1e-6, 0, 0}, 1, 9, &callbacks);
    for (size_t i = 0; i < callbacks.count; i++)
        if (callbacks.host[i] > 7 && callbacks.host[i] < 7.035) callbacks.host[i] = 7.035;
    follow_with_sync(&callbacks, &output);
    for (size_t i = 300; i < output.count; i++)
        EXPECT(fabs(output.audio[i] - output.host[i]) < 0.001, "%zu", i);
}

TEST_ROUNDS(a_polled_position_that_moves_in_steps_gives_a_smooth_true_time, 5)
{
    /* The last keeps in step with the frames, which hides where in a frame it moves. */
    const int step = (const int[]){1, 512, 2048, 4410, 4801}[round];
    scape_sync *sync = make_sync();
    random_stream stream = round;
    output.count = 0;
    for (int frame = 0; frame < 1200; frame++) {
        scape_time host = frame * SCAPE_SECOND / 60 + random_int(&stream, 0, 1000);
        scape_sync_poll(sync, host, scape_time_to_frames(host, 48000) / step * step, NULL);
        scape_time heard = scape_sync_advance(sync, host);
        EXPECT(frame < 300 || llabs(heard - host) < MS(step == 4801 ? 10 : 3),
               "%lld us at frame %d", (long long)(heard - host), frame);
        trace_add(&output, host / 1e6, heard / 1e6);
    }
    ck_assert_double_lt(jitter_ms(&output), 1.5);
    scape_sync_destroy(sync);
}

TEST(a_counter_that_resets_unannounced_carries_on)
{
    scape_sync *sync = make_sync();
    for (int i = 0; i <= 500; i++) scape_sync_report(sync, MS(10) * i, i % 300 * 480, NULL);
    ck_assert_int_eq(scape_sync_advance(sync, MS(5000)), MS(5000));
    scape_sync_reset(sync);
    ck_assert_int_eq(scape_sync_advance(sync, MS(5010)), 0);
    scape_sync_destroy(sync);
}

TEST(the_three_offsets_act_apart)
{
    scape_sync *sync = make_sync();
    scape_offsets offsets = {MS(1000), MS(30), MS(50)};
    ASSERT_OK(scape_sync_set_offsets(sync, &offsets, &error));
    ck_assert_int_eq(scape_sync_advance(sync, 0), MS(-1000));
    for (int i = 0; i <= 50; i++) scape_sync_report(sync, MS(10) * i, i * 480, NULL);
    ck_assert_int_eq(scape_sync_advance(sync, MS(500)), MS(-500));
    ck_assert_int_eq(scape_sync_display_time(sync), MS(-450));
    ck_assert_int_eq(scape_sync_press_time(sync, MS(490)), MS(-540));
    offsets.input = MS(1001);
    ASSERT_FAILS(scape_sync_set_offsets(sync, &offsets, &error), SCAPE_ERROR_ARGUMENT, "a second");
    scape_sync_destroy(sync);
}

static scape_calibration calibrate(uint32_t count, scape_time late, scape_time spread,
                                   scape_time period)
{
    scape_time taps[64];
    for (uint32_t i = 0; i < count; i++) taps[i] = period * i + late + ((int)i % 3 - 1) * spread;
    taps[1] += period / 3;
    scape_calibration found;
    ASSERT_OK(scape_calibrate(taps, count, period, &found, &error));
    return found;
}

TEST_ROUNDS(calibration_finds_the_median_even_half_a_beat_late, 4)
{
    const scape_time late = MS(((const int[]){-40, 65, 750, 1000})[round]);
    scape_calibration found = calibrate(24, late, MS(10), MS(1500));
    ck_assert_int_eq(found.verdict, SCAPE_TAPS_STEADY);
    ck_assert_int_eq(found.offset, late);
    ck_assert_int_eq(found.adjustment, late);
    ck_assert_int_eq(found.scatter, 14826);
}

TEST(calibration_distrusts_few_or_scattered_taps)
{
    ck_assert_int_eq(calibrate(7, MS(60), 0, MS(600)).verdict, SCAPE_TAPS_TOO_FEW);
    scape_calibration found = calibrate(24, MS(60), MS(50), MS(600));
    ck_assert_int_eq(found.verdict, SCAPE_TAPS_SCATTERED);
    ck_assert_int_lt(found.adjustment, MS(40));
    ck_assert_int_eq(calibrate(24, MS(60), MS(120), MS(600)).adjustment, 0);
}
