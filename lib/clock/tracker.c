/* A Kalman filter over position and speed. Unlike a regression over a window, it takes a dropout
 * for a slip in position rather than a change of speed, so it does not overshoot afterwards. */
#include "clock/tracker.h"

/* Seconds over which a slip in position, and a change of speed, are taken in. */
#define POSITION_MEMORY 0.6
#define SPEED_MEMORY 12.0
/* Software devices run several percent off their nominal rate. */
#define SPEED_DOUBT 0.03
#define MOST_SPEED_ERROR 0.25
/* A report further from the line than this, and than the device's scatter explains, is astray. */
#define LEAST_TOLERANCE 0.005
/* Late callbacks that catch up within this long were no stall. */
#define PATIENCE 0.06
/* A reading closes on the line slowly while the gap is too small to hear, and then quickly. */
#define GENTLE_EASING 0.5
#define FIRM_EASING 0.08
#define INAUDIBLE_GAP 0.003
#define JUMP_GAP 0.1

enum { SETTLED_REPORTS = 4, SCATTER_REPORTS = 16 };

static double magnitude(double value)
{
    return value < 0 ? -value : value;
}

void scape_tracker_begin(tracker *track, double position)
{
    *track = (tracker){.position = position, .line_position = position, .speed = 1};
}

static double line_at(const tracker *track, double host)
{
    return track->line_position + (host - track->line_host) * track->speed;
}

/* Starts the line afresh from the last report, at the speed known so far. */
static void anchor(tracker *track, double speed_doubt)
{
    double noise = MAX(track->spacing / 4, 0.002);
    track->line_host = track->host;
    track->line_position = track->position;
    track->position_variance = 1;
    track->covariance = 0;
    track->speed_variance += speed_doubt * speed_doubt / (noise * noise);
    track->astray = false;
}

static void refine(tracker *track, double miss)
{
    double elapsed = track->host - track->line_host;
    double slip = MIN(elapsed, 1) / POSITION_MEMORY, sway = slip / SPEED_MEMORY;
    double covariance = track->covariance + elapsed * track->speed_variance;
    double variance =
        track->position_variance + elapsed * (track->covariance + covariance) + slip * slip;
    double position_gain = variance / (variance + 1), speed_gain = covariance / (variance + 1);

    track->line_position = line_at(track, track->host) + position_gain * miss;
    track->line_host = track->host;
    track->speed =
        CLAMP(track->speed + speed_gain * miss, 1 - MOST_SPEED_ERROR, 1 + MOST_SPEED_ERROR);
    track->position_variance = position_gain;
    track->covariance = speed_gain;
    track->speed_variance += sway * sway - speed_gain * covariance;
    track->astray = false;
}

/* One long wait is a stall, so the spacing grows only as long waits recur. */
static void note_spacing(tracker *track, double wait)
{
    if (track->reports == 1) track->spacing = CLAMP(track->step, 0.002, 0.5);
    double faded = track->spacing * (1 - MIN(wait, track->spacing) / 4);
    track->spacing = MAX(faded, MIN(wait, 2 * track->spacing));
}

void scape_tracker_report(tracker *track, double host, double position)
{
    double wait = host - track->host;
    track->step = track->reports ? position - track->position : 0;
    track->host = host;
    track->position = position;
    if (track->reports) note_spacing(track, wait);
    /* Devices open with a silence or a burst, so the first reports say nothing of speed. */
    if (track->reports < SETTLED_REPORTS) {
        track->scatter = track->spacing / 4;
        anchor(track, ++track->reports == SETTLED_REPORTS ? SPEED_DOUBT : 0);
        return;
    }
    double miss = position - line_at(track, host);
    double tolerance = LEAST_TOLERANCE + MIN(4 * track->scatter, 0.6 * track->spacing);
    track->scatter += (MIN(magnitude(miss), tolerance) - track->scatter) / SCATTER_REPORTS;
    if (magnitude(miss) <= tolerance) {
        refine(track, miss);
    } else if (!track->astray) {
        track->astray = true;
        track->astray_since = host;
    } else if (host - track->astray_since >= PATIENCE) {
        anchor(track, SPEED_DOUBT / 10);
    }
}

double scape_tracker_ceiling(const tracker *track)
{
    return track->position + (track->reports > 1 ? 1.5 * track->spacing + 0.03 : 0);
}

double scape_tracker_follow(const tracker *track, double reading, double host, double elapsed)
{
    double target = line_at(track, host);
    double coasted = reading + elapsed * track->speed;
    double gap = target - coasted;
    if (elapsed > 0 && gap < JUMP_GAP && track->reports == SETTLED_REPORTS) {
        double small = CLAMP(gap, -INAUDIBLE_GAP, INAUDIBLE_GAP);
        target = coasted + small * elapsed / (elapsed + GENTLE_EASING) +
                 (gap - small) * elapsed / (elapsed + FIRM_EASING);
    }
    return MAX(reading, MIN(target, scape_tracker_ceiling(track)));
}
