class_name SoundscapeWorld
extends SoundscapeWorldCore
## A game in progress, played in time with its music.
##
## [SoundscapeWorld2D] and [SoundscapeWorld3D] also show it. This class alone shows nothing, which
## suits a server or a test. Most calls, and the signals of events, are listed under
## [SoundscapeWorldCore]. The first player is entity 1.

## A world has been started, loaded or opened from a replay.
signal started
## An entity's node has entered the tree.
signal entity_added(entity: int, node: Node)
## An entity has ended. Its node is then freed, unless it has a method [code]_vanish[/code], which is
## called instead and may play an animation first.
signal entity_removed(entity: int, node: Node)
## The level's grid is new. See [method SoundscapeWorldCore.get_grid].
signal grid_changed
## Content has been reloaded into the running game.
signal content_reloaded

## What is played.
enum Mode {
	RUN,  ## The whole game, from its hub.
	ROOM,  ## The one room [member subject].
	ENEMY,  ## A fight against the enemy [member subject].
	EMPTY,  ## Players alone, for you to spawn the rest.
}

const Controls := preload("internal/controls.gd")
const Driver := preload("internal/driver.gd")
const Files := preload("internal/files.gd")
const Looks := preload("internal/looks.gd")
const Space := preload("internal/space.gd")

const _STOCK_MUSIC := "res://addons/soundscape/music"
const _MSEC_BETWEEN_LOOKS := 500
const _SITE_GROUPS: Dictionary[StringName, int] = {
	&"soundscape_entry": Soundscape.SITE_ENTRY,
	&"soundscape_door": Soundscape.SITE_DOOR,
	&"soundscape_spawn": Soundscape.SITE_SPAWN,
	&"soundscape_counter": Soundscape.SITE_COUNTER,
}

## The game's rules. With none, it plays the stock game.
@export var content: SoundscapeContent
## What [method start] plays.
@export var mode := Mode.RUN
## The name of the room or the enemy, for those modes.
@export var subject: StringName
## How many play.
@export_range(0, 4) var players := 1
## The same seed and input give the same game. With 0, each start draws its own.
@export var random_seed := 0
## Whether to start on entering the tree.
@export var autostart := true
## Whether bots play, in place of the Input Map.
@export var autoplay := false
## Whether the Input Map steers the players and presses their buttons.
@export var reads_input := true
## Whether to record from the start, for [method save_replay].
@export var records := false
## Where a run keeps its [member profile], such as [code]user://profile[/code]. If empty, nowhere.
@export var profile_path := ""
## Any other fields of [method SoundscapeWorldCore.describe], such as [code]player[/code],
## [code]tier[/code] and [code]max_actors[/code].
@export var settings: Dictionary = {}

@export_group("Looks")
## A [PackedScene] or a [Mesh] for each definition that has no [code]meta.scene[/code]. A key is its
## name, a name that it extends, a tag, or one of "player", "enemy", "projectile", "shell" and "prop".
## A mesh is drawn in a [MultiMesh], scaled by the entity's radius.
@export var looks: Dictionary[StringName, Resource] = {}
## Whether entities with no look are drawn as plain shapes.
@export var shows_stand_ins := true
## Whether the library's own rooms are drawn, in plain colours.
@export var shows_grid := true
## Whether what is about to hurt the players is drawn on the ground.
@export var shows_warnings := true
## The colour of all that a strike threatens.
@export var warning_colour := Color(1.0, 0.25, 0.15, 0.25)
## The colour that fills it as the strike comes.
@export var warning_fill_colour := Color(1.0, 0.35, 0.15, 0.5)

@export_group("Space")
## Whether Godot's bodies move the actors, and its physics and navigation answer for the level.
@export var uses_physics := false
## The physics layers that stop everything.
@export_flags_3d_physics var wall_layers := 1
## The physics layers that stop walkers, but not flyers, shots or sight.
@export_flags_3d_physics var cover_layers := 0

@export_group("Audio")
## With false there is no sound, and time goes by the frames' delta, as tests and servers want.
@export var follows_audio := true
## Where songs' audio files are, besides the content's own folders and their [code]music[/code].
@export_dir var music_folder := ""
## The audio bus that it plays on.
@export var bus: StringName = &"Master":
	set(value):
		bus = value
		_driver.bus = value
## Beats of [signal SoundscapeTransport.count_in] before it starts, and after the tree's pause.
@export_range(0, 16) var count_in_beats := 0:
	set(value):
		count_in_beats = value
		_driver.count_in_beats = value
