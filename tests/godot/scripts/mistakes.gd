extends "check.gd"

const FLOOD := """
traits:
  flood: { when: beat, do: [{ fire: orb }, { fire: orb }, { fire: orb }, { spawn: dummy }] }
"""


func _check() -> void:
	var content := content_of("enemies: { golem: { meta: { scene: 'res://gone.tscn' } } }")
	var looks: Dictionary[StringName, Resource] = {&"melee": load("res://run/figure.tscn")}
	var properties := {mode = SoundscapeWorld.Mode.EMPTY, content = content, looks = looks}
	var world: SoundscapeWorld2D = add(SoundscapeWorld2D.new(), properties)
	world.spawn({def = "dragon"})
	expect_error('no enemy "dragon"')
	world.spawn({def = "melee", postion = Vector2.ONE})
	expect_error('no key "postion"')
	world.spawn({def = "melee", position = 3})
	expect_error("position must be a Vector2")
	world.press(&"jump")
	expect_error('no button "jump"')
	world.get_variable("gems")
	expect_error('no variable "gems"')
	world.load_game("user://none.save")
	expect_error("cannot read user://none.save")
	world.load_bytes([1, 2, 3])
	expect_error("not a soundscape save")
	world.restore(null)
	expect_error("must be a SoundscapeSnapshot")
	world.spawn({def = "golem"})
	await frames(2)
	expect_error('there is no "res://gone.tscn"')

	var enemy := world.spawn({def = "melee", position = Vector2(9.0, 9.0)})
	await frames(2)
	world.get_entity_node(enemy).free()
	await frames(2)
	expect_error("the node of entity %d was freed" % enemy)
	world.despawn(enemy)
	await frames(2)
	world.damage(enemy, 1)
	expect_error("there is no actor %d any more" % enemy)

	world.follower = add(Node2D.new())
	world.follower.free()
	world.beat.connect(world.start.unbind(2), CONNECT_ONE_SHOT)
	await world.started
	world.beat.connect(world.stop.unbind(2), CONNECT_ONE_SHOT)
	await frames(60)
	world.get_entity(1)
	expect_error("it has not been started")
	world.start()
	world.beat.connect(world.queue_free.unbind(2))
	await frames(60)
	expect(not is_instance_valid(world), "a world is restarted, stopped and freed from its own signals")

	for sample: String in ["run/run", "arena/arena"]:
		var scene: Node = load("res://%s.tscn" % sample).instantiate()
		add(scene)
		await frames(5)
		scene.free()
	add(SoundscapeWorld3D.new(), {mode = SoundscapeWorld.Mode.ROOM, subject = &"attic"})
	await frames(2)
	expect_error('no room "attic"')
	add(SoundscapeClock.new()).call(&"start")
	expect_error("the clock has no song")
	_call_everything_unstarted()
	_warn()


func _warn() -> void:
	var things := [{type = "entry", x = 1.5, y = 1.5}, {type = "door", x = 5.5, y = 5.5}]
	var map := {type = "map", orientation = "orthogonal", width = 8, height = 8, tilewidth = 1, tileheight = 1}
	map.layers = [{type = "objectgroup", objects = things}]
	write("user://open.tmj", JSON.stringify(map))
	content_of("rooms: { plain: { tiled: open.tmj } }")
	expect_error("no walls were found")

	var world: SoundscapeWorld = add(SoundscapeWorld.new(), {
		content = content_of(FLOOD),
		mode = SoundscapeWorld.Mode.EMPTY,
		settings = {max_projectiles = 4, max_actors = 4},
	})
	world.give(1, "flood")
	world.step(600)
	expect_errors(2, "each limit that is met is told of once")
	world.free()


func _call_everything_unstarted() -> void:
	for node: Node in [SoundscapeWorld.new(), SoundscapeClock.new()]:
		for method in ClassDB.class_get_method_list(node.get_class(), true):
			var blank := func(argument: Dictionary) -> Variant: return type_convert(null, argument.type)
			if not method.name.begins_with("_"):
				node.callv(method.name, method.args.map(blank))
		expect_error("it has not been started")
		node.free()
