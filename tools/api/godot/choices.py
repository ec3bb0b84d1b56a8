"""What the headers cannot say: which calls scripts get, under what names, and what each event's
fields mean."""

# Each class's C name, its Godot name, and its help.
CLASSES = {
    "library": ("Soundscape", "The library's constants, and the calls that need no node."),
    "content": ("SoundscapeContentCore", "The calls of [SoundscapeContent] that read content."),
    "profile": (
        "SoundscapeProfile",
        "What a player keeps from run to run. See [member SoundscapeWorld.profile].",
    ),
    "snapshot": ("SoundscapeSnapshot", "A world's state, from its snapshot method."),
    "transport": (
        "SoundscapeTransport",
        "What [SoundscapeClock] and [SoundscapeWorld] share: pausing, count-ins, rates and volume.",
    ),
    "clock": ("SoundscapeClockCore", "The calls of [SoundscapeClock] that come from the library."),
    "world": (
        "SoundscapeWorldCore",
        "The calls and signals of [SoundscapeWorld] that come from the library. Times are seconds, "
        "points are metres, and definitions go by name.",
    ),
}

# What a call takes first: its class, and how the add-on finds that argument.
RECEIVERS = {
    "scape_content": ("content", "ON_CONTENT"),
    "scape_profile": ("profile", "ON_PROFILE"),
    "scape_transport": ("transport", "ON_TRANSPORT"),
    "scape_mixer": ("transport", "ON_MIXER"),
    "scape_clock": ("clock", "ON_CLOCK"),
    "scape_world": ("world", "ON_WORLD"),
}
INSTANCES = {"gd_node": "", "gd_content": "content", "gd_profile": "profile"}
OBJECTS = {"gd_content": "content", "gd_profile": "profile", "gd_snapshot": "snapshot"}
STATIC = ["scape_version", "scape_rules_version", "scape_calibrate", "scape_shape_distance"]

# These take a world that is not const, but a replay may be asked them.
READERS = "ask path touching set_tracing".split()

# The add-on makes these calls itself, or has its own in native.h.
LEFT_OUT = {
    "content": "destroy count at def_limit find name parent read read_item button_number kind",
    "profile": "destroy",
    "transport": "destroy report poll change_audio frame spans",
    "mixer": "destroy add remove update",
    "clock": "destroy advance next_mark pause resume set_rate seek",
    "world": "destroy tick next_event read_events answer signal snapshot snapshot_bound "
    "snapshot_size restore grid set_grid",
}

# Otherwise a call keeps its name, and a reader gains "get_". With "_" it is for the scripts alone.
NAMES = {
    "scape_version": "get_version",
    "scape_rules_version": "get_rules_version",
    "scape_content_format": "format",
    "scape_content_language": "get_language",
    "scape_profile_save": "save",
    "scape_transport_press": "_press",
    "scape_transport_release": "_release",
    "scape_transport_stamp": "_stamp",
    "scape_transport_set_offsets": "_set_offsets",
    "scape_mixer_missing": "_get_missing_stem",
    "scape_mixer_requests": "_get_sound_requests",
    "scape_mixer_play": "_play_effect",
    "scape_mixer_cancel": "cancel_sounds",
    "scape_clock_play": "_play",
    "scape_clock_judge": "judge_at",
    "scape_clock_look_ahead": "look_ahead",
    "scape_clock_quantise": "quantise",
    "scape_clock_position": "get_position_at",
    "scape_world_position": "get_position_at",
    "scape_world_quantise": "quantise",
    "scape_world_judge": "judge_at",
    "scape_world_press": "press_at",
    "scape_world_release": "release_at",
    "scape_world_signal_with": "send_signal",
    "scape_world_path": "find_path",
    "scape_world_touching": "get_touching",
    "scape_world_describe": "describe",
    "scape_world_format": "format",
    "scape_world_save": "save",
    "scape_world_write_replay": "write_replay",
}

# Parameters that may be left out, which come last, with the number that they then are.
OPTIONAL = {
    "player": 0,
    "source": 0,
    "target": 0,
    "language": 0,
    "boundary": 0,
    "enter": 0,
    "numbers": 0,
    "ability": 0,
    "check_interval": 0,
    "count_in_beats": 0,
    "window_scale": 1,
    "ticks": 1,
    "bot": 0,
    "skill": 0,
    "scape_world_entities.kinds": 0xFFFF,
    "scape_world_forecast.teams": 2,
    "scape_world_telegraphs.teams": 2,
    "scape_world_variable.actor": 1,
    "scape_world_variable.effect": 0,
    "scape_world_set_variable.actor": 1,
    "scape_world_set_variable.effect": 0,
    "scape_world_variables.actor": 1,
    "scape_world_effects.actor": 1,
    "scape_world_format.actor": 1,
    "scape_world_signal_with.actor": 0,
    "scape_world_layers.song": 0,
    "gd_world_evaluate.actor": 1,
}

# The kinds of definition among which a parameter's or field's name is found. By default, all.
KINDS = {
    "def": "ENEMY",
    "effect": "STATUS TRAIT POWERUP UPGRADE ITEM",
    **{
        name: name.upper()
        for name in "ability enemy move player projectile room signal song stat trait variable "
        "weapon".split()
    },
}

# Fields that a script has no use for.
HIDDEN_FIELDS = ["size", "reserved", "allocator", "subject"]
# Fields that are true or false, besides those that begin "is_" or "has_".
TRUTHS = ["alerted", "loops", "on", "differs"]

