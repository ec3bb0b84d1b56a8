#include "files/keeper.h"

#include "files/earnings.h"
#include "files/folders.h"
#include "files/homes.h"
#include "files/store.h"
#include "outputs.h"

enum { MOST_NAMES = 100 };

typedef bool file_reader(demo_keeper *keeper, const char *path, scape_error *error);

/* Settles on the first file that can be read, or else on the first name that is free. A gap does
 * not end the search: deleting a damaged file must not hide the one that took its place. */
static void settle(demo_keeper *keeper, const char *folder, const char *stem, const char *extension,
                   file_reader *read, char settled[PATH_CAPACITY])
{
    *settled = 0;
    for (int number = 1; number <= MOST_NAMES; number++) {
        char suffix[NAME_CAPACITY] = "";
        char path[PATH_CAPACITY];
        if (number > 1) print_to(suffix, sizeof suffix, "-%d", number);
        print_to(path, sizeof path, "%s%s%s.%s", folder, stem, suffix, extension);
        scape_error error;
        if (is_name_free(path)) {
            if (!*settled) memcpy(settled, path, sizeof path);
        } else if (read(keeper, path, &error)) {
            memcpy(settled, path, sizeof path);
            return;
        } else {
            print_to(error.file, sizeof error.file, "%s", path);
            report(keeper->notices, "kept_aside", &error);
        }
    }
}

static bool read_settings(demo_keeper *keeper, const char *path, scape_error *error)
{
    return settings_read(keeper->chosen, path, error);
}

static bool read_profile(demo_keeper *keeper, const char *path, scape_error *error)
{
    scape_bytes bytes = {0};
    bool is_read = read_bytes(path, &bytes, error) &&
                   scape_profile_load(&bytes, NULL, &keeper->profile, error) == SCAPE_OK;
    free_bytes(&bytes);
    return is_read;
}

/* Of what a run could not carry over to this content. */
typedef struct loss_tally {
    demo_notices *notices;
    uint32_t count;
} loss_tally;

static void count_loss(void *user, const scape_loss *loss)
{
    loss_tally *losses = user;
    losses->count++;
    report_loss(losses->notices, loss);
}

static bool load_run(demo_keeper *keeper, loss_tally *losses, scape_world **world,
                     scape_error *error)
{
    scape_load_desc desc;
    scape_load_desc_init(&desc, sizeof desc);
    desc.content = keeper->content;
    desc.on_loss = losses ? count_loss : NULL;
    desc.user = losses;
    return scape_world_load(&desc, &keeper->run, world, error) == SCAPE_OK;
}

static bool is_over(const scape_world *world)
{
    scape_run run = world_run(world);
    bool awaits_ending = run.has_ending && run.stage != SCAPE_STAGE_ENDING;
    return world_progress(world).outcome != SCAPE_OUTCOME_PLAYING && !awaits_ending;
}

/* The first of PATH.KIND, PATH.KIND-2 and so on that nothing has. */
static char *name_aside(const char *path, const char *kind, char aside[PATH_CAPACITY])
{
    print_to(aside, PATH_CAPACITY, "%s.%s", path, kind);
    for (int number = 2; file_exists(aside); number++)
        print_to(aside, PATH_CAPACITY, "%s.%s-%d", path, kind, number);
    return aside;
}

static bool move_aside(demo_keeper *keeper, const char *path, scape_error *error)
{
    char aside[PATH_CAPACITY];
    name_aside(path, "other", aside);
    if (!keeper->may_write || rename(path, aside) != 0)
        return fail_in(error, path, "this run is of another profile");
    fail_in(error, path, "this run is of another profile, and is now %s", aside);
    report(keeper->notices, "not_kept", error);
    return true;
}

static bool store(demo_keeper *keeper, const char *path, const void *data, size_t size)
{
    scape_error error;
    if (!*path || replace_file(path, data, size, &error)) return true;
    report(keeper->notices, "cannot_save", &error);
    return false;
}

