@abstract
extends SceneTree
## Runs [method _check], which fails on a false claim, or on an error that it did not expect.

var _errors := Errors.new()
var _has_failed := false


class Errors:
	extends Logger

	var texts := PackedStringArray()

	func _log_error(
		_function: String, file: String, line: int, code: String, rationale: String,
		_notifies: bool, _type: int, _traces: Array[ScriptBacktrace]
	) -> void:
		texts.append("%s:%d: %s %s" % [file, line, code, rationale])


@abstract func _check() -> void


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	@warning_ignore("redundant_await")
	await _check()
	_expect_no_errors()
	OS.remove_logger(_errors)
	note("finished", true)
	quit(1 if _has_failed else 0)


func expect(is_true: Variant, claim: String) -> void:
	_expect_no_errors()
	print("ok      " if is_true else "FAILED  ", claim)
	_has_failed = _has_failed or not is_true


## What has just been done must have given an error with these words.
func expect_error(words: String) -> void:
	var said := "\n".join(_errors.texts)
	_errors.texts.clear()
	expect(words in said, "an error says: " + words)


## What has just been done must have given so many errors and warnings.
func expect_errors(count: int, claim: String) -> void:
	var said := _errors.texts.size()
	_errors.texts.clear()
	expect(said == count, claim)


## For the Python that runs this.
func note(kind: String, value: Variant) -> void:
	print("note %s %s" % [kind, JSON.stringify(value, "", false, true)])


func frames(count: int) -> void:
	for frame in count:
		await process_frame


## Adds a node with no audio, which starts it.
func add(node: Node, properties := {}) -> Node:
	node.set(&"follows_audio", false)
	node.set(&"random_seed", 1)
	for key: StringName in properties:
		node.set(key, properties[key])
	root.add_child(node)
	return node


func content_of(yaml: String) -> SoundscapeContent:
	write("user://content.yaml", yaml)
	return SoundscapeContent.from_paths(["user://content.yaml"])


func write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


## Gives the list to which the arguments of each emission are added.
func heard(what: Signal) -> Array[Array]:
	var emissions: Array[Array] = []
	what.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


func tap(action: StringName) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = is_down
		Input.parse_input_event(event)
		await frames(2)


func _expect_no_errors() -> void:
	if _errors.texts:
		print("FAILED  ", "\n".join(_errors.texts.slice(0, 5)))
		_errors.texts.clear()
		_has_failed = true