# Each event's signal. An argument is a field, or "name=field". "ON_BEAT" and its fellows are
# flags. An event that is not here gets its parties and `def`.
SIGNALS = {
    "EVENTS_LOST": "events_lost(count=amount)",
    "LIMIT_REACHED": "limit_reached(source, limit=detail)",
    "STOPPED": "music_stopped()",
    "STARTING": "music_starting(audio_time=when, time)",
    "RATE_CHANGED": "rate_changed(rate=values[0])",
    "COUNT_IN": "count_in(click=detail, clicks=amount, audio_time=when)",
    "BEAT": "beat(beat_in_bar=detail, bar=amount)",
    "TIMING": "timing(type=detail)",
    "CUE": "cue(cue_name)",
    "SONG_BOOKED": "song_booked(song=def, time=when)",
    "SONG_STARTED": "song_started(song=def)",
    "LAYERS_BOOKED": "layer_booked(stem=amount, gain=values[0], time=when)",
    "PRESS": "judged(player=source, ON_BEAT, error=when, grade=amount)",
    "ATTACK": "attacked(source, weapon=def, step=detail, ON_BEAT)",
    "COMBO_RESET": "combo_reset(player=source)",
    "ABILITY": "ability_used(player=source, ability=def, ON_BEAT)",
    "ABILITY_REFUSED": "ability_refused(player=source, ability=def, why=detail)",
    "SPAWNED": "spawned(entity=target, enemy=def)",
    "DAMAGED": "damaged(entity=target, amount, source, ON_BEAT, CRIT)",
    "HEALED": "healed(entity=target, amount)",
    "DIED": "died(entity=target, definition=def, source)",
    "VANISHED": "vanished(entity=target, definition=def)",
    "STUNNED": "stunned(entity=target)",
    "STAGGERED": "staggered(entity=target)",
    "FROZEN": "frozen(entity=target)",
    "THAWED": "thawed(entity=target)",
    "DASHED": "dashed(entity=target, ends=when)",
    "TELEPORTED": "teleported(entity=target)",
    "EFFECT_GAINED": "effect_gained(entity=target, effect=def, stacks=amount)",
    "EFFECT_LOST": "effect_lost(entity=target, effect=def, stacks=amount)",
    "EFFECT_TRIGGERED": "effect_triggered(entity=source, effect=def)",
    "REVIVED": "revived(player=target)",
    "VARIABLE_CHANGED": "variable_changed(entity=target, variable=def, value=values[0])",
    "DODGED": "dodged(player=target, definition=def)",
    "MOVE_STARTED": "move_started(entity=source, move=def, ends=when)",
    "MOVE_COMMITTED": "move_committed(entity=source, move=def)",
    "MOVE_CUE": "move_cue(entity=source, move=def, index=detail)",
    "MOVE_NEARLY_DONE": "move_nearly_done(entity=source, move=def)",
    "MOVE_ENDED": "move_ended(entity=source, move=def)",
    "MOVE_CANCELLED": "move_cancelled(entity=source, move=def)",
    "PREVIEW": "previewed(id=target, source, definition=def, strikes=when)",
    "PREVIEW_CANCELLED": "preview_cancelled(id=target)",
    "STRIKE": "struck(id=target, source, hazard=def)",
    "SHOT": "shot_fired(id=target, source, projectile=def)",
    "SHOT_SPENT": "shot_spent(id=target, projectile=def, why=detail)",
    "SHOT_TURNED": "shot_turned(id=target, source, why=detail)",
    "CHAIN": "chained(entity=target, effect=def)",
    "CYCLE": "cycle_changed(entity=source, cycle=detail)",
    "AWARENESS": "awareness_changed(entity=source, awareness=detail, sense=amount)",
    "SAID": "said(entity=source, line=def)",
    "SIGNAL": "signalled(entity=source, signal_name=def, numbers=values)",
    "TOKEN_BOOKED": "token_booked(entity=source, token=def, lands=when)",
    "TOKEN_RETURNED": "token_returned(entity=source, token=def)",
    "ROOM_WANTED": "room_wanted(room=def)",
    "ROOM_ENTERED": "room_entered(room=def, stage=detail, depth=amount)",
    "ENCOUNTER_STARTED": "encounter_started()",
    "WAVE": "wave_started(wave=detail, enemies=amount)",
    "ROOM_CLEARED": "room_cleared(room=def)",
    "DOOR_TAKEN": "door_taken(door=target, room=def)",
    "RUN_STARTED": "run_started(region=def)",
    "REGION_COMPLETED": "region_completed(region=def)",
    "RUN_ENDED": "run_ended(outcome=detail)",
    "ENDING": "ending_earned()",
    "PROFILE_CHANGED": "profile_changed()",
    "PROP_APPEARED": "prop_appeared(prop=target, kind=detail, definition=def)",
    "PICKED_UP": "picked_up(player=source, pickup=def, amount)",
    "OFFER_TAKEN": "offer_taken(player=source, offer=def, price=amount)",
    "OFFER_REFUSED": "offer_refused(player=source, offer=def, why=detail)",
    "PROP_USED": "prop_used(player=source, prop=target, definition=def)",
    "PLATFORM": "platform_changed(prop=target, is_there=detail)",
    "FELL": "fell(player=target)",
    "DIALOGUE_LINE": "dialogue_line(dialogue=def, line=detail)",
    "DIALOGUE_ENDED": "dialogue_ended(dialogue=def)",
}
TRANSPORT_EVENTS = ["STOPPED", "STARTING", "RATE_CHANGED", "COUNT_IN"]

# Signals that are no event.
TICK_SIGNALS = {
    "ticking": "Emitted before each tick, after any bot has played.",
    "ticked": "Emitted after each tick, before the signals of its events.",
}