## How much later the sound is heard than the audio driver says.
@export_range(-0.5, 0.5, 0.001, "suffix:s") var audio_offset := 0.0:
	set(value):
		audio_offset = value
		_driver.audio_offset = value
## How late presses arrive. [method SoundscapeClock.calibrate] measures it.
@export_range(-0.5, 0.5, 0.001, "suffix:s") var input_offset := 0.0:
	set(value):
		input_offset = value
		_driver.input_offset = value

## What a run starts from, and writes its earnings to.
var profile := SoundscapeProfile.new()

var _driver := _make_driver()
var _playing := SoundscapeContent.new() # reads whatever is played, which a replay brings with it
var _watched: SoundscapeContent
var _next_look := 0
var _controls: Array[Controls] = []
var _space: Space
var _chosen: Dictionary[StringName, Resource] = {}
var _owned: Dictionary[int, bool] = {} # the instance ids of the nodes that it has made
var _grid_version := -1
var _may_store_profile := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE and autostart and not is_started():
		start()
	elif what == NOTIFICATION_PREDELETE:
		_free_owned()


## Starts a new world from the properties. If they are wrong it reports why, and the old one goes on.
func start() -> bool:
	var desc := {players = players, scene = mode, seed = random_seed if random_seed else randi()}
	var grid := _read_level()
	if _has_level() and not grid:
		return false
	if grid or uses_physics:
		desc.flags = Soundscape.WORLD_HOST_ROOMS | (Soundscape.WORLD_HOST_ANSWERS if uses_physics else 0)
	if grid:
		desc.max_cells = Soundscape.MAX_GRID_SIDE ** 2 if mode == Mode.RUN else grid.width * grid.height
	desc.merge(settings, true)
	var room := subject if mode == Mode.ROOM else &""
	var enemy := subject if mode == Mode.ENEMY else &""
	_read_profile()
	_driver.open(follows_audio)
	if not _start(_valid_content(), profile, desc, room, enemy):
		return false
	if records:
		record()
	if grid:
		set_grid(grid)
	if mode == Mode.EMPTY and (grid or uses_physics):
		_place_players(_find_sites())
	return _begin()


## Writes the whole world to a file, which opens even after the content has changed.
func save_game(path: String) -> bool:
	return Files.write(path, save())


## Goes on from a file of [method save_game].
func load_game(path: String) -> bool:
	var bytes := Files.read(path)
	return not bytes.is_empty() and load_bytes(bytes)


## Goes on from what [method SoundscapeWorldCore.save] gave.
func load_bytes(bytes: PackedByteArray) -> bool:
	_read_profile()
	_driver.open(follows_audio)
	if not _load(_valid_content(), bytes):
		return false
	if records:
		record()
	return _begin()


## Writes the recording so far to a file, which [code]soundscape replay[/code] also plays.
func save_replay(path: String) -> bool:
	return Files.write(path, write_replay())


## Plays a recording. [method SoundscapeTransport.seek] moves in it.
func play_replay(path: String) -> bool:
	var bytes := Files.read(path)
	_driver.open(follows_audio)
	return not bytes.is_empty() and _open_replay(bytes) and _begin()


## The content that is being played, for its texts and fields.
func get_content() -> SoundscapeContent:
	return _playing if is_started() else _valid_content()


## Presses a button, as of the input event that is being handled.
func press(button: StringName, player := 0) -> bool:
	return _press(button, _driver.input_time(), player)


## Releases a button likewise.
func release(button: StringName, player := 0) -> bool:
	return _release(button, _driver.input_time(), player)


## Where the music is now, as [method SoundscapeWorldCore.get_position_at] tells it.
func get_music_position() -> Dictionary:
	var time: float = get_playback().get(&"time", 0.0)
	return get_position_at(time)


## Plays a sound at a world time, exact to the sample, or by default at once. One booked with the
## [param preview] of [signal SoundscapeWorldCore.previewed] is dropped if that strike is cancelled.
func play_sound(sound: AudioStream, time := -1.0, gain := 1.0, pan := 0.0, preview := 0) -> void:
	var tag := _driver.tag_of(sound)
	var when := Soundscape.PLAY_AT_ONCE if time < 0.0 else Soundscape.PLAY_AT_MUSIC_TIME
	if tag:
		_play_effect({name = str(tag), "when" = when, time = time, gain = gain, pan = pan, preview = preview})


## Decodes a sound now, so that its first [method play_sound] causes no hitch.
func prepare_sound(sound: AudioStream) -> void:
	_driver.tag_of(sound)


