extends AudioStreamPlayer
## Runs a clock or a world once a frame: plays its mixer, feeds that from the project's streams,
## follows the tree's pause, and says when input happened.
##
## It never pauses itself, since the music stops and starts on frames that the mixer counts.

signal advancing
signal advanced
## An input event that the interface did not take, while the host is not paused.
signal heard(event: InputEvent)

const Decoder := preload("decoder.gd")
## Seconds by which the driver's latency must change before the offset does.
const LATENCY_STEP := 0.0005
## Stingers with tags from here on are sounds.
const FIRST_SOUND_TAG := 1 << 30

## Takes the name of a stem's audio, and gives its [AudioStream] or null.
var find_stem: Callable
var audio_offset := 0.0:
	set(value):
		audio_offset = value
		_latency = -1.0
var input_offset := 0.0:
	set(value):
		input_offset = value
		_latency = -1.0
var count_in_beats := 0
## What [method input_time] was for this frame's events.
var frame_input_time := 0.0

var _host: SoundscapeTransport
var _rate := -1 # 0 with no audio, and -1 until it is opened
var _latency := -1.0
var _simulated := 0.0
var _polled := 0.0 # when the engine last took input from the system
var _polled_frame := -1
var _has_paused_host := false
var _stems: Dictionary[String, Decoder] = {}
var _tags: Dictionary[AudioStream, int] = {}


func _init(host: SoundscapeTransport) -> void:
	_host = host
	name = "Driver"
	process_mode = Node.PROCESS_MODE_ALWAYS
	playback_type = AudioServer.PLAYBACK_TYPE_STREAM
	# Before the scripts that read the world, and before whatever else delays the frame.
	process_priority = -1000
	process_physics_priority = -1000
	host.add_child(self, false, Node.INTERNAL_MODE_FRONT)


func _physics_process(_delta: float) -> void:
	_note_poll()


func _process(delta: float) -> void:
	_simulated += delta
	if _rate < 0:
		return
	_note_poll()
	if _rate > 0:
		_follow_device()
	_follow_pause()
	advancing.emit()
	_host._advance(now())
	advanced.emit()
	if _host._mix():
		_feed()


func _unhandled_input(event: InputEvent) -> void:
	if _host.can_process():
		heard.emit(event)


func open(with_audio: bool) -> void:
	var rate := roundi(AudioServer.get_mix_rate()) if with_audio else 0
	if rate == _rate:
		return
	_rate = rate
	_latency = -1.0
	_stems.clear()
	_tags.clear()
	stream = _host._open(rate)


## Sets going what the host has just started.
func begin(beats: int) -> bool:
	_has_paused_host = false
	return _host.resume(beats)


func now() -> float:
	return Time.get_ticks_usec() / 1e6 if _rate > 0 else _simulated


## When the input event that is being handled happened. Godot's events have no time: each came at
## some moment since the last frame's were taken, so the middle of that span has no bias.
func input_time() -> float:
	var is_new := _rate > 0 and _polled_frame >= 0 and _polled_frame != Engine.get_process_frames()
	return (_polled + now()) / 2.0 if is_new else now()


## The tag of a sound, which is decoded the first time. It is 0 if there is nothing to hear.
func tag_of(sound: AudioStream) -> int:
	if not sound:
		push_error("Soundscape: the sound is null")
	if not sound or _rate <= 0:
		return 0
	if sound not in _tags:
		var tag := FIRST_SOUND_TAG + _tags.size()
		var decoder := Decoder.new(sound)
		var frames := decoder.read_whole()
		_host._add_sound(str(tag), frames, frames.size(), decoder.rate, tag)
		_tags[sound] = tag
	return _tags[sound]


func _note_poll() -> void:
	if _polled_frame != Engine.get_process_frames():
		frame_input_time = input_time()
		_polled_frame = Engine.get_process_frames()
		_polled = now()


func _follow_device() -> void:
	if roundi(AudioServer.get_mix_rate()) != _rate:
		var was_paused := _is_host_paused()
		open(true)
		if was_paused:
			_host.pause()
	if not has_stream_playback():
		play()
	var latency := _host.get_output_latency()
	if absf(latency - _latency) > LATENCY_STEP:
		_latency = latency
		_host._set_offsets({audio = clampf(latency + audio_offset, -1.0, 1.0), input = input_offset})


func _is_host_paused() -> bool:
	return _host.get_playback().state in [Soundscape.PLAYBACK_PAUSED, Soundscape.PLAYBACK_ENDED]


func _follow_pause() -> void:
	if not _host.can_process():
		if not _is_host_paused():
			_has_paused_host = _host.pause()
	elif _has_paused_host:
		_has_paused_host = false
		_host.resume(count_in_beats)


func _feed() -> void:
	var missing := _host._get_missing_stem()
	while missing and _add_stem(missing):
		missing = _host._get_missing_stem()
	_host._mix()
	for request: Dictionary in _host._get_sound_requests():
		var first: int = request.first
		var count: int = request.count
		_host._supply(request, _stems[request.name].read(first, count))


func _add_stem(audio: String) -> bool:
	var found: AudioStream = find_stem.call(audio)
	if not found:
		return _host._add_sound(audio, null, 0, _rate, 0)
	var decoder := Decoder.new(found)
	if not decoder.can_seek:
		var frames := decoder.read_whole()
		return _host._add_sound(audio, frames, frames.size(), decoder.rate, 0)
	_stems[audio] = decoder
	return (
		_host._add_sound(audio, null, decoder.length, decoder.rate, 0)
		or _host._add_sound(audio, null, 0, _rate, 0)
	)
