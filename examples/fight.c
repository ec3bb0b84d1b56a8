/* A fight with layered music and warnings. The arrows move you, and space on the beat swings.
 * Build it with the packages soundscape and SDL2_mixer, and run it in the demo's assets/music. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <soundscape/soundscape.h>

#define MUST(call) ((call) == SCAPE_OK ? (void)0 : (SDL_Log("%s", error.message), exit(1)))
#define NOW (SDL_GetTicks() * 1000LL)
#define HELD(key) (float)SDL_GetKeyboardState(NULL)[SDL_SCANCODE_##key]
static scape_error error;
static scape_vec2 points[SCAPE_MAX_WARNING_POINTS];

static void play_audio(void *mixer, Uint8 *samples, int bytes)
{
    scape_mixer_render(mixer, NOW, samples, (uint32_t)bytes / 8);
}

static void fill(SDL_Renderer *screen, scape_figure figure, SDL_Color colour)
{
    SDL_RenderGeometryRaw(screen, NULL, &points[figure.triangles.first].x, sizeof *points, &colour,
                          0, NULL, 0, (int)figure.triangles.count, NULL, 0, 0);
}

static void draw(SDL_Renderer *screen, scape_world *world, scape_time time)
{
    scape_strike blow; /* a golem makes one at a time */
    scape_warning sign = {0};
    uint32_t count = 0, room = SDL_arraysize(points);
    SDL_RenderClear(screen);
    scape_world_forecast(world, 1 << SCAPE_TEAM_PLAYERS, &blow, 1, sizeof blow, &count, NULL);
    if (count) scape_strike_warning(world, &blow, time, points, room, &sign, sizeof sign, NULL);
    fill(screen, sign.area, (SDL_Color){110, 30, 20, 255});
    fill(screen, sign.fill, (SDL_Color){240, 70, 40, 255});
    for (scape_view body = {0}; !scape_world_entity(world, body.id + 1, &body, sizeof body, 0);) {
        scape_shape disc = {SCAPE_SHAPE_CIRCLE, body.pose.position, .reach = body.radius};
        MUST(scape_shape_warning(&disc, 0, points, room, &sign, sizeof sign, &error));
        fill(screen, sign.area, (SDL_Color){120, 220, body.id == 1 ? 255 : 60, 255});
    }
    SDL_RenderPresent(screen);
}

int main(void)
{
    scape_content *content;
    scape_world *world;
    scape_mixer *mixer;
    scape_world_desc fight;
    scape_mixer_desc sound;
    scape_world_desc_init(&fight, sizeof fight);
    scape_mixer_desc_init(&sound, sizeof sound);
    MUST(scape_content_load_stock(NULL, &content, &error));
    fight.content = content, fight.scene = SCAPE_SCENE_ENEMY;
    fight.subject = scape_content_find(content, SCAPE_KIND_ENEMY, "golem");
    MUST(scape_world_create(&fight, &world, &error));
    MUST(scape_transport_create(NULL, &sound.transport, &error));
    MUST(scape_transport_play(sound.transport, world, &error));
    MUST(scape_mixer_create(&sound, &mixer, &error));
    SDL_Renderer *screen = SDL_CreateRenderer(SDL_CreateWindow("Duel", 80, 80, 900, 660, 0), -1, 0);
    if (SDL_RenderSetScale(screen, 30, 30) || Mix_OpenAudioDevice(48000, AUDIO_F32, 2, 512, 0, 0))
        return SDL_Log("%s", SDL_GetError()), 1;
    Mix_HookMusic(play_audio, mixer);
    for (SDL_Event input = {0}; input.type != SDL_QUIT;) {
        for (const char *name; (name = scape_mixer_missing(mixer));) {
            Mix_Chunk *file = Mix_LoadWAV(name);
            if (!file) return SDL_Log("%s: %s", name, SDL_GetError()), 1;
            scape_sound stem = {name, file->abuf, file->alen / 8, .rate = 48000, .channels = 2};
            MUST(scape_mixer_add(mixer, &stem, sizeof stem, &error));
        }
        int is_press = SDL_WaitEventTimeout(&input, 8) && input.type == SDL_KEYDOWN;
        if (is_press && input.key.keysym.scancode == SDL_SCANCODE_SPACE && !input.key.repeat)
            scape_transport_press(sound.transport, 0, SCAPE_BUTTON_MELEE, NOW, NULL);
        scape_vec2 way = {HELD(RIGHT) - HELD(LEFT), HELD(DOWN) - HELD(UP)};
        MUST(scape_world_steer(world, 0, &(scape_sticks){.move = way, .aim = way}, &error));
        scape_event news;
        while (scape_transport_frame(sound.transport, NOW, &news, sizeof news, 0) == SCAPE_HAPPENED)
            SDL_Log("%s", scape_event_name(news.kind));
        MUST(scape_mixer_update(mixer, &error));
        draw(screen, world, scape_world_time(world));
    }
}
