#include "input/input.h"

#include "files/trace.h"

enum { KEYBOARD = 0, NOBODY = SCAPE_MAX_PLAYERS };

#define DEAD_ZONE 0.25f
#define AIM_HELP_METRES 10.0f

void input_open(controls *devices, screens *ui, demo_wording *wording)
{
    devices->ui = ui;
    devices->wording = wording;
    stamps_watch(&devices->stamps);
    SDL_StopTextInput();
}

void input_close(controls *devices)
{
    for (int slot = 0; slot < SCAPE_MAX_PLAYERS; slot++)
        SDL_GameControllerClose(devices->pads[slot]);
}

/* A pad's place in `is_down`, or with NULL the first free one; 0 for none. */
static int device_of(const controls *devices, const SDL_GameController *pad)
{
    for (int slot = 0; slot < SCAPE_MAX_PLAYERS; slot++)
        if (devices->pads[slot] == pad) return slot + 1;
    return 0;
}

static int device_with_id(const controls *devices, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? device_of(devices, pad) : 0;
}

/* Alone, every device is yours. Together, the keyboard is the first player and pads are the
 * others; one pad more is the first player's too. */
static uint32_t player_of(const controls *devices, int device)
{
    uint32_t players = devices->ui->stage->players;
    if (device == KEYBOARD || players == 1) return 0;
    if ((uint32_t)device > players) return NOBODY;
    return (uint32_t)device % players;
}

static bool is_held(const controls *devices, int device, action what)
{
    for (int index = 0; index < BINDINGS; index++)
        if (devices->is_down[device][devices->ui->chosen->bindings[what][index]]) return true;
    return false;
}

static scape_time time_of(const controls *devices, const SDL_Event *event)
{
    const demo_game *game = devices->ui->game;
    return game->given->frames ? game->notices->now
           : event             ? stamps_time_of(&devices->stamps, event)
                               : host_time();
}

/* A release always goes to the world, even from a menu, so that no button stays down there. */
static void let_go(controls *devices, int device, control which, const SDL_Event *event)
{
    for (uint32_t button = 0; game_takes_input(devices->ui->game) && button < SCAPE_MAX_BUTTONS;
         button++) {
        action what = action_of_button(button);
        if (settings_binds(devices->ui->chosen, what, which) && !is_held(devices, device, what))
            host_press(devices->ui->game->host, player_of(devices, device), button, false,
                       time_of(devices, event));
    }
}

static void change(controls *devices, int device, control which, bool is_down,
                   const SDL_Event *event)
{
    bool was_down = devices->is_down[device][which];
    devices->is_down[device][which] = is_down;
    bool repeats = event->type == SDL_KEYDOWN && event->key.repeat;
    if (was_down && !is_down) let_go(devices, device, which, event);
    if (!is_down || (was_down && !repeats)) return;
    devices->wording->names_pad = device != KEYBOARD;

    scape_time pressed = time_of(devices, event);
    scape_transport *transport = devices->ui->game->host->transport;
    scape_time stamp = scape_transport_stamp(transport, pressed);
    char name[NAME_CAPACITY];
    trace_input(devices->ui->trace, control_name(which, name),
                scape_transport_world_time(transport, stamp), pressed);
    if (screens_take(devices->ui, which, stamp, repeats) || repeats ||
        !game_takes_input(devices->ui->game))
        return;
    for (uint32_t button = 0; button < SCAPE_MAX_BUTTONS; button++) {
        if (!settings_binds(devices->ui->chosen, action_of_button(button), which)) continue;
        if (button < SCAPE_WEAPON_SLOTS && player_of(devices, device) == 0)
            devices->ui->aims_by_mouse = which >= MOUSE_BUTTONS && which < PAD_BUTTONS;
        host_press(devices->ui->game->host, player_of(devices, device), button, true, pressed);
    }
}

