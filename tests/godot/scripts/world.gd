extends "check.gd"


func _check() -> void:
	await _fight()
	await _looks()
	await _run()
	await _reload()


func _fight() -> void:
	var properties := {mode = SoundscapeWorld.Mode.ENEMY, subject = &"golem", records = true}
	var world: SoundscapeWorld3D = add(SoundscapeWorld3D.new(), properties)
	var used := heard(world.ability_used)
	await frames(20)
	var began: Vector2 = world.get_entity(1).pose.position
	Input.action_press(&"move_left")
	await frames(10)
	Input.action_release(&"move_left")
	await tap(&"melee")
	expect(world.get_entity(1).pose.position.x < began.x - 0.3, "the Input Map moves the player")
	expect(used.size() == 1 and used[0][1] == &"melee", "and presses its buttons")
	expect(world.get_abilities()[0].weapon == &"sword", "abilities are listed")

	var golem: int = world.get_entities(Soundscape.ENTITY_ENEMY)[0].id
	var damaged := heard(world.damaged)
	world.damage(golem, 7, 1)
	await world.previewed
	await frames(2)
	expect(damaged[0].slice(0, 3) == [golem, 7, 1], "an event is a signal with its arguments")
	expect(world._warning_mesh.get_surface_count() == 1, "a warning is a mesh")

	paused = true
	await frames(2)
	var time := world.get_time()
	await frames(20)
	expect(world.get_time() == time, "it stops with the tree")
	world.load_bytes([1, 2, 3])
	expect_error("not a soundscape save")
	paused = false
	await frames(20)
	expect(world.get_time() > time, "and goes on, though a load failed meanwhile")

	var final := world.get_hash()
	var ticks: int = world.get_progress().ticks
	world.save_replay("user://fight.replay")
	world.save_game("user://fight.save")
	world.stop_recording()
	var snapshot: SoundscapeSnapshot = world.snapshot()
	world.step(30)
	expect(world.get_hash() != final and world.restore(snapshot) and world.get_hash() == final, "it rolls back")
	world.step(30)
	expect(world.load_game("user://fight.save") and world.get_hash() == final, "a save loads")
	world.play_replay("user://fight.replay")
	await frames(ticks + 30)
	expect(world.get_hash() == final, "a replay ends as its game did")
	world.free()


func _looks() -> void:
	var content := content_of("enemies: { golem: { meta: { scene: 'res://arena/beetle.tscn' } } }")
	var looks: Dictionary[StringName, Resource] = {&"melee": BoxMesh.new()}
	var properties := {mode = SoundscapeWorld.Mode.EMPTY, content = content, looks = looks}
	var world: SoundscapeWorld3D = add(SoundscapeWorld3D.new(), properties)
	var golem := world.spawn({def = "greater_golem", position = Vector2(6.0, 3.0), alerted = true})
	for index in 3:
		world.spawn({def = "melee", position = Vector2(9.0, index)})
	await frames(90)
	var node: Node3D = world.get_entity_node(golem)
	var place: Vector2 = world.get_entity(golem).pose.position
	expect(node is CharacterBody3D, "meta chooses a scene, which is inherited")
	expect(place != Vector2(6.0, 3.0) and node.position.distance_to(world.to_scene(place)) < 0.1, "it is moved")
	var crowds := world.get_entity_parent().get_children().filter(
		func(child: Node) -> bool: return child is MultiMeshInstance3D and child.multimesh.mesh is BoxMesh
	)
	expect(crowds.size() == 1 and crowds[0].multimesh.visible_instance_count == 3, "a mesh fills a MultiMesh")
	world.despawn(golem)
	await frames(30)
	expect(not is_instance_valid(node), "a scene is freed with its entity")
	world.free()


func _run() -> void:
	var world: SoundscapeWorld = add(SoundscapeWorld.new(), {profile_path = "user://check.profile"})
	var bought := heard(world.offer_taken)
	var doors := heard(world.door_taken)
	await frames(20)
	world.set_variable("sheets", 50)
	expect(world.evaluate("profile.sheets * 2") == 100.0, "variables are set and read")
	expect(world.get_text("weapons.sword") == "Sword", "text is read")
	for kind: int in [Soundscape.PROP_OFFER, Soundscape.PROP_DOOR]:
		var prop: Dictionary = world.get_props().filter(func(each: Dictionary) -> bool: return each.kind == kind)[0]
		world.place([{actor = 1, pose = {position = prop.position}}])
		await frames(2)
		while world.get_dialogue().text_key:
			await tap(&"interact")
		await tap(&"interact")
		await frames(60)
	expect(bought.size() == 1 and doors.size() == 1, "a shop sells, and a door leads on")
	var left := world.get_variable("sheets")
	world.free()
	world = add(SoundscapeWorld.new(), {profile_path = "user://check.profile"})
	expect(left < 50.0 and world.get_variable("sheets") == left, "the profile is kept")
	world.free()


func _reload() -> void:
	var content := content_of("players: { clio: { speed: 2 } }")
	var world: SoundscapeWorld = add(SoundscapeWorld.new(), {content = content})
	write("user://content.yaml", "players: { clio: { speed: 9 } }")
	await world.content_reloaded
	expect(world.get_player().speed == 9.0, "saving content reloads the running game")
	write("user://content.yaml", "players:\n  clio: { speed: fast }")
	while content.is_stale():
		await process_frame
	expect_error("content.yaml:2")
	expect(world.get_player().speed == 9.0, "and a mistake leaves it as it was")
	world.free()