## The words for a definition in the game's locale, with its numbers filled in; "" if it has none.
func get_text(definition: StringName, part := "name") -> String:
	var text: Variant = _text_of(definition, part, _language())
	return text if text else ""


## The words for a key of the content's [code]text[/code], such as a line of dialogue.
func get_line(key: String) -> String:
	return _playing.get_text(key, _language())


# Not in _init, which a script that extends this one may replace.
func _make_driver() -> Driver:
	var driver := Driver.new(self)
	driver.find_stem = _find_stem
	driver.advancing.connect(_before_frame)
	driver.advanced.connect(_after_frame)
	driver.heard.connect(_hear)
	ticked.connect(_move_bodies)
	profile_changed.connect(_keep_profile)
	room_wanted.connect(_want_room)
	return driver


func _language() -> String:
	var best := ""
	var best_score := 0
	var index := 0
	while _playing.get_language(index):
		var score := TranslationServer.compare_locales(TranslationServer.get_locale(), _playing.get_language(index))
		if score > best_score:
			best = _playing.get_language(index)
			best_score = score
		index += 1
	return best


func _valid_content() -> SoundscapeContent:
	if not content:
		content = SoundscapeContent.new()
	content.is_valid()
	return content


func _begin() -> bool:
	_share_content(_playing)
	_playing._has_tried = true
	_playing._is_linked = true
	_grid_version = -1
	_space = _make_space() if uses_physics and not is_replaying() else null
	_lay_out()
	_bind_controls()
	if _watched:
		_watched.changed.disconnect(_take_up_content)
	_watched = null if is_replaying() else content
	if _watched:
		_watched.changed.connect(_take_up_content, CONNECT_DEFERRED)
	if autoplay and not is_replaying():
		for player in _controls.size():
			start_bot({player = player, seed = describe().seed + player})
	_driver.begin(count_in_beats)
	started.emit()
	return true


func _bind_controls() -> void:
	_controls.clear()
	for player: int in get_progress().players:
		_controls.append(Controls.new(player, _playing))


func _take_up_content() -> void:
	if is_started() and _watched and _swap_content(_watched):
		_share_content(_playing)
		_bind_controls()
		content_reloaded.emit()


func _find_stem(audio: String) -> AudioStream:
	var folders: Array[String] = [_STOCK_MUSIC]
	for source in _valid_content()._folders():
		folders.append_array([source.path_join("music"), source])
	if music_folder:
		folders.append(music_folder)
	folders.reverse()
	for folder in folders:
		var path := audio if audio.is_absolute_path() else folder.path_join(audio)
		if ResourceLoader.exists(path):
			return load(path) as AudioStream
	push_error('Soundscape: the audio "%s" is in none of %s' % [audio, ", ".join(folders)])
	return null


# A file that cannot be read is left alone, since a newer game may have written it.
func _read_profile() -> void:
	_may_store_profile = not profile_path.is_empty()
	if _may_store_profile and FileAccess.file_exists(profile_path):
		_may_store_profile = profile.load(Files.read(profile_path))


func _keep_profile() -> void:
	if is_started() and not is_replaying() and update_profile(profile) and _may_store_profile:
		Files.write(profile_path, profile.save())


func _is_listening() -> bool:
	return reads_input and not autoplay and is_started() and not is_replaying()


func _hear(event: InputEvent) -> void:
	if not _is_listening():
		return
	if event is InputEventMouse and _controls:
		_controls[0].aims_with_mouse = true
	for controls in _controls:
		if controls.aim():
			controls.aims_with_mouse = false
		for action in controls.buttons:
			if event.is_action_pressed(action) and action not in controls.held:
				controls.hold(action)
				press(controls.buttons[action], controls.player)


# A release is looked for each frame, since the interface or a pause may take its event.
func _steer(controls: Controls) -> void:
	var sticks := _read_sticks(controls)
	sticks.held = 0
	for action: StringName in controls.held.keys():
		if Input.is_action_pressed(action):
			sticks.held |= controls.held[action]
		else:
			controls.held.erase(action)
			_release(controls.buttons[action], _driver.frame_input_time, controls.player)
	steer(sticks, controls.player)


func _before_frame() -> void:
	if _is_listening() and can_process():
		for controls in _controls:
			_steer(controls)
	if _watched and Time.get_ticks_msec() >= _next_look:
		_next_look = Time.get_ticks_msec() + _MSEC_BETWEEN_LOOKS
		if _watched.is_stale():
			_watched.reload()


