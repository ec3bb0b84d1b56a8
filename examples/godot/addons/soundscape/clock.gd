class_name SoundscapeClock
extends SoundscapeClockCore
## Plays a song, tells of its beats as they are heard, and judges presses against them.
##
## Sounds and changes of song start on a [i]boundary[/i], exact to the sample. That is one of the
## constants below, or a Dictionary such as [code]{at = Soundscape.AT_GRID, step = 0.5}[/code].
## Times are seconds of audio. The clock pauses with the scene tree.

## A beat is heard. Both numbers count from 0.
signal beat(beat_in_bar: int, bar: int)
## A bar begins, just before its first [signal beat].
signal bar(bar: int)
## One of [member SoundscapeSong.cues] is heard.
signal cue(cue_name: StringName)
## A song begins, or is sought in.
signal song_started(song: SoundscapeSong)
## The song goes back to its start.
signal looped
## A song ends with nothing to follow it. The beats go on.
signal song_ended
## What [method SoundscapeClockCore.sting] booked is due.
signal stung(tag: int)
## One of [member judged_actions] was pressed. The error is negative for an early press.
signal judged(action: StringName, on_beat: bool, error: float)

const Driver := preload("internal/driver.gd")

## As soon as it can be heard.
const AT_ONCE := {at = Soundscape.AT_ONCE}
## The next beat.
const NEXT_BEAT := {at = Soundscape.AT_BEAT}
## The next bar line.
const NEXT_BAR := {at = Soundscape.AT_BAR}
## The end of the song, or of this pass of its loop.
const SONG_END := {at = Soundscape.AT_END}

## What [method start] plays.
@export var song: SoundscapeSong
## Whether to start on entering the tree.
@export var autostart := true
## Actions of the Input Map whose presses emit [signal judged].
@export var judged_actions: Array[StringName] = []

@export_group("Audio")
## With false there is no sound, and time goes by the frames' delta, as tests want.
@export var follows_audio := true
## The audio bus that it plays on.
@export var bus: StringName = &"Master":
	set(value):
		bus = value
		_driver.bus = value
## How much later the sound is heard than the audio driver says.
@export_range(-0.5, 0.5, 0.001, "suffix:s") var audio_offset := 0.0:
	set(value):
		audio_offset = value
		_driver.audio_offset = value
## How late this player's presses arrive. [method calibrate] measures it.
@export_range(-0.5, 0.5, 0.001, "suffix:s") var input_offset := 0.0:
	set(value):
		input_offset = value
		_driver.input_offset = value
## Nothing is booked sooner than this. It must cover the output's latency and a frame.
@export_range(0.0, 1.0, 0.001, "suffix:s") var lead := 0.15

var _driver := _make_driver()
var _songs: Array[SoundscapeSong] = [] # by the library's ids
var _stems: Dictionary[String, AudioStream] = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE and autostart and song and not is_started():
		start()


## Plays [member song] from its beginning, after a [signal SoundscapeTransport.count_in] of some beats.
func start(count_in_beats := 0) -> bool:
	if not song:
		push_error("Soundscape: the clock has no song")
		return false
	_driver.open(follows_audio)
	if not _start(song._describe(), lead):
		return false
	_songs.clear()
	_keep(song)
	return _driver.begin(count_in_beats)


## Books a change of song, with fades of some beats. Gives its [code]time[/code], its [code]beat[/code]
## and an [code]id[/code] to cancel it by.
func change_song(
	next: SoundscapeSong, boundary: Dictionary = NEXT_BAR, fade_in := 0.0, fade_out := 0.0
) -> Dictionary:
	if not next or not is_started():
		push_error("Soundscape: change_song needs a song, and a clock that has started")
		return {}
	if next not in _songs:
		if _add_song(next._describe()) == 0:
			return {}
		_keep(next)
	return _play({song = _songs.find(next), boundary = boundary, fade_in = fade_in, fade_out = fade_out})


## Books a sound, and gives what [method change_song] does.
func play_sound(sound: AudioStream, boundary: Dictionary = NEXT_BEAT) -> Dictionary:
	return sting(maxi(_driver.tag_of(sound), Driver.FIRST_SOUND_TAG - 1), boundary)


## Books a fade of one of [member SoundscapeSong.stems], over some beats.
func fade_stem(stem: int, gain: float, beats := 0.0, boundary: Dictionary = NEXT_BAR) -> Dictionary:
	return fade(stem, gain, beats, boundary)


## Where the music is now: its [code]bar[/code], its [code]beat_in_bar[/code], the [code]phase[/code]
## through the beat, and the rest of [method SoundscapeClockCore.get_position_at].
func get_position() -> Dictionary:
	return get_position_at(get_time())


## Judges the input event that is being handled, as [method SoundscapeClockCore.judge_at] does.
func judge(window_scale := 1.0) -> Dictionary:
	return judge_at(_stamp(_driver.input_time()), window_scale)


## Sets [member input_offset] from the errors of a dozen or more presses along to the beat. Gives the
## measure, whose [code]verdict[/code] is [code]Soundscape.TAPS_STEADY[/code] if they were enough.
func calibrate(errors: Array[float]) -> Dictionary:
	var beat_length: float = get_position().get(&"beat_length", 0.0)
	var found := Soundscape.calibrate(errors, beat_length)
	input_offset += found.get(&"adjustment", 0.0)
	return found


# Not in _init, which a script that extends this one may replace.
func _make_driver() -> Driver:
	var driver := Driver.new(self)
	driver.find_stem = _find_stem
	driver.advanced.connect(_emit_marks)
	driver.heard.connect(_judge_event)
	return driver


func _find_stem(audio: String) -> AudioStream:
	return _stems.get(audio)


func _keep(added: SoundscapeSong) -> void:
	_songs.append(added)
	for stem in added.stems:
		_stems[SoundscapeSong._audio_name(stem)] = stem


func _judge_event(event: InputEvent) -> void:
	for action in judged_actions:
		if is_started() and event.is_action_pressed(action):
			var judgement := judge()
			judged.emit(action, judgement.verdict == Soundscape.ON_TIME, judgement.error)


func _emit_marks() -> void:
	if not is_started():
		return
	var songs := _songs.duplicate() # a handler may start again
	for mark: Dictionary in _take_marks():
		var beat_in_bar: float = mark.beat_in_bar
		var cue_name: String = mark.name
		match mark.kind:
			Soundscape.MARK_BEAT:
				beat.emit(floori(beat_in_bar), mark.bar)
			Soundscape.MARK_BAR:
				bar.emit(mark.bar)
			Soundscape.MARK_CUE:
				cue.emit(StringName(cue_name))
			Soundscape.MARK_SEGMENT:
				song_started.emit(songs[mark.song])
			Soundscape.MARK_LOOP:
				looped.emit()
			Soundscape.MARK_END:
				song_ended.emit()
			Soundscape.MARK_STINGER when mark.index < Driver.FIRST_SOUND_TAG - 1:
				stung.emit(mark.index)