bool keeper_continue_run(demo_keeper *keeper, scape_world **world, scape_error *error)
{
    loss_tally losses = {keeper->notices, 0};
    char aside[PATH_CAPACITY];
    if (!load_run(keeper, &losses, world, error)) return false;
    if (losses.count > 0 && *keeper->run_path &&
        store(keeper, name_aside(keeper->run_path, "before", aside), keeper->run.data,
              keeper->run.size)) {
        fail_in(error, aside, "the run as it was saved is kept here");
        report(keeper->notices, "not_kept", error);
    }
    return true;
}

/* Where the run waits while a purchase is being written. */
static char *pending_path(const char *run_path, char path[PATH_CAPACITY])
{
    return print_to(path, PATH_CAPACITY, "%s%s", run_path, *run_path ? ".next" : "");
}

static bool store_run_at(demo_keeper *keeper, const char *path)
{
    char pending[PATH_CAPACITY];
    if (!store(keeper, path, keeper->run.data, keeper->run.size)) return false;
    if (*path) remove(pending_path(path, pending));
    return true;
}

/* If the profile was written for the pending run, that takes the place of the one from before. */
static void finish_purchase(demo_keeper *keeper, const char *path, scape_world **world)
{
    if (earnings_are_in(*world, keeper->stored_profile)) return;
    char pending[PATH_CAPACITY];
    scape_error unused;
    scape_bytes unpaid = keeper->run;
    scape_world *paid = NULL;
    keeper->run = (scape_bytes){0};
    if (read_bytes(pending_path(path, pending), &keeper->run, &unused) &&
        load_run(keeper, NULL, &paid, &unused) && earnings_are_in(paid, keeper->stored_profile)) {
        free_bytes(&unpaid);
        scape_world_destroy(*world);
        *world = paid;
        if (keeper->may_write) store_run_at(keeper, path);
    } else {
        free_bytes(&keeper->run);
        scape_world_destroy(paid);
        keeper->run = unpaid;
    }
}

/* A run sets the profile's variables to its own. One that would lower any was played with another
 * profile, as before this one came back from a backup. */
static bool read_run(demo_keeper *keeper, const char *path, scape_error *error)
{
    scape_world *world = NULL;
    bool is_read = read_bytes(path, &keeper->run, error) && load_run(keeper, NULL, &world, error);
    if (is_read) finish_purchase(keeper, path, &world);
    bool is_own = is_read && !earnings_take_from(world, keeper->stored_profile);
    if (is_own) scape_world_update_profile(world, keeper->profile, NULL);
    if (!is_own || is_over(world)) free_bytes(&keeper->run);
    scape_world_destroy(world);
    return is_own || (is_read && move_aside(keeper, path, error));
}

static void open_progress(demo_keeper *keeper)
{
    char folder[PATH_CAPACITY];
    bool has_folder = home_of_progress(keeper->given, folder);
    keeper->may_write = has_folder && claim_folder(folder);
    if (!keeper->may_write) {
        scape_error error;
        fail_in(&error, has_folder ? folder : NULL, "%s",
                has_folder ? "another copy of the demo is using it" : SDL_GetError());
        report(keeper->notices, "cannot_save", &error);
    }
    if (has_folder) settle(keeper, folder, "profile", "bin", read_profile, keeper->profile_path);
    if (!keeper->profile) scape_profile_create(NULL, &keeper->profile, NULL);
    keeper->stored_profile = profile_copy(keeper->profile);
    if (has_folder) settle(keeper, folder, "run", "bin", read_run, keeper->run_path);
}

void keeper_open(demo_keeper *keeper)
{
    const options *given = keeper->given;
    char folder[PATH_CAPACITY];
    /* What is simulated without menus comes out the same for everyone. */
    if (!(skips_menus(given) && given->frames) && home_of_settings(given, folder))
        settle(keeper, folder, "settings", "yaml", read_settings, keeper->settings_path);
    keeper->stored = *keeper->chosen;
    for (int index = 0; index < given->assignments.count; index++)
        settings_assign(keeper->chosen, given->assignments.items[index], &(scape_error){0});
    keeper->applied = *keeper->chosen;
    if (!skips_menus(given)) open_progress(keeper);
    if (!keeper->may_write) *keeper->settings_path = *keeper->profile_path = *keeper->run_path = 0;
}