static void take_axis(controls *devices, const SDL_Event *event)
{
    int device = device_with_id(devices, event->caxis.which);
    if (!device || event->caxis.axis >= SDL_CONTROLLER_AXIS_MAX) return;
    control which = PAD_TRIGGERS + event->caxis.axis;
    bool *is_down = &devices->is_down[device][which];
    bool is_pushed = abs(event->caxis.value) > (*is_down ? 8000 : 16000);
    if (event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        change(devices, device, which, is_pushed, event);
        return;
    }
    if (is_pushed && !*is_down) {
        devices->wording->names_pad = true;
        if (player_of(devices, device) == 0) devices->ui->aims_by_mouse = false;
        if (event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
            screens_nudge(devices->ui, event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY,
                          event->caxis.value > 0);
    }
    *is_down = is_pushed;
}

static void plug(controls *devices, int index)
{
    int device = device_of(devices, NULL);
    if (!device || device_with_id(devices, SDL_JoystickGetDeviceInstanceID(index))) return;
    devices->pads[device - 1] = SDL_GameControllerOpen(index);
    if (devices->pads[device - 1])
        notify(devices->ui->game->notices, "pad_joined", SDL_GameControllerNameForIndex(index));
}

static void unplug(controls *devices, int device)
{
    if (!device) return;
    SDL_GameControllerClose(devices->pads[device - 1]);
    devices->pads[device - 1] = NULL;
    for (control which = 1; which < CONTROL_COUNT; which++) {
        bool was_down = devices->is_down[device][which];
        devices->is_down[device][which] = false;
        if (was_down) let_go(devices, device, which, NULL);
    }
    notify(devices->ui->game->notices, "pad_left", NULL);
    screens_interrupt(devices->ui);
}

void input_take(controls *devices, const SDL_Event *event)
{
    const demo_canvas *canvas = devices->ui->stage->canvas;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) screens_interrupt(devices->ui);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event->key.keysym.scancode)
            change(devices, KEYBOARD, (control)event->key.keysym.scancode, event->key.state, event);
        break;
    case SDL_MOUSEMOTION:
        devices->ui->aims_by_mouse = true;
        screens_point(devices->ui, canvas_point(canvas, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        devices->ui->mouse = canvas_point(canvas, event->button.x, event->button.y);
        if (MOUSE_BUTTONS + event->button.button < PAD_BUTTONS)
            change(devices, KEYBOARD, MOUSE_BUTTONS + event->button.button, event->button.state,
                   event);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        int device = device_with_id(devices, event->cbutton.which);
        if (device && PAD_BUTTONS + event->cbutton.button < PAD_TRIGGERS)
            change(devices, device, PAD_BUTTONS + event->cbutton.button, event->cbutton.state,
                   event);
        break;
    }
    case SDL_CONTROLLERAXISMOTION: take_axis(devices, event); break;
    case SDL_CONTROLLERDEVICEADDED: plug(devices, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(devices, device_with_id(devices, event->cdevice.which));
        break;
    default: break;
    }
}

static point stick_of(SDL_GameController *pad, SDL_GameControllerAxis across)
{
    point stick = {(float)SDL_GameControllerGetAxis(pad, across) / INT16_MAX,
                   (float)SDL_GameControllerGetAxis(pad, across + 1) / INT16_MAX};
    return length_of(stick) > DEAD_ZONE ? stick : (point){0, 0};
}

static void add_device(const controls *devices, int device, scape_sticks *sticks)
{
    sticks->move.x +=
        (float)(is_held(devices, device, ACTION_RIGHT) - is_held(devices, device, ACTION_LEFT));
    sticks->move.y +=
        (float)(is_held(devices, device, ACTION_DOWN) - is_held(devices, device, ACTION_UP));
    for (uint32_t button = 0; button < SCAPE_MAX_BUTTONS; button++)
        sticks->held |= (uint32_t)is_held(devices, device, action_of_button(button)) << button;
    SDL_GameController *pad = device == KEYBOARD ? NULL : devices->pads[device - 1];
    if (!pad) return;
    sticks->move = plus(sticks->move, stick_of(pad, SDL_CONTROLLER_AXIS_LEFTX));
    sticks->aim = plus(sticks->aim, stick_of(pad, SDL_CONTROLLER_AXIS_RIGHTX));
}

/* With neither mouse nor second stick: at the nearest enemy, or else straight ahead. */
static point helped_aim(const demo_stage *stage, point from, point move)
{
    point aim = move;
    float nearest = AIM_HELP_METRES;
    EACH (view, stage->now.views) {
        point toward = minus(view->pose.position, from);
        if (view->kind != SCAPE_ENTITY_ENEMY || view->team != SCAPE_TEAM_ENEMIES ||
            (view->flags & SCAPE_IS_FROZEN) || length_of(toward) > nearest)
            continue;
        nearest = length_of(toward);
        aim = toward;
    }
    return aim;
}

void input_steer(const controls *devices)
{
    const screens *ui = devices->ui;
    const demo_stage *stage = ui->stage;
    if (!game_takes_input(ui->game) || !host_is_running(ui->game->host)) return;
    for (uint32_t player = 0; player < stage->players; player++) {
        scape_sticks sticks = {0};
        point place = stage_view(stage, player + 1).pose.position;
        for (int device = 0; ui->current == SCREEN_PLAY && device <= SCAPE_MAX_PLAYERS; device++)
            if (player_of(devices, device) == player) add_device(devices, device, &sticks);
        if (player == 0 && ui->aims_by_mouse)
            sticks.aim = minus(ui->mouse, on_canvas(stage, place, HAND_HEIGHT));
        else if (length_of(sticks.aim) == 0)
            sticks.aim = helped_aim(stage, place, sticks.move);
        host_steer(ui->game->host, player, &sticks);
    }
}
