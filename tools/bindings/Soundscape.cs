// Generated from libsoundscape's headers by `make bindings`. Do not edit.
//
// Every type is blittable, so no call copies or allocates. Compile with unsafe code allowed, and
// write `using Soundscape; using static Soundscape.Native;`. Texts are UTF-8 and end in a zero.
//
// An editor defines SOUNDSCAPE_AUTHOR. Every call then goes to the authoring library, which also
// holds the runtime.

using System;
using System.Runtime.InteropServices;

namespace Soundscape
{

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_ratio
{
    public long numerator;
    public long denominator;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_vec2
{
    public float x;
    public float y;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_error
{
    public int status;
    public uint line;
    public uint column;
    public fixed byte file[260];
    public fixed byte message[400];
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_allocator
{
    public IntPtr allocate;
    public IntPtr release;
    public void* user;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_bytes
{
    public void* data;
    public UIntPtr size;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_content
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_listener
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_content_desc
{
    public uint size;
    public uint pack_count;
    public scape_bytes* packs;
    public byte** folders;
    public scape_bytes* stock;
    public scape_allocator allocator;
    public IntPtr on_error;
    public void* user;
    public IntPtr on_warning;
    public scape_listener* listener;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_formula
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_value
{
    public double number;
    public byte* text;
    public byte* key;
    public scape_formula* formula;
    public uint type;
    public uint def;
    public uint count;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_song
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_known_move
{
    public uint move;
    public uint series;
    public uint part;
    public uint draw;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_world
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_profile
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_world_desc
{
    public uint size;
    public uint players;
    public scape_content* content;
    public scape_profile* profile;
    public scape_allocator allocator;
    public ulong seed;
    public long music_lead;
    public uint tick_rate;
    public uint flags;
    public uint scene;
    public uint subject;
    public uint tier;
    public uint player;
    public uint song;
    public uint max_actors;
    public uint max_projectiles;
    public uint max_hazards;
    public uint max_cells;
    public uint max_events;
    public uint max_marks;
    public uint max_props;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_progress
{
    public ulong ticks;
    public ulong combat_ticks;
    public ulong damage_dealt;
    public ulong damage_taken;
    public uint outcome;
    public uint players;
    public uint tick_rate;
    public uint enemies;
    public uint engaged;
    public uint kills;
    public uint on_beat;
    public uint off_beat;
    public uint rooms_cleared;
    public uint grid_version;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_sticks
{
    public scape_vec2 move;
    public scape_vec2 aim;
    public uint held;
    public float pitch;
    public uint has_pitch;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_assists
{
    public long offset;
    public uint window_percent;
    public uint flags;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_pace
{
    public uint tempo_percent;
    public uint extra_preview_beats;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_player
{
    public scape_assists assists;
    public long attack_ready;
    public long dash_ready;
    public long dash_time;
    public long dash_protection;
    public uint entity;
    public fixed uint weapons[2];
    public fixed float reach[2];
    public float speed;
    public float dash_distance;
    public uint combo;
    public uint combo_on_beat;
    public uint combo_length;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_tempo
{
    public long beat;
    public scape_ratio bpm;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_meter
{
    public long beat;
    public int count;
    public int unit;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_hold
{
    public long beat;
    public long duration;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_warp
{
    public long beat;
    public long length;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_cue
{
    public long beat;
    public byte* name;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_timing_event
{
    public long position;
    public long every;
    public long early;
    public long late;
    public fixed long grades[4];
    public int type;
    public int reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_curve_point
{
    public long position;
    public float value;
    public int reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_layer
{
    public byte* name;
    public byte* audio;
    public scape_ratio loop_seconds;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_song_desc
{
    public uint size;
    public uint loops;
    public scape_ratio bpm;
    public long offset;
    public long lead_in;
    public long length;
    public long loop_start;
    public scape_ratio loop_seconds;
    public scape_ratio swing;
    public long swing_note;
    public scape_tempo* tempos;
    public scape_meter* meters;
    public scape_hold* stops;
    public scape_hold* delays;
    public scape_warp* warps;
    public scape_cue* cues;
    public scape_timing_event* events;
    public scape_curve_point* curve;
    public scape_layer* layers;
    public uint tempo_count;
    public uint meter_count;
    public uint stop_count;
    public uint delay_count;
    public uint warp_count;
    public uint cue_count;
    public uint event_count;
    public uint curve_count;
    public uint layer_count;
    public uint rewarding;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_boundary
{
    public int at;
    public int from;
    public long step;
    public byte* cue;
    public uint multiple;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_judgement
{
    public long error;
    public long event_time;
    public long event_beat;
    public int verdict;
    public int grade;
    public int event_type;
    public int reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_position
{
    public long time;
    public long beat;
    public long song_beat;
    public long audio_time;
    public long pass;
    public long bar;
    public long beat_in_bar;
    public long bar_length;
    public long beat_length;
    public float phase;
    public float curve;
    public uint song;
    public uint segment;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_mark
{
    public long time;
    public long beat;
    public long song_beat;
    public long pass;
    public long bar;
    public long beat_in_bar;
    public byte* name;
    public uint kind;
    public uint index;
    public uint song;
    public uint segment;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_ability
{
    public long ready;
    public long recharged;
    public long cooldown;
    public long next_time;
    public long hold_time;
    public long held_time;
    public long travel_time;
    public long guard_time;
    public uint def;
    public uint weapon;
    public uint button;
    public uint input;
    public uint flags;
    public uint charges;
    public uint most_charges;
    public uint steps;
    public uint steps_done;
    public uint next_button;
    public uint next_input;
    public float reach;
    public float damage;
    public float distance;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_bot
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_bot_desc
{
    public uint size;
    public uint kind;
    public scape_allocator allocator;
    public ulong seed;
    public long timing_sd;
    public long reaction;
    public uint player;
    public uint reserved;
    public long timing_bias;
    public float reaction_spread;
    public float overlooks;
    public float aim_error;
    public uint is_curious;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_bot_input
{
    public fixed long stamps[16];
    public fixed long release_stamps[16];
    public scape_sticks sticks;
    public uint pressed;
    public uint released;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_clock
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_clock_desc
{
    public uint size;
    public uint marks;
    public scape_song* song;
    public long origin;
    public long count_in;
    public long lead;
    public scape_allocator allocator;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_transition
{
    public scape_boundary boundary;
    public long fade_in;
    public long fade_out;
    public uint song;
    public int enter;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_booking
{
    public long time;
    public long beat;
    public uint id;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_voice
{
    public long song_time;
    public uint song;
    public uint segment;
    public float gain;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_shape
{
    public uint kind;
    public scape_vec2 origin;
    public scape_vec2 direction;
    public float reach;
    public float width;
    public float degrees;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_question
{
    public uint kind;
    public uint entity;
    public uint blocked_by;
    public float radius;
    public scape_vec2 from;
    public scape_vec2 to;
    public float from_altitude;
    public float to_altitude;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_answer
{
    public float value;
    public scape_vec2 point;
    public float rise;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_pose
{
    public scape_vec2 position;
    public scape_vec2 facing;
    public float height;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_view
{
    public uint id;
    public uint kind;
    public uint def;
    public uint flags;
    public scape_pose previous;
    public scape_pose pose;
    public scape_vec2 velocity;
    public float radius;
    public int priority;
    public uint team;
    public uint tag;
    public scape_vec2 wish;
    public float wish_height;
    public float tilt;
    public int health;
    public int max_health;
    public uint cycle;
    public uint awareness;
    public uint target;
    public uint move;
    public long move_starts;
    public long move_lands;
    public long move_ends;
    public float elevation;
    public float floor;
    public float stature;
    public float climb;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_effect
{
    public uint def;
    public uint stacks;
    public uint beats_left;
    public uint giver;
    public long until;
    public uint rarity;
    public uint is_tie;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_memory
{
    public scape_vec2 point;
    public long age;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_brain
{
    public scape_memory memories_0, memories_1, memories_2, memories_3, memories_4;
    public scape_shape sight;
    public scape_vec2 goal;
    public scape_vec2 waypoint;
    public int rule;
    public uint token;
    public uint tier;
    public uint is_waiting;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_spawn
{
    public uint def;
    public scape_vec2 position;
    public scape_vec2 facing;
    public uint tier;
    public uint trait;
    public uint alerted;
    public uint control;
    public uint is_ally;
    public uint area;
    public uint tag;
    public float elevation;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_event
{
    public uint kind;
    public uint flags;
    public ulong key;
    public long time;
    public long beat;
    public long when;
    public uint source;
    public uint target;
    public uint def;
    public uint detail;
    public int amount;
    public scape_vec2 point;
    public fixed float values[6];
    public uint tag;
    public float elevation;
    public float height;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_strike_event
{
    public scape_shape shape;
    public float slope;
    public uint id;
    public uint attacker;
    public uint hazard;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_damage_event
{
    public long touched;
    public uint attacker;
    public uint victim;
    public uint by;
    public int damage;
    public uint combo_step;
    public uint flags;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_press_event
{
    public long error;
    public uint player;
    public uint def;
    public int verdict;
    public uint grade;
    public uint is_on_beat;
    public uint is_used_up;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_ability_event
{
    public long error;
    public uint player;
    public uint ability;
    public uint refusal;
    public uint button;
    public uint grade;
    public uint is_on_beat;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_travel_event
{
    public long arrives;
    public scape_vec2 from;
    public scape_vec2 to;
    public float to_altitude;
    public uint actor;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_variable_event
{
    public uint variable;
    public uint actor;
    public uint effect;
    public float value;
    public float change;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_loot_event
{
    public uint player;
    public uint prop;
    public uint goods;
    public uint currency;
    public int gain;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_lag
{
    public float after;
    public float behind;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_strike
{
    public uint id;
    public uint source;
    public uint def;
    public uint flags;
    public uint hurts;
    public scape_shape shape;
    public scape_vec2 velocity;
    public float growth;
    public float spin;
    public float full_reach;
    public scape_vec2 from;
    public long shape_time;
    public long shown;
    public long strikes;
    public long ends;
    public long strike_beat;
    public scape_lag lags_0, lags_1, lags_2, lags_3, lags_4, lags_5;
    public scape_vec2 arm;
    public float elevation;
    public float bottom;
    public float top;
    public float slope;
    public scape_vec2 eye;
    public scape_vec2 acceleration;
    public scape_vec2 jerk;
    public float climb;
    public float gravity;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_formula_desc
{
    public uint size;
    public uint subject_count;
    public scape_content* content;
    public byte* text;
    public byte** subjects;
    public scape_allocator allocator;
    public uint is_test;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_term
{
    public byte* name;
    public double value;
    public uint is_truth;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_grid
{
    public uint width;
    public uint height;
    public byte* cells;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_placement
{
    public uint actor;
    public scape_pose pose;
    public scape_vec2 velocity;
    public float elevation;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_replay
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_replay_info
{
    public ulong first_tick;
    public ulong last_tick;
    public ulong tick;
    public ulong seed;
    public ulong final_hash;
    public ulong diverged_at;
    public uint check_interval;
    public uint rules_version;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_sync
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_offsets
{
    public long audio;
    public long input;
    public long display;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_sync_desc
{
    public uint size;
    public uint rate;
    public long wrap_frames;
    public scape_offsets offsets;
    public scape_allocator allocator;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_calibration
{
    public long offset;
    public long adjustment;
    public long scatter;
    public int verdict;
    public int reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_transport
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_transport_desc
{
    public uint size;
    public uint audio;
    public uint rate;
    public uint flags;
    public long wrap_frames;
    public scape_offsets offsets;
    public long lead;
    public long catch_up;
    public scape_allocator allocator;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_playback
{
    public long time;
    public long heard;
    public long jitter;
    public double speed;
    public float blend;
    public uint state;
    public uint count;
    public float count_phase;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_span
{
    public long starts;
    public long played;
    public scape_ratio rate;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_mixer
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_mixer_desc
{
    public uint size;
    public uint rate;
    public scape_transport* transport;
    public uint format;
    public uint flags;
    public uint max_stems;
    public uint max_effects;
    public scape_allocator allocator;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_sound
{
    public byte* name;
    public void* frames;
    public long length;
    public long loop_start;
    public long loop_end;
    public uint rate;
    public uint channels;
    public uint format;
    public uint stinger;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_sound_effect
{
    public byte* name;
    public long time;
    public uint when;
    public float gain;
    public float pan;
    public uint preview;
    public uint tag;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_sound_request
{
    public byte* name;
    public long first;
    public uint count;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_music
{
    public long layers_change;
    public uint layers_before;
    public uint layers_after;
    public uint tempo_percent;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_layer_gain
{
    public byte* name;
    public long changes;
    public long arrives;
    public float from;
    public float to;
    public float now;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_playing
{
    public long starts;
    public long audio_origin;
    public long beat;
    public uint song;
    public uint serial;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_earnings
{
    public uint regions_completed;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_run
{
    public long survive_from;
    public long survive_until;
    public uint region;
    public uint card;
    public uint room;
    public uint stage;
    public uint phase;
    public uint depth;
    public uint step;
    public uint steps;
    public uint tier;
    public uint wave;
    public uint waves;
    public uint enemies_left;
    public uint regions_completed;
    public uint has_ending;
    public uint hub_ticks;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_prop
{
    public long when;
    public uint id;
    public uint kind;
    public uint def;
    public uint flags;
    public scape_vec2 previous;
    public scape_vec2 position;
    public scape_vec2 half_size;
    public uint usable_by;
    public uint shop;
    public uint currency;
    public uint price;
    public uint region;
    public uint stage;
    public uint signs;
    public uint rarity;
    public float elevation;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_card
{
    public uint room;
    public uint is_drawn;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_dialogue
{
    public byte* text_key;
    public byte* speaker_key;
    public uint def;
    public uint line;
    public uint lines;
    public uint prop;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_site
{
    public uint kind;
    public scape_vec2 point;
    public float elevation;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_loss
{
    public uint reason;
    public uint kind;
    public byte* name;
    public byte* message;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_load_desc
{
    public uint size;
    public uint reserved;
    public scape_content* content;
    public scape_allocator allocator;
    public IntPtr on_loss;
    public void* user;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_difference
{
    public uint differs;
    public uint entity;
    public fixed byte field[120];
    public fixed byte first[96];
    public fixed byte second[96];
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_variable
{
    public double value;
    public double least;
    public double most;
    public uint def;
    public uint effect;
    public uint of;
    public uint show;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_points
{
    public uint first;
    public uint count;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_figure
{
    public scape_points triangles;
    public scape_points outline;
    public scape_points hole;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_warning
{
    public scape_figure area;
    public scape_figure fill;
    public float progress;
    public uint count;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_audio
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_audio_info
{
    public float* frames;
    public long length;
    public long loop_start;
    public long loop_end;
    public long stepmania_delay;
    public uint rate;
    public uint channels;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_pack
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_file
{
    public byte* path;
    public scape_bytes bytes;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_bake_desc
{
    public uint size;
    public scape_allocator allocator;
    public IntPtr on_error;
    public void* user;
    public scape_listener* listener;
    public IntPtr on_warning;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_beat_desc
{
    public uint size;
    public uint grid;
    public float* frames;
    public long length;
    public uint rate;
    public uint channels;
    public scape_allocator allocator;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_beat_grid
{
    public scape_ratio bpm;
    public long offset;
    public long lead_in;
    public long length;
    public int beats_per_bar;
    public int reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_test
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_test_desc
{
    public uint size;
    public uint reserved;
    public scape_content* content;
    public byte* name;
    public scape_allocator allocator;
    public IntPtr on_failure;
    public IntPtr on_event;
    public void* user;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_note_cue
{
    public byte* name;
    public byte* track;
    public byte* pitches;
    public long apart;
    public uint channel;
    public uint velocity;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_read_desc
{
    public uint size;
    public uint counts_quarters;
    public byte* chart;
    public scape_note_cue* note_cues;
    public uint note_cue_count;
    public uint reserved;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_map
{
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_map_info
{
    public int width;
    public int height;
    public uint tileset_count;
    public uint layer_count;
    public uint object_count;
    public byte** rows;
    public byte* orientation;
    public float tiles_per_metre;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_map_tileset
{
    public byte* name;
    public uint first_id;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_map_layer
{
    public byte* name;
    public int x;
    public int y;
    public int width;
    public int height;
    public uint* tiles;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_map_object
{
    public uint id;
    public uint shape;
    public byte* name;
    public byte* class_name;
    public byte* layer;
    public byte* role;
    public scape_vec2 centre;
    public scape_vec2 size;
    public float degrees;
    public uint point_count;
    public scape_vec2* points;
    public uint tileset;
    public uint tile;
    public uint flips;
    public uint property_count;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_map_property
{
    public byte* name;
    public byte* value;
    public uint is_object;
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct scape_yaml
{
    public byte* key;
    public byte* text;
    public scape_yaml* first;
    public scape_yaml* next;
    public uint type;
    public uint count;
    public uint line;
    public uint column;
}

public static unsafe class Native
{
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
    const string Library = "__Internal";
#elif SOUNDSCAPE_AUTHOR
    const string Library = "soundscape-author";
#else
    const string Library = "soundscape";
#endif

    public const int SCAPE_OK = 0;
    public const int SCAPE_ERROR_ARGUMENT = 1;
    public const int SCAPE_ERROR_MEMORY = 2;
    public const int SCAPE_ERROR_NOT_FOUND = 3;
    public const int SCAPE_ERROR_LIMIT = 4;
    public const int SCAPE_ERROR_STATE = 5;
    public const int SCAPE_ERROR_CONTENT = 6;
    public const int SCAPE_ERROR_DAMAGED = 7;
    public const int SCAPE_ERROR_VERSION = 8;
    public const int SCAPE_ERROR_FILE = 9;
    public const int SCAPE_ERROR_DIVERGED = 10;
    public const int SCAPE_ASKING = 100;
    public const int SCAPE_HAPPENED = 101;
    public const int SCAPE_TICK_DUE = 102;
    public const int SCAPE_KIND_NONE = 0;
    public const int SCAPE_KIND_STAT = 1;
    public const int SCAPE_KIND_STATUS = 2;
    public const int SCAPE_KIND_TRAIT = 3;
    public const int SCAPE_KIND_POWERUP = 4;
    public const int SCAPE_KIND_UPGRADE = 5;
    public const int SCAPE_KIND_ITEM = 6;
    public const int SCAPE_KIND_SONG = 7;
    public const int SCAPE_KIND_MOVE = 8;
    public const int SCAPE_KIND_HAZARD = 9;
    public const int SCAPE_KIND_PROJECTILE = 10;
    public const int SCAPE_KIND_EMITTER = 11;
    public const int SCAPE_KIND_MODIFIER = 12;
    public const int SCAPE_KIND_WEAPON = 13;
    public const int SCAPE_KIND_TOKEN = 14;
    public const int SCAPE_KIND_SERIES = 15;
    public const int SCAPE_KIND_PLAYER = 16;
    public const int SCAPE_KIND_ENEMY = 17;
    public const int SCAPE_KIND_PICKUP = 18;
    public const int SCAPE_KIND_SHOP = 19;
    public const int SCAPE_KIND_ROOM = 20;
    public const int SCAPE_KIND_REGION = 21;
    public const int SCAPE_KIND_SIGNAL = 22;
    public const int SCAPE_KIND_FIXTURE = 23;
    public const int SCAPE_KIND_PLATFORM = 24;
    public const int SCAPE_KIND_EDIT = 25;
    public const int SCAPE_KIND_DIALOGUE = 26;
    public const int SCAPE_KIND_VARIABLE = 27;
    public const int SCAPE_KIND_RARITY = 28;
    public const int SCAPE_KIND_REROLL = 29;
    public const int SCAPE_KIND_BUTTON = 30;
    public const int SCAPE_KIND_ABILITY = 31;
    public const int SCAPE_KIND_END = 32;
    public const int SCAPE_VALUE_NONE = 0;
    public const int SCAPE_VALUE_NUMBER = 1;
    public const int SCAPE_VALUE_FLAG = 2;
    public const int SCAPE_VALUE_TEXT = 3;
    public const int SCAPE_VALUE_FORMULA = 4;
    public const int SCAPE_VALUE_LIST = 5;
    public const int SCAPE_VALUE_MAP = 6;
    public const int SCAPE_PART_ATTACK = 0;
    public const int SCAPE_PART_INTRO = 1;
    public const int SCAPE_PART_REST = 2;
    public const int SCAPE_SCENE_RUN = 0;
    public const int SCAPE_SCENE_ROOM = 1;
    public const int SCAPE_SCENE_ENEMY = 2;
    public const int SCAPE_SCENE_EMPTY = 3;
    public const int SCAPE_WORLD_HOST_ANSWERS = 1;
    public const int SCAPE_WORLD_HOST_ROOMS = 2;
    public const int SCAPE_OUTCOME_PLAYING = 0;
    public const int SCAPE_OUTCOME_WON = 1;
    public const int SCAPE_OUTCOME_DIED = 2;
    public const int SCAPE_BUTTON_MELEE = 0;
    public const int SCAPE_BUTTON_RANGED = 1;
    public const int SCAPE_BUTTON_DASH = 2;
    public const int SCAPE_BUTTON_INTERACT = 3;
    public const int SCAPE_BUTTON_COUNT = 4;
    public const int SCAPE_ASSIST_ALWAYS_ON_BEAT = 1;
    public const int SCAPE_ASSIST_HOLD_TO_REPEAT = 2;
    public const int SCAPE_DOWN_BEAT = 0;
    public const int SCAPE_UP_BEAT = 1;
    public const int SCAPE_OFF_BEAT = 2;
    public const int SCAPE_AT_BAR = 0;
    public const int SCAPE_AT_BEAT = 1;
    public const int SCAPE_AT_CUE = 2;
    public const int SCAPE_AT_END = 3;
    public const int SCAPE_AT_GRID = 4;
    public const int SCAPE_AT_ONCE = 5;
    public const int SCAPE_FROM_START = 0;
    public const int SCAPE_FROM_BAR = 1;
    public const int SCAPE_FROM_NOW = 2;
    public const int SCAPE_ENTER_START = 0;
    public const int SCAPE_ENTER_SAME_POSITION = 1;
    public const int SCAPE_ON_TIME = 0;
    public const int SCAPE_EARLY = 1;
    public const int SCAPE_LATE = 2;
    public const int SCAPE_NO_EVENT = 3;
    public const int SCAPE_MARK_SEGMENT = 1;
    public const int SCAPE_MARK_LOOP = 2;
    public const int SCAPE_MARK_END = 4;
    public const int SCAPE_MARK_BAR = 8;
    public const int SCAPE_MARK_BEAT = 16;
    public const int SCAPE_MARK_EVENT = 32;
    public const int SCAPE_MARK_CUE = 64;
    public const int SCAPE_MARK_STINGER = 128;
    public const int SCAPE_MARK_ALL = 255;
    public const int SCAPE_INPUT_PRESS = 1;
    public const int SCAPE_INPUT_HOLD = 2;
    public const int SCAPE_INPUT_RELEASE = 3;
    public const int SCAPE_ABILITY_ATTACKS = 1;
    public const int SCAPE_ABILITY_INTERACTS = 2;
    public const int SCAPE_ABILITY_ANYTIME = 4;
    public const int SCAPE_ABILITY_JUDGED = 8;
    public const int SCAPE_ABILITY_NEEDS_BEAT = 16;
    public const int SCAPE_ABILITY_HAS_COST = 32;
    public const int SCAPE_ABILITY_OWN_TIMING = 64;
    public const int SCAPE_ABILITY_AFFORDABLE = 256;
    public const int SCAPE_ABILITY_ALLOWED = 512;
    public const int SCAPE_ABILITY_RECOVERING = 1024;
    public const int SCAPE_BOT_RHYTHM = 0;
    public const int SCAPE_BOT_MASHER = 1;
    public const int SCAPE_BOT_IDLE = 2;
    public const int SCAPE_SKILL_NOVICE = 1;
    public const int SCAPE_SKILL_AVERAGE = 2;
    public const int SCAPE_SKILL_EXPERT = 3;
    public const int SCAPE_CELL_FLOOR = 0;
    public const int SCAPE_CELL_WALL = 1;
    public const int SCAPE_CELL_COVER = 2;
    public const int SCAPE_CELL_PIT = 3;
    public const int SCAPE_CELL_SLOPE_EAST = 4;
    public const int SCAPE_CELL_SLOPE_SOUTH = 5;
    public const int SCAPE_CELL_SLOPE_WEST = 6;
    public const int SCAPE_CELL_SLOPE_NORTH = 7;
    public const int SCAPE_CELL_COUNT = 8;
    public const int SCAPE_BLOCKED_BY_WALLS = 2;
    public const int SCAPE_BLOCKED_BY_COVER = 4;
    public const int SCAPE_BLOCKED_BY_PITS = 8;
    public const int SCAPE_BLOCKED_ON_FOOT = 14;
    public const int SCAPE_SHAPE_CIRCLE = 1;
    public const int SCAPE_SHAPE_CONE = 2;
    public const int SCAPE_SHAPE_RING = 3;
    public const int SCAPE_SHAPE_BOX = 4;
    public const int SCAPE_QUESTION_SWEEP = 1;
    public const int SCAPE_QUESTION_ROUTE = 2;
    public const int SCAPE_QUESTION_CHASE = 3;
    public const int SCAPE_QUESTION_REACH = 4;
    public const int SCAPE_ENTITY_PLAYER = 1;
    public const int SCAPE_ENTITY_ENEMY = 2;
    public const int SCAPE_ENTITY_PROJECTILE = 4;
    public const int SCAPE_ENTITY_SHELL = 8;
    public const int SCAPE_ENTITY_PROP = 16;
    public const int SCAPE_ENTITY_ANY = 65535;
    public const int SCAPE_TEAM_ENEMIES = 0;
    public const int SCAPE_TEAM_PLAYERS = 1;
    public const int SCAPE_TEAM_NEUTRAL = 2;
    public const int SCAPE_CYCLE_MOVE = 0;
    public const int SCAPE_CYCLE_CHARGE = 1;
    public const int SCAPE_CYCLE_ATTACK = 2;
    public const int SCAPE_CYCLE_RELOAD = 3;
    public const int SCAPE_AWARE_IDLE = 0;
    public const int SCAPE_AWARE_INVESTIGATING = 1;
    public const int SCAPE_AWARE_ENGAGED = 2;
    public const int SCAPE_AWARE_SEARCHING = 3;
    public const int SCAPE_SENSE_NEAR = 0;
    public const int SCAPE_SENSE_SIGHT = 1;
    public const int SCAPE_SENSE_SOUND = 2;
    public const int SCAPE_SENSE_DAMAGE = 3;
    public const int SCAPE_SENSE_TOUCH = 4;
    public const int SCAPE_SENSE_COUNT = 5;
    public const int SCAPE_IS_FLIPPED = 1;
    public const int SCAPE_IS_FROZEN = 8;
    public const int SCAPE_IS_STUNNED = 16;
    public const int SCAPE_IS_STAGGERED = 32;
    public const int SCAPE_IS_INVULNERABLE = 64;
    public const int SCAPE_IS_DASHING = 128;
    public const int SCAPE_IS_HIT_STOPPED = 256;
    public const int SCAPE_IS_FALLEN = 512;
    public const int SCAPE_IS_ASLEEP = 1024;
    public const int SCAPE_IS_HOSTED = 2048;
    public const int SCAPE_IS_SPENT = 4096;
    public const int SCAPE_IS_ON_BEAT = 8192;
    public const int SCAPE_IS_BOSS = 16384;
    public const int SCAPE_IS_PASSIVE = 32768;
    public const int SCAPE_IS_TOUCHED = 65536;
    public const int SCAPE_CONTROL_HOST_MOVES = 1;
    public const int SCAPE_CONTROL_BRAIN_OFF = 2;
    public const int SCAPE_EVENT_EVENTS_LOST = 1;
    public const int SCAPE_EVENT_LIMIT_REACHED = 2;
    public const int SCAPE_EVENT_STOPPED = 3;
    public const int SCAPE_EVENT_STARTING = 4;
    public const int SCAPE_EVENT_RATE_CHANGED = 5;
    public const int SCAPE_EVENT_COUNT_IN = 6;
    public const int SCAPE_EVENT_BEAT = 10;
    public const int SCAPE_EVENT_TIMING = 11;
    public const int SCAPE_EVENT_CUE = 12;
    public const int SCAPE_EVENT_SONG_BOOKED = 13;
    public const int SCAPE_EVENT_SONG_STARTED = 14;
    public const int SCAPE_EVENT_LAYERS_BOOKED = 15;
    public const int SCAPE_EVENT_PRESS = 20;
    public const int SCAPE_EVENT_ATTACK = 21;
    public const int SCAPE_EVENT_COMBO_RESET = 22;
    public const int SCAPE_EVENT_ABILITY = 23;
    public const int SCAPE_EVENT_ABILITY_REFUSED = 24;
    public const int SCAPE_EVENT_SPAWNED = 30;
    public const int SCAPE_EVENT_DAMAGED = 31;
    public const int SCAPE_EVENT_HEALED = 32;
    public const int SCAPE_EVENT_DIED = 33;
    public const int SCAPE_EVENT_VANISHED = 34;
    public const int SCAPE_EVENT_STUNNED = 35;
    public const int SCAPE_EVENT_STAGGERED = 36;
    public const int SCAPE_EVENT_FROZEN = 37;
    public const int SCAPE_EVENT_THAWED = 38;
    public const int SCAPE_EVENT_DASHED = 39;
    public const int SCAPE_EVENT_TELEPORTED = 40;
    public const int SCAPE_EVENT_EFFECT_GAINED = 41;
    public const int SCAPE_EVENT_EFFECT_LOST = 42;
    public const int SCAPE_EVENT_EFFECT_TRIGGERED = 43;
    public const int SCAPE_EVENT_REVIVED = 44;
    public const int SCAPE_EVENT_VARIABLE_CHANGED = 45;
    public const int SCAPE_EVENT_DODGED = 46;
    public const int SCAPE_EVENT_MOVE_STARTED = 50;
    public const int SCAPE_EVENT_MOVE_COMMITTED = 51;
    public const int SCAPE_EVENT_MOVE_CUE = 52;
    public const int SCAPE_EVENT_MOVE_NEARLY_DONE = 53;
    public const int SCAPE_EVENT_MOVE_ENDED = 54;
    public const int SCAPE_EVENT_MOVE_CANCELLED = 55;
    public const int SCAPE_EVENT_PREVIEW = 60;
    public const int SCAPE_EVENT_PREVIEW_CANCELLED = 61;
    public const int SCAPE_EVENT_STRIKE = 62;
    public const int SCAPE_EVENT_SHOT = 63;
    public const int SCAPE_EVENT_SHOT_SPENT = 64;
    public const int SCAPE_EVENT_SHOT_TURNED = 69;
    public const int SCAPE_EVENT_CHAIN = 65;
    public const int SCAPE_EVENT_CYCLE = 70;
    public const int SCAPE_EVENT_AWARENESS = 71;
    public const int SCAPE_EVENT_SAID = 72;
    public const int SCAPE_EVENT_SIGNAL = 73;
    public const int SCAPE_EVENT_TOKEN_BOOKED = 74;
    public const int SCAPE_EVENT_TOKEN_RETURNED = 75;
    public const int SCAPE_EVENT_TRACE_RULE = 80;
    public const int SCAPE_EVENT_TRACE_DAMAGE = 81;
    public const int SCAPE_EVENT_TRACE_TRIGGER = 82;
    public const int SCAPE_EVENT_TRACE_TERM = 83;
    public const int SCAPE_EVENT_TRACE_MODIFIER = 84;
    public const int SCAPE_EVENT_ON_BEAT = 1;
    public const int SCAPE_EVENT_PERFECT = 2;
    public const int SCAPE_EVENT_CRIT = 4;
    public const int SCAPE_EVENT_SHIELDED = 8;
    public const int SCAPE_EVENT_FATAL = 16;
    public const int SCAPE_EVENT_USED_UP = 32;
    public const int SCAPE_LIMIT_ACTORS = 1;
    public const int SCAPE_LIMIT_PROJECTILES = 2;
    public const int SCAPE_LIMIT_HAZARDS = 3;
    public const int SCAPE_LIMIT_EFFECTS = 4;
    public const int SCAPE_LIMIT_CHAIN = 5;
    public const int SCAPE_LIMIT_MARKS = 6;
    public const int SCAPE_LIMIT_SONGS = 7;
    public const int SCAPE_LIMIT_PROPS = 8;
    public const int SCAPE_LIMIT_IDS = 9;
    public const int SCAPE_LIMIT_ACTIONS = 10;
    public const int SCAPE_LIMIT_MUSIC = 11;
    public const int SCAPE_LIMIT_DELAYS = 12;
    public const int SCAPE_LIMIT_COOLDOWNS = 13;
    public const int SCAPE_LIMIT_BLOWS = 14;
    public const int SCAPE_SPENT_ON_TARGET = 1;
    public const int SCAPE_SPENT_ON_WALL = 2;
    public const int SCAPE_SPENT_OUT_OF_RANGE = 3;
    public const int SCAPE_SPENT_BY_ACTION = 4;
    public const int SCAPE_TURNED_BY_WALL = 1;
    public const int SCAPE_TURNED_BY_REFLECTION = 2;
    public const int SCAPE_WHY_CHOSEN = 0;
    public const int SCAPE_WHY_OUT_OF_RANGE = 1;
    public const int SCAPE_WHY_NO_SIGHT = 2;
    public const int SCAPE_WHY_NOT_FACING = 3;
    public const int SCAPE_WHY_NO_TOKEN = 4;
    public const int SCAPE_WHY_COOLING_DOWN = 5;
    public const int SCAPE_WHY_USED_UP = 6;
    public const int SCAPE_WHY_STUNNED = 7;
    public const int SCAPE_WHY_NO_SPOT = 8;
    public const int SCAPE_WHY_JUST_RELOADED = 9;
    public const int SCAPE_WHY_CONDITION = 10;
    public const int SCAPE_WHY_UNLESS = 11;
    public const int SCAPE_WHY_CANCELLED = 12;
    public const int SCAPE_WHY_WORN_OFF = 13;
    public const int SCAPE_WHY_FROZEN = 14;
    public const int SCAPE_WHY_JUST_GAINED = 15;
    public const int SCAPE_WHY_OWN_DOING = 16;
    public const int SCAPE_WHY_CHAIN_CAP = 17;
    public const int SCAPE_WHY_RECOVERING = 18;
    public const int SCAPE_WHY_COST = 19;
    public const int SCAPE_WHY_OFF_BEAT = 20;
    public const int SCAPE_FACTOR_WEAPON = 0;
    public const int SCAPE_FACTOR_ATTACK = 1;
    public const int SCAPE_FACTOR_BEAT = 2;
    public const int SCAPE_FACTOR_CRIT = 3;
    public const int SCAPE_FACTOR_DEALT = 4;
    public const int SCAPE_FACTOR_TAKEN = 5;
    public const int SCAPE_FACTOR_COUNT = 6;
    public const int SCAPE_STRIKE_ACTIVE = 1;
    public const int SCAPE_STRIKE_TRACKING = 2;
    public const int SCAPE_STRIKE_PROJECTILE = 4;
    public const int SCAPE_STRIKE_AIM = 8;
    public const int SCAPE_STRIKE_ARROW = 16;
    public const int SCAPE_STRIKE_LOBBED = 32;
    public const int SCAPE_STRIKE_ON_GROUND = 64;
    public const int SCAPE_STRIKE_ON_BEAT = 128;
    public const int SCAPE_STRIKE_STOPS_AT_WALLS = 256;
    public const int SCAPE_STRIKE_UNEVEN = 512;
    public const int SCAPE_STRIKE_LATER = 1024;
    public const int SCAPE_STRIKE_THROUGH_WALLS = 2048;
    public const int SCAPE_STRIKE_CURVED = 16384;
    public const int SCAPE_STRIKE_FILLS_FLOOR = 32768;
    public const int SCAPE_TAPS_STEADY = 0;
    public const int SCAPE_TAPS_TOO_FEW = 1;
    public const int SCAPE_TAPS_SCATTERED = 2;
    public const int SCAPE_AUDIO_DEVICE = 0;
    public const int SCAPE_AUDIO_TRACK = 1;
    public const int SCAPE_AUDIO_NONE = 2;
    public const int SCAPE_TRANSPORT_HOST_TICKS = 1;
    public const int SCAPE_PLAYBACK_PAUSED = 0;
    public const int SCAPE_PLAYBACK_STARTING = 1;
    public const int SCAPE_PLAYBACK_PLAYING = 2;
    public const int SCAPE_PLAYBACK_ENDED = 3;
    public const int SCAPE_SAMPLES_FLOAT = 0;
    public const int SCAPE_SAMPLES_INT16 = 1;
    public const int SCAPE_MIXER_QUEUED = 1;
    public const int SCAPE_PLAY_AT_ONCE = 0;
    public const int SCAPE_PLAY_AT_MUSIC_TIME = 1;
    public const int SCAPE_PLAY_AT_AUDIO_TIME = 2;
    public const int SCAPE_LAYER_BASE = 1;
    public const int SCAPE_LAYER_COMBAT = 2;
    public const int SCAPE_LAYER_DANGER = 4;
    public const int SCAPE_STAGE_NONE = 0;
    public const int SCAPE_STAGE_HUB = 1;
    public const int SCAPE_STAGE_START = 2;
    public const int SCAPE_STAGE_DECK = 3;
    public const int SCAPE_STAGE_FINALE = 4;
    public const int SCAPE_STAGE_ENDING = 5;
    public const int SCAPE_ROOM_NONE = 0;
    public const int SCAPE_ROOM_WANTED = 1;
    public const int SCAPE_ROOM_WAITING = 2;
    public const int SCAPE_ROOM_FIGHTING = 3;
    public const int SCAPE_ROOM_CLEAR = 4;
    public const int SCAPE_PROP_PICKUP = 1;
    public const int SCAPE_PROP_OFFER = 2;
    public const int SCAPE_PROP_DOOR = 3;
    public const int SCAPE_PROP_PLATFORM = 4;
    public const int SCAPE_PROP_FIXTURE = 5;
    public const int SCAPE_PROP_TRIGGER = 6;
    public const int SCAPE_PROP_ARRIVAL = 7;
    public const int SCAPE_PROP_IS_LOCKED = 1;
    public const int SCAPE_PROP_IS_GONE = 2;
    public const int SCAPE_PROP_IS_SPENT = 4;
    public const int SCAPE_PROP_IS_TALKING = 8;
    public const int SCAPE_SIGN_FIGHT = 1;
    public const int SCAPE_SIGN_DANGER = 2;
    public const int SCAPE_SIGN_HEALING = 4;
    public const int SCAPE_SIGN_SHOP = 8;
    public const int SCAPE_SIGN_REWARD = 16;
    public const int SCAPE_SITE_ENTRY = 0;
    public const int SCAPE_SITE_DOOR = 1;
    public const int SCAPE_SITE_SPAWN = 2;
    public const int SCAPE_SITE_COUNTER = 3;
    public const int SCAPE_EVENT_ROOM_WANTED = 100;
    public const int SCAPE_EVENT_ROOM_ENTERED = 101;
    public const int SCAPE_EVENT_ENCOUNTER_STARTED = 102;
    public const int SCAPE_EVENT_WAVE = 103;
    public const int SCAPE_EVENT_ROOM_CLEARED = 104;
    public const int SCAPE_EVENT_DOOR_TAKEN = 105;
    public const int SCAPE_EVENT_RUN_STARTED = 106;
    public const int SCAPE_EVENT_REGION_COMPLETED = 107;
    public const int SCAPE_EVENT_RUN_ENDED = 108;
    public const int SCAPE_EVENT_ENDING = 109;
    public const int SCAPE_EVENT_PROFILE_CHANGED = 110;
    public const int SCAPE_EVENT_PROP_APPEARED = 120;
    public const int SCAPE_EVENT_PICKED_UP = 121;
    public const int SCAPE_EVENT_OFFER_TAKEN = 122;
    public const int SCAPE_EVENT_OFFER_REFUSED = 123;
    public const int SCAPE_EVENT_PROP_USED = 124;
    public const int SCAPE_EVENT_PLATFORM = 125;
    public const int SCAPE_EVENT_FELL = 126;
    public const int SCAPE_EVENT_DIALOGUE_LINE = 130;
    public const int SCAPE_EVENT_DIALOGUE_ENDED = 131;
    public const int SCAPE_REFUSED_PRICE = 1;
    public const int SCAPE_REFUSED_FULL = 2;
    public const int SCAPE_LOSS_REMOVED = 1;
    public const int SCAPE_LOSS_CHANGED = 2;
    public const int SCAPE_OF_ACTOR = 0;
    public const int SCAPE_OF_EFFECT = 1;
    public const int SCAPE_OF_ROOM = 2;
    public const int SCAPE_OF_RUN = 3;
    public const int SCAPE_OF_PROFILE = 4;
    public const int SCAPE_SHOW_NONE = 0;
    public const int SCAPE_SHOW_COUNT = 1;
    public const int SCAPE_SHOW_METER = 2;
    public const int SCAPE_GRID_SHIFT = 1;
    public const int SCAPE_GRID_HALVE = 2;
    public const int SCAPE_GRID_DOUBLE = 4;
    public const int SCAPE_TEST_PLAYING = 0;
    public const int SCAPE_TEST_PASSED = 1;
    public const int SCAPE_TEST_FAILED = 2;
    public const int SCAPE_MAP_FLIP_DIAGONAL = 2;
    public const int SCAPE_MAP_FLIP_VERTICAL = 4;
    public const int SCAPE_MAP_FLIP_HORIZONTAL = 8;
    public const int SCAPE_MAP_POINT = 0;
    public const int SCAPE_MAP_RECTANGLE = 1;
    public const int SCAPE_MAP_ELLIPSE = 2;
    public const int SCAPE_MAP_POLYGON = 3;
    public const int SCAPE_MAP_POLYLINE = 4;
    public const int SCAPE_MAP_TILE = 5;
    public const int SCAPE_MAP_TEXT = 6;
    public const int SCAPE_MAP_CAPSULE = 7;
    public const int SCAPE_BEAT = 705600000;
    public const int SCAPE_CLOCK_CHANNELS = 32;
    public const int SCAPE_CLOCK_MAX_CHANGES = 15;
    public const int SCAPE_CLOCK_MAX_FADES = 64;
    public const int SCAPE_CLOCK_MAX_STINGERS = 64;
    public const uint SCAPE_FIT_CONTENT = 4294967295;
    public const int SCAPE_MAP_FLIP_SHIFT = 28;
    public const int SCAPE_MAX_ACTORS = 262144;
    public const int SCAPE_MAX_AREA_PARTS = 128;
    public const int SCAPE_MAX_AUDIO_CHANNELS = 8;
    public const int SCAPE_MAX_AUDIO_MINUTES = 60;
    public const int SCAPE_MAX_AUDIO_RATE = 384000;
    public const int SCAPE_MAX_BUTTONS = 16;
    public const int SCAPE_MAX_CARDS = 64;
    public const int SCAPE_MAX_COORDINATE = 16384;
    public const int SCAPE_MAX_FORMULA_LENGTH = 2000;
    public const int SCAPE_MAX_GRADES = 4;
    public const int SCAPE_MAX_GRID_SIDE = 1024;
    public const int SCAPE_MAX_LAGS = 6;
    public const int SCAPE_MAX_NOTE_CUES = 256;
    public const int SCAPE_MAX_PLAYERS = 4;
    public const int SCAPE_MAX_PLAYINGS = 16;
    public const int SCAPE_MAX_PROFILE_VALUES = 1024;
    public const int SCAPE_MAX_PROJECTILES = 1048576;
    public const int SCAPE_MAX_PROPS = 2048;
    public const int SCAPE_MAX_QUEUED_PRESSES = 32;
    public const int SCAPE_MAX_SIGNAL_NUMBERS = 6;
    public const int SCAPE_MAX_SITES = 96;
    public const int SCAPE_MAX_SONG_ITEMS = 1000000;
    public const int SCAPE_MAX_SONG_LAYERS = 256;
    public const int SCAPE_MAX_SPANS = 16;
    public const int SCAPE_MAX_SUBJECTS = 64;
    public const int SCAPE_MAX_TAPS = 1024;
    public const int SCAPE_MAX_TEMPO_FILE_MEGABYTES = 64;
    public const int SCAPE_MAX_TIMING_EVENTS = 256;
    public const int SCAPE_MAX_UPGRADES = 256;
    public const int SCAPE_MAX_UPGRADE_NAME = 127;
    public const int SCAPE_MAX_WARNING_POINTS = 11520;
    public const int SCAPE_MIXER_MAX_SOUNDING = 256;
    public const int SCAPE_MIXER_REQUEST_FRAMES = 4096;
    public const int SCAPE_NOTE_16TH = 176400000;
    public const int SCAPE_NOTE_32ND = 88200000;
    public const int SCAPE_NOTE_8TH = 352800000;
    public const int SCAPE_NOTE_HALF = 1411200000;
    public const int SCAPE_NOTE_QUARTER = 705600000;
    public const uint SCAPE_NOTE_WHOLE = 2822400000;
    public const int SCAPE_SECOND = 1000000;
    public const int SCAPE_TEXT_CAPACITY = 2048;
    public const int SCAPE_VERSION_MAJOR = 0;
    public const int SCAPE_VERSION_MINOR = 2;
    public const int SCAPE_VERSION_PATCH = 0;
    public const int SCAPE_WEAPON_SLOTS = 2;
    public const double SCAPE_MAX_NUMBER = 1000000000000000.0;

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_version();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_status_name(int status);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_content_desc_init(scape_content_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_bytes* scape_stock_pack();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_load(scape_content_desc* desc, scape_content** content, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_load_stock(scape_allocator* allocator, scape_content** content, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_content_destroy(scape_content* content);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern ulong scape_content_hash(scape_content* content);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_kind_section(uint kind);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_count(scape_content* content, uint kind);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_at(scape_content* content, uint kind, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_def_limit(scape_content* content);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_find(scape_content* content, uint kind, byte* name);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_content_name(scape_content* content, uint definition);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_kind(scape_content* content, uint definition);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_parent(scape_content* content, uint definition);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_has_tag(scape_content* content, uint definition, byte* tag);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_read(scape_content* content, uint definition, byte* path, scape_value* value, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_read_item(scape_content* content, uint definition, byte* path, uint index, scape_value* value, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_song* scape_content_song(scape_content* content, uint definition);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_moves(scape_content* content, uint enemy, scape_known_move* moves, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_rule(scape_content* content, uint enemy, uint index, byte* text, UIntPtr capacity, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_content_language(scape_content* content, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_content_text(scape_content* content, byte* language, byte* key);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_format(scape_content* content, uint definition, byte* language, byte* part, byte* text, UIntPtr capacity, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_world_desc_init(scape_world_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_create(scape_world_desc* desc, scape_world** world, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_describe(scape_world* world, scape_world_desc* desc, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_world_destroy(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_tick(scape_world* world, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_world_time(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_world_beat(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_content* scape_world_content(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_progress(scape_world* world, scape_progress* progress, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_steer(scape_world* world, uint player, scape_sticks* sticks, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_press(scape_world* world, uint player, uint button, long stamp, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_release(scape_world* world, uint player, uint button, long stamp, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_assists(scape_world* world, uint player, scape_assists* assists, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_pace(scape_world* world, scape_pace* pace, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_player(scape_world* world, uint player, scape_player* view, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_song_desc_init(scape_song_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_song_create(scape_song_desc* desc, scape_allocator* allocator, scape_song** song, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_song_destroy(scape_song* song);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_song_desc* scape_song_describe(scape_song* song);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_song_time_of(scape_song* song, long beat);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_song_beat_at(scape_song* song, long time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_song_layer_frame(scape_song* song, uint layer, long frame, uint rate);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_time_to_frames(long time, uint rate);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_frames_to_time(long frames, uint rate);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_button(scape_content* content, uint number);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_content_button_number(scape_content* content, byte* name);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_abilities(scape_world* world, uint player, scape_ability* abilities, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_judge(scape_world* world, uint player, uint ability, long stamp, scape_judgement* judgement, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_bot_desc_init(scape_bot_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_bot_desc_set_skill(scape_bot_desc* desc, uint skill, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_bot_create(scape_bot_desc* desc, scape_bot** bot, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_bot_destroy(scape_bot* bot);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_bot_play(scape_bot* bot, scape_world* world, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_bot_decide(scape_bot* bot, scape_world* world, scape_bot_input* input, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_clock_desc_init(scape_clock_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_create(scape_clock_desc* desc, scape_clock** clock, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_clock_destroy(scape_clock* clock);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_add_song(scape_clock* clock, scape_song* song, uint* id, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_clock_advance(scape_clock* clock, long time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_next_mark(scape_clock* clock, scape_mark* mark, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_clock_look_ahead(scape_clock* clock, uint kinds, long from, long until, scape_mark* marks, uint capacity, UIntPtr stride);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_clock_time(scape_clock* clock);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_clock_beat_at(scape_clock* clock, long time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_clock_time_of(scape_clock* clock, long beat);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_position(scape_clock* clock, long time, scape_position* position, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_clock_voices(scape_clock* clock, long time, scape_voice* voices, uint capacity, UIntPtr stride);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_judge(scape_clock* clock, long stamp, float window_scale, scape_judgement* judgement, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_quantise(scape_clock* clock, scape_boundary* boundary, long time, scape_booking* found, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_play(scape_clock* clock, scape_transition* transition, scape_booking* booking, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_sting(scape_clock* clock, scape_boundary* boundary, uint tag, scape_booking* booking, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_fade(scape_clock* clock, scape_boundary* boundary, uint channel, float gain, long beats, scape_booking* booking, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern float scape_clock_gain(scape_clock* clock, uint channel, long time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_cancel(scape_clock* clock, uint id, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_pause(scape_clock* clock, long time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_resume(scape_clock* clock, long time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_set_rate(scape_clock* clock, long time, scape_ratio* rate, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_clock_seek(scape_clock* clock, long time, long song_time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern float scape_shape_distance(scape_shape* shape, scape_vec2* point);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_entities(scape_world* world, uint kinds, scape_view* views, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_entity(scape_world* world, uint id, scape_view* view, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_sort_for_drawing(scape_view* views, uint count, UIntPtr stride);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_effects(scape_world* world, uint actor, scape_effect* effects, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_has_tag(scape_world* world, uint id, byte* tag);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_stat(scape_world* world, uint actor, uint stat, float* value, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_brain(scape_world* world, uint actor, scape_brain* brain, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_spawn(scape_world* world, scape_spawn* spawn, UIntPtr size, uint* id, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_despawn(scape_world* world, uint actor, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_damage(scape_world* world, uint actor, uint source, int amount, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_heal(scape_world* world, uint actor, int amount, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_give(scape_world* world, uint actor, uint effect, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_take(scape_world* world, uint actor, uint effect, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_equip(scape_world* world, uint actor, uint slot, uint weapon, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_fire(scape_world* world, uint actor, uint projectile, scape_vec2* from, scape_vec2* direction, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_fire_pitched(scape_world* world, uint actor, uint projectile, scape_vec2* from, float altitude, scape_vec2* direction, float pitch, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_signal(scape_world* world, uint actor, uint signal, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_signal_with(scape_world* world, uint actor, uint signal, double* numbers, uint count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_tag(scape_world* world, uint actor, uint tag, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_control(scape_world* world, uint actor, uint control, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_alert(scape_world* world, uint actor, uint target, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_order_walk(scape_world* world, uint actor, scape_vec2* point, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_order_move(scape_world* world, uint actor, uint move, uint target, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_order_walk_on(scape_world* world, uint actor, scape_vec2* point, float elevation, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_noise(scape_world* world, scape_vec2* point, float radius, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_noise_on(scape_world* world, scape_vec2* point, float elevation, float radius, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_add_wander_box(scape_world* world, uint area, scape_vec2* centre, scape_vec2* half_size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_add_patrol_node(scape_world* world, uint area, scape_vec2* point, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_next_event(scape_world* world, scape_event* @event, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_world_read_events(scape_world* world, scape_event* events, uint capacity, UIntPtr stride);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_event_name(uint kind);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_event_warning(scape_event* @event);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_tracing(scape_world* world, int on, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_strike_event(scape_event* @event, scape_strike_event* strike, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_damage_event(scape_event* @event, scape_damage_event* damage, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_press_event(scape_event* @event, scape_press_event* press, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_ability_event(scape_event* @event, scape_ability_event* ability, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_travel_event(scape_event* @event, scape_travel_event* travel, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_variable_event(scape_event* @event, scape_variable_event* variable, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_read_loot_event(scape_event* @event, scape_loot_event* loot, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_forecast(scape_world* world, uint teams, scape_strike* strikes, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_telegraphs(scape_world* world, uint teams, scape_strike* strikes, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_strike_shape_at(scape_strike* strike, long time, scape_shape* shape);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_strike_touches(scape_strike* strike, long time, scape_view* actor);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_formula_desc_init(scape_formula_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_formula_compile(scape_formula_desc* desc, scape_formula** formula, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_formula_destroy(scape_formula* formula);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_evaluate(scape_world* world, scape_formula* formula, uint* actors, uint actor_count, double* value, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_terms(scape_world* world, scape_formula* formula, uint* actors, uint actor_count, scape_term* terms, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_formula* scape_content_formula(scape_content* content, uint number);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_formula_text(scape_formula* formula);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_formula_name(scape_formula* formula, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_format(scape_world* world, uint actor, uint definition, byte* language, byte* part, byte* text, UIntPtr capacity, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_grid(scape_world* world, scape_grid* grid, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_grid(scape_world* world, scape_grid* grid, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_place(scape_world* world, scape_placement* placements, uint count, UIntPtr stride, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_questions(scape_world* world, scape_question** questions, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_answer(scape_world* world, scape_answer* answers, uint count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_ask(scape_world* world, scape_question* questions, scape_answer* answers, uint count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_path(scape_world* world, scape_question* route, scape_vec2* corners, uint capacity, uint* count, float* length, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_distances(scape_world* world, scape_question* route, float* distances, uint capacity, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_touching(scape_world* world, scape_shape* shape, uint teams, uint* actors, uint capacity, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_rules_version();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_record(scape_world* world, uint check_interval, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_write_replay(scape_world* world, void* buffer, UIntPtr capacity, UIntPtr* size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_world_stop_recording(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_replay_open(scape_bytes* bytes, scape_allocator* allocator, scape_replay** replay, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_replay_destroy(scape_replay* replay);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_world* scape_replay_world(scape_replay* replay);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_replay_describe(scape_replay* replay, scape_replay_info* info, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_replay_verify_rules(scape_replay* replay, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_replay_step(scape_replay* replay, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_replay_seek(scape_replay* replay, ulong tick, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_sync_desc_init(scape_sync_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_sync_create(scape_sync_desc* desc, scape_sync** sync, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_sync_destroy(scape_sync* sync);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_sync_report(scape_sync* sync, long host_time, long frames, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_sync_poll(scape_sync* sync, long host_time, long frames, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_sync_set_origin(scape_sync* sync, long frames, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_sync_change_device(scape_sync* sync, long origin, uint rate, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_sync_reset(scape_sync* sync);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_sync_set_offsets(scape_sync* sync, scape_offsets* offsets, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_sync_advance(scape_sync* sync, long host_time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_sync_display_time(scape_sync* sync);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_sync_press_time(scape_sync* sync, long host_time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern double scape_sync_speed(scape_sync* sync);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_calibrate(long* taps, uint count, long period, scape_calibration* calibration, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_transport_desc_init(scape_transport_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_create(scape_transport_desc* desc, scape_transport** transport, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_transport_destroy(scape_transport* transport);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_play(scape_transport* transport, scape_world* world, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_play_replay(scape_transport* transport, scape_replay* replay, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_play_clock(scape_transport* transport, scape_clock* clock, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_world* scape_transport_world(scape_transport* transport);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_clock* scape_transport_clock(scape_transport* transport);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_transport_report(scape_transport* transport, long host_time, long frames);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_poll(scape_transport* transport, long host_time, long frames, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_set_offsets(scape_transport* transport, scape_offsets* offsets, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_change_audio(scape_transport* transport, uint audio, uint rate, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_frame(scape_transport* transport, long host_time, scape_event* @event, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_press(scape_transport* transport, uint player, uint button, long host_time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_release(scape_transport* transport, uint player, uint button, long host_time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_transport_stamp(scape_transport* transport, long host_time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_pause(scape_transport* transport, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_resume(scape_transport* transport, uint count_in_beats, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_set_rate(scape_transport* transport, scape_ratio* rate, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_seek(scape_transport* transport, long time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_transport_playback(scape_transport* transport, scape_playback* playback, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_transport_audio_time(scape_transport* transport, long world_time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_transport_world_time(scape_transport* transport, long audio_time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_transport_spans(scape_transport* transport, scape_span* spans, uint capacity, UIntPtr stride);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_mixer_desc_init(scape_mixer_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_create(scape_mixer_desc* desc, scape_mixer** mixer, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_mixer_destroy(scape_mixer* mixer);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_add(scape_mixer* mixer, scape_sound* sound, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_remove(scape_mixer* mixer, byte* name, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_mixer_missing(scape_mixer* mixer);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_update(scape_mixer* mixer, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_mixer_render(scape_mixer* mixer, long host_time, void* samples, uint frames);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_play(scape_mixer* mixer, scape_sound_effect* effect, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_mixer_cancel(scape_mixer* mixer, uint tag);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_set_volume(scape_mixer* mixer, float music, float effects, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_mixer_requests(scape_mixer* mixer, scape_sound_request* requests, uint capacity, UIntPtr stride);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_mixer_supply(scape_mixer* mixer, scape_sound_request* request, void* frames, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_music(scape_world* world, scape_music* music, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_layers(scape_world* world, uint song, scape_layer_gain* gains, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_schedule(scape_world* world, scape_playing* playings, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_position(scape_world* world, long time, scape_position* position, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_world_time_of(scape_world* world, long beat);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long scape_world_next_reward(scape_world* world, long time);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_quantise(scape_world* world, scape_boundary* boundary, long* time, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_play_song(scape_world* world, uint song, scape_boundary* boundary, int enter, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_create(scape_allocator* allocator, scape_profile** profile, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_profile_destroy(scape_profile* profile);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_earnings(scape_profile* profile, scape_earnings* earnings, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_set_earnings(scape_profile* profile, scape_earnings* earnings, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern double scape_profile_variable(scape_profile* profile, byte* name);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_set_variable(scape_profile* profile, byte* name, double value, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_profile_variable_name(scape_profile* profile, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_profile_upgrade(scape_profile* profile, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_add_upgrade(scape_profile* profile, byte* name, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_save(scape_profile* profile, void* buffer, UIntPtr capacity, UIntPtr* size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_profile_load(scape_bytes* bytes, scape_allocator* allocator, scape_profile** profile, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_update_profile(scape_world* world, scape_profile* profile, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_run(scape_world* world, scape_run* run, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_props(scape_world* world, scape_prop* props, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_focus(scape_world* world, uint player, scape_prop* prop, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_deck(scape_world* world, scape_card* cards, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_dialogue(scape_world* world, scape_dialogue* dialogue, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_furnish_room(scape_world* world, scape_site* sites, uint count, UIntPtr stride, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_save(scape_world* world, void* buffer, UIntPtr capacity, UIntPtr* size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_load_desc_init(scape_load_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_load(scape_load_desc* desc, scape_bytes* save, scape_world** world, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_swap_content(scape_world* world, scape_content* content, IntPtr on_loss, void* user, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr scape_world_snapshot_bound(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr scape_world_snapshot_size(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_snapshot(scape_world* world, void* buffer, UIntPtr capacity, UIntPtr* size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_restore(scape_world* world, void* snapshot, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern ulong scape_world_hash(scape_world* world);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_diff(scape_world* first, scape_world* second, scape_difference* difference, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_snapshot_diff(scape_content* content, scape_bytes* first, scape_bytes* second, scape_difference* difference, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_variable(scape_world* world, uint actor, uint effect, uint variable, double* value, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_set_variable(scape_world* world, uint actor, uint effect, uint variable, double value, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_world_variables(scape_world* world, uint actor, scape_variable* variables, uint capacity, UIntPtr stride, uint* count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_strike_warning(scape_world* world, scape_strike* strike, long time, scape_vec2* points, uint capacity, scape_warning* warning, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_shape_warning(scape_shape* shape, float progress, scape_vec2* points, uint capacity, scape_warning* warning, UIntPtr size, scape_error* error);

#if SOUNDSCAPE_AUTHOR
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_audio_decode(scape_bytes* bytes, byte* name, uint most_channels, scape_allocator* allocator, scape_audio** audio, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_audio_info* scape_audio_describe(scape_audio* audio);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_audio_destroy(scape_audio* audio);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_audio_measure(scape_bytes* bytes, byte* name, scape_audio_info* info, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_bake_desc_init(scape_bake_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_bake_path(scape_bake_desc* desc, byte* path, scape_pack** pack, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_bake_files(scape_bake_desc* desc, scape_file* files, uint file_count, scape_pack** pack, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_bytes* scape_pack_bytes(scape_pack* pack);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_pack_destroy(scape_pack* pack);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_load_paths(scape_content_desc* desc, byte** paths, uint path_count, scape_content** content, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_load_files(scape_content_desc* desc, scape_file* files, uint file_count, scape_content** content, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_check(scape_content_desc* desc, byte** paths, uint path_count, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_write_schema(IntPtr write, void* user, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_write_reference(IntPtr write, void* user, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_beat_desc_init(scape_beat_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_find_beats(scape_beat_desc* desc, scape_beat_grid* grid, UIntPtr size, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_song_from_audio(scape_bytes* bytes, byte* name, uint grid, scape_allocator* allocator, scape_song** song, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_listener* scape_audio_listener();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_content_load_tests(scape_content_desc* desc, byte** paths, uint path_count, scape_content** content, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* scape_content_test(scape_content* content, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_test_desc_init(scape_test_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_test_create(scape_test_desc* desc, scape_test** test, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_test_destroy(scape_test* test);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_world* scape_test_world(scape_test* test);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_test_tick(scape_test* test, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint scape_test_outcome(scape_test* test);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_test_describe(scape_test* test, scape_event* @event, byte* text, UIntPtr capacity, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_song_read(scape_bytes* bytes, byte* name, scape_allocator* allocator, scape_song** song, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_read_desc_init(scape_read_desc* desc, UIntPtr size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_song_read_with(scape_read_desc* desc, scape_bytes* bytes, byte* name, scape_allocator* allocator, scape_song** song, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_map_read_path(scape_bake_desc* desc, byte* path, scape_map** map, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_map_read_files(scape_bake_desc* desc, scape_file* files, uint file_count, byte* path, scape_map** map, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_map_read_room(scape_bake_desc* desc, byte* path, byte* room, scape_map** map, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_map_destroy(scape_map* map);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_map_info* scape_map_describe(scape_map* map);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_map_tileset* scape_map_tileset_at(scape_map* map, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_map_layer* scape_map_layer_at(scape_map* map, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_map_object* scape_map_object_at(scape_map* map, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern scape_map_property* scape_map_property_at(scape_map* map, uint @object, uint index);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_map_check_room(scape_bake_desc* desc, scape_map* map, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int scape_yaml_read(scape_file* file, scape_allocator* allocator, scape_yaml** root, scape_error* error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void scape_yaml_destroy(scape_yaml* root);
#endif
}

}
