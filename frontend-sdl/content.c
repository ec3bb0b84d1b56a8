/* Loading the packs, and loading them again whenever one is saved. */
#include "demo.h"
#include "files/heard_song.h"
#include "files/own_song.h"
#include "soundscape/author.h"
#include "soundscape/beat_finder.h"

#define RELOAD_INTERVAL (250 * MILLISECOND)

static void show_warning(void *user, const scape_error *warning)
{
    scape_error marked = *warning;
    print_to(marked.message, sizeof marked.message, "warning: %s", warning->message);
    demo *app = user;
    report(&app->notices, NULL, &marked);
    if (app->warning_count++ == 0)
        describe_error(warning, app->first_warning, sizeof app->first_warning);
}

static bool load(demo *app, scape_content **content, scape_error *error)
{
    const options *given = &app->options;
    app->warning_count = 0;
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = given->no_stock ? NULL : scape_stock_pack();
    desc.on_warning = show_warning;
    desc.user = app;
    desc.listener = scape_audio_listener();
    const char *const *paths = given->packs.items;
    uint32_t count = (uint32_t)given->packs.count;
    if (given->test)
        return scape_content_load_tests(&desc, paths, count, content, error) == SCAPE_OK;
    return scape_content_load_paths(&desc, paths, count, content, error) == SCAPE_OK &&
           (given->stems.count == 0 || own_song_lay_over(given, content, error));
}

/* Prints what was found, as the options that would say the same. */
static bool find_beats(demo *app, scape_error *error)
{
    options *given = &app->options;
    if (!given->finds_beats) return true;
    if (!heard_song_find(given, error)) return false;
    printf("%s: --bpm %.10g --offset %.10g\n", given->stems.items[0], given->bpm, given->offset_ms);
    return true;
}

static uint64_t fingerprint_packs(const options *given)
{
    uint64_t sum = 0;
    for (int index = 0; index < given->packs.count; index++)
        sum += fingerprint_of(given->packs.items[index]);
    return sum;
}

static void adopt(demo *app, scape_content *content)
{
    app->game.content = app->keeper.content = app->wording.content = app->content = content;
}

bool content_open(demo *app, scape_error *error)
{
    app->fingerprint = fingerprint_packs(&app->options);
    bool is_open = find_beats(app, error) && load(app, &app->content, error) &&
                   scape_content_load_stock(NULL, &app->stock, error) == SCAPE_OK;
    adopt(app, app->content);
    app->wording.stock = app->stock;
    return is_open;
}

static void prepare_audio(demo *app)
{
    if (!app->host.has_device && !app->has_lost_device) return;
    for (uint32_t index = 0; index < scape_content_count(app->content, SCAPE_KIND_SONG); index++) {
        scape_def named = scape_content_at(app->content, SCAPE_KIND_SONG, index);
        const scape_song_desc *song = scape_song_describe(scape_content_song(app->content, named));
        for (uint32_t layer = 0; layer < song->layer_count; layer++)
            clips_prepare(app->host.clips, song->layers[layer].audio);
    }
    EACH (sound, app->art.sounds) clips_prepare(app->host.clips, sound->file);
}

void content_review(demo *app)
{
    char number[NUMBER_CAPACITY];
    settings_adopt_buttons(&app->settings, app->content);
    art_dress(&app->art, app->content, app->stock, show_warning, app);
    prepare_audio(app);
    if (app->warning_count > 1)
        notify(&app->notices, "more_warnings", shown_number(app->warning_count - 1, number));
    if (app->warning_count > 0) notify(&app->notices, "warning", app->first_warning);
}

/* A game goes on where it is, and a test starts again. */
static bool move_game_to(demo *app, const scape_content *fresh, scape_error *error)
{
    if (!app->game.now.test)
        return scape_world_swap_content(app->game.now.world, fresh, report_loss, &app->notices,
                                        error) == SCAPE_OK;
    app->game.content = fresh;
    bool has_begun = game_begin(&app->game, 1, error);
    app->game.content = app->content;
    if (has_begun) app->screens.current = SCREEN_PLAY;
    return has_begun;
}

static bool reload(demo *app, scape_error *error)
{
    scape_content *fresh = NULL;
    art looks = {0};
    if (!load(app, &fresh, error) || !art_open(&looks, &app->folders, error) ||
        !move_game_to(app, fresh, error)) {
        art_close(&looks);
        scape_content_destroy(fresh);
        return false;
    }
    clips_refresh(app->host.clips, app->host.mixer);
    canvas_forget_stamps(&app->canvas);
    art_close(&app->art);
    app->art = looks;
    scape_content_destroy(app->content);
    adopt(app, fresh);
    stage_reset(&app->stage, app->game.now.world);
    content_review(app);
    return true;
}

void content_try_next_grid(demo *app)
{
    static const char *const keys[] = {[0] = "grid_found",
                                       [SCAPE_GRID_SHIFT] = "grid_shifted",
                                       [SCAPE_GRID_HALVE] = "grid_halved",
                                       [SCAPE_GRID_DOUBLE] = "grid_doubled"};
    options *given = &app->options, before = *given;
    if (!given->finds_beats || app->game.now.replay) return;
    given->grid = given->grid & SCAPE_GRID_DOUBLE  ? 0
                  : given->grid & SCAPE_GRID_HALVE ? SCAPE_GRID_DOUBLE
                  : given->grid                    ? SCAPE_GRID_HALVE
                                                   : SCAPE_GRID_SHIFT;
    scape_error error;
    char bpm[NAME_CAPACITY];
    if (find_beats(app, &error) && reload(app, &error)) {
        notify(&app->notices, keys[given->grid], print_to(bpm, sizeof bpm, "%.5g", given->bpm));
        return;
    }
    *given = before;
    report(&app->notices, "content_error", &error);
}

/* Between ticks is always a safe moment. */
void content_reload_if_saved(demo *app)
{
    if (app->notices.now < app->next_reload || app->game.now.replay) return;
    app->next_reload = app->notices.now + RELOAD_INTERVAL;
    uint64_t fingerprint = fingerprint_packs(&app->options);
    if (fingerprint == app->fingerprint) return;
    app->fingerprint = fingerprint;

    scape_error error;
    notice *standing = &app->notices.standing;
    *standing = (notice){.key = "content_error"};
    if (reload(app, &error)) {
        if (app->warning_count == 0) notify(&app->notices, "reloaded", NULL);
    } else {
        report(&app->notices, NULL, &error);
        describe_error(&error, standing->detail, sizeof standing->detail);
        standing->until = INT64_MAX;
    }
}