func _after_frame() -> void:
	if not is_started():
		return
	var version: int = get_progress().grid_version
	if version != _grid_version:
		_grid_version = version
		_show_grid()
		grid_changed.emit()
	_show_entities()
	_show_frame()


func _move_bodies() -> void:
	if _space and is_started():
		_space.move_bodies()


func _answer(questions: Array) -> Array:
	return questions.map(_space.answer) if _space else ask(questions)


# Later, so that the game's own handlers can first build the room, or furnish it themselves.
func _want_room(_room: StringName) -> void:
	if not is_replaying() and not ticking.is_connected(_furnish):
		ticking.connect(_furnish, CONNECT_ONE_SHOT)


func _furnish() -> void:
	if get_run().get(&"phase") != Soundscape.ROOM_WANTED:
		return
	var grid := _read_level()
	if grid:
		set_grid(grid)
		_lay_out()
	var sites := _find_sites()
	var kinds := sites.map(func(site: Dictionary) -> int: return site.kind)
	if Soundscape.SITE_ENTRY not in kinds or Soundscape.SITE_DOOR not in kinds:
		push_error("Soundscape: a room needs a node in each of the groups soundscape_entry and soundscape_door")
	elif furnish_room(sites) and _space:
		_place_players(sites)


func _find_sites() -> Array[Dictionary]:
	var sites: Array[Dictionary] = []
	for group: StringName in _SITE_GROUPS if is_inside_tree() else {}:
		for marker in get_tree().get_nodes_in_group(group):
			var site := {} if marker.is_queued_for_deletion() else _site_of(marker)
			if site:
				sites.append(site.merged({kind = _SITE_GROUPS[group]}))
	return sites


func _place_players(sites: Array[Dictionary]) -> void:
	var entries := sites.filter(func(site: Dictionary) -> bool: return site.kind == Soundscape.SITE_ENTRY)
	for player: int in get_progress().players if entries else 0:
		var entry: Dictionary = entries[player % entries.size()]
		place([{actor = player + 1, pose = {position = entry.point}, elevation = entry.elevation}])


func _make_look(definition: StringName, kind: int) -> Object:
	if definition not in _chosen:
		_chosen[definition] = Looks.choose(_playing, looks, definition, kind)
	return _show_look(_chosen[definition], definition, kind)


func _add_entity(entity: int, node: Node) -> void:
	node.set_meta(&"entity", entity)
	node.set(&"entity", entity)
	node.set(&"world", self)
	node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_adopt(node)
	entity_added.emit(entity, node)


func _remove_entity(entity: int, node: Node) -> void:
	if not node:
		return
	_owned.erase(node.get_instance_id())
	entity_removed.emit(entity, node)
	if not is_instance_valid(node):
		return
	if node.has_method(&"_vanish"):
		node.call(&"_vanish")
	else:
		node.queue_free()


func _forget_looks() -> void:
	_chosen.clear()
	_free_owned()
	if not is_started():
		_show_grid()
		_show_frame()


func _free_owned() -> void:
	for id in _owned:
		var node := instance_from_id(id) as Node
		if node:
			node.queue_free()
	_owned.clear()


func _adopt(node: Node) -> void:
	_owned[node.get_instance_id()] = true
	_get_stage().add_child(node)


func _get_warnings() -> Variant:
	if not shows_warnings or not is_started():
		return null
	var teams := 1 << Soundscape.TEAM_PLAYERS
	return _warning_triangles(teams, warning_colour, warning_fill_colour)


# In metres, as (x, altitude, y).
func _get_drawn_place(entity: int) -> Vector3:
	var view := get_entity(entity)
	var from: Vector2 = view.previous.position
	var to: Vector2 = view.pose.position
	var blend: float = get_playback().blend
	var place := from.lerp(to, blend)
	var altitude: float = view.elevation + lerp(view.previous.height, view.pose.height, blend)
	return Vector3(place.x, altitude, place.y)


# What follows is for the 2D and 3D worlds to supply.


func _get_stage() -> Node:
	return self


func _has_level() -> bool:
	return false


func _read_level() -> Dictionary:
	return {}


func _lay_out() -> void:
	pass


func _make_space() -> Space:
	return null


func _site_of(_marker: Node) -> Dictionary:
	return {}


func _read_sticks(controls: Controls) -> Dictionary:
	return {move = controls.move(), aim = controls.aim() if controls.aim() else controls.move()}


func _show_look(_look: Resource, _definition: StringName, _kind: int) -> Object:
	return null


func _show_grid() -> void:
	pass


func _show_frame() -> void:
	pass