/* Copies into `target` each setting that differs between `before` and `after`. */
static void carry_changes(settings *target, const settings *before, const settings *after)
{
    if (memcmp(after->bindings, before->bindings, ACTION_COUNT * sizeof *after->bindings) != 0)
        memcpy(target->bindings, after->bindings, sizeof target->bindings);
    for (int index = 0; index < MOST_NAMED_BUTTONS; index++) {
        const named_button *was = &before->named[index], *now = &after->named[index];
        if (memcmp(was, now, sizeof *now) == 0) continue;
        settings_forget_button(target, was->name);
        if (*now->name) settings_name_button(target, now->name, now->bindings);
    }
    for (int which = 0; which < SETTING_COUNT; which++)
        if (after->values[which] != before->values[which])
            target->values[which] = after->values[which];
    if (strcmp(after->language, before->language) != 0)
        memcpy(target->language, after->language, sizeof target->language);
}

/* The file is read again first: an editor, or a copy playing other packs, may have changed it. */
void keeper_store_settings(demo_keeper *keeper)
{
    char before[SETTINGS_TEXT_CAPACITY];
    char after[SETTINGS_TEXT_CAPACITY];
    if (!*keeper->settings_path ||
        strcmp(settings_text(&keeper->applied, before), settings_text(keeper->chosen, after)) == 0)
        return;
    scape_error error;
    if (!is_name_free(keeper->settings_path) &&
        !settings_read(&keeper->stored, keeper->settings_path, &error)) {
        report(keeper->notices, "kept_aside", &error);
        return;
    }
    carry_changes(&keeper->stored, &keeper->applied, keeper->chosen);
    settings_text(&keeper->stored, after);
    if (store(keeper, keeper->settings_path, after, strlen(after)))
        keeper->applied = *keeper->chosen;
}

static bool store_profile(demo_keeper *keeper)
{
    size_t size = 0;
    scape_profile_save(keeper->profile, NULL, 0, &size, NULL);
    void *bytes = allocate(size, 1);
    bool is_stored = scape_profile_save(keeper->profile, bytes, size, &size, NULL) == SCAPE_OK &&
                     store(keeper, keeper->profile_path, bytes, size);
    free(bytes);
    if (!is_stored) return false;
    scape_profile_destroy(keeper->stored_profile);
    keeper->stored_profile = profile_copy(keeper->profile);
    return true;
}

/* A kill between the two files must leave them able to agree. Gains go to the run first, from which
 * the profile catches up. Whatever lowers a variable, such as a purchase, waits in a pending run,
 * and counts once the profile is written. */
static bool store_both(demo_keeper *keeper, const scape_world *world)
{
    char pending[PATH_CAPACITY];
    if (!earnings_take_from(world, keeper->stored_profile))
        return store_run_at(keeper, keeper->run_path) && store_profile(keeper);
    return store(keeper, pending_path(keeper->run_path, pending), keeper->run.data,
                 keeper->run.size) &&
           store_profile(keeper) && store_run_at(keeper, keeper->run_path);
}

/* A run that has ended is saved too, so that no kill can undo a death. */
void keeper_store_run(demo_keeper *keeper, const scape_world *world)
{
    scape_error error;
    size_t size = 0;
    scape_world_save(world, NULL, 0, &size, NULL);
    void *bytes = SDL_malloc(size);
    if (scape_world_save(world, bytes, size, &size, &error) != SCAPE_OK ||
        scape_world_update_profile(world, keeper->profile, &error) != SCAPE_OK) {
        report(keeper->notices, "cannot_save", &error);
        SDL_free(bytes);
        return;
    }
    free_bytes(&keeper->run);
    keeper->run = (scape_bytes){bytes, size};
    bool is_stored = store_both(keeper, world);
    if (!is_over(world)) return;
    free_bytes(&keeper->run);
    if (is_stored && *keeper->run_path) remove(keeper->run_path);
}

void keeper_close(demo_keeper *keeper)
{
    keeper_store_settings(keeper);
    free_bytes(&keeper->run);
    scape_profile_destroy(keeper->profile);
    scape_profile_destroy(keeper->stored_profile);
}
