"""The Python side of race.sh. With --loop it reads field by field, without NumPy."""

import sys
import time

import soundscape as scape

ENTITIES, TICKS, EVENTS = 1000, 600, 4096
ffi, lib = scape.ffi, scape.load()
error = ffi.new("scape_error *")


def check(status: int) -> None:
    if status != scape.SCAPE_OK:
        sys.exit(ffi.string(error.message).decode())


def main() -> None:
    content, made = ffi.new("scape_content **"), ffi.new("scape_world **")
    check(lib.scape_content_load_stock(ffi.NULL, content, error))
    save, desc = ffi.from_buffer(sys.stdin.buffer.read()), ffi.new("scape_load_desc *")
    lib.scape_load_desc_init(desc, ffi.sizeof(desc[0]))
    desc.content = content[0]
    check(lib.scape_world_load(desc, ffi.new("scape_bytes *", (save, len(save))), made, error))
    world, count = made[0], ffi.new("uint32_t *")

    views, events = ffi.new("scape_view[]", ENTITIES), ffi.new("scape_event[]", EVENTS)
    view_size, event_size = ffi.sizeof(views[0]), ffi.sizeof(events[0])
    table = scape.as_array(views)
    columns = table["pose"]["position"]["x"], table["pose"]["position"]["y"], table["health"]
    every, loops = scape.SCAPE_ENTITY_ANY, "--loop" in sys.argv

    total, start = 0.0, time.thread_time()
    for _ in range(TICKS):
        check(lib.scape_world_heal(world, 1, 100, error))
        check(lib.scape_world_tick(world, error))
        total += lib.scape_world_read_events(world, events, EVENTS, event_size)
        check(lib.scape_world_entities(world, every, views, ENTITIES, view_size, count, error))
        if loops:
            total += sum(v.pose.position.x + v.pose.position.y + v.health for v in views)
        else:
            for column in columns:
                total += column.astype(float).sum()
    microseconds = (time.thread_time() - start) * 1e6 / TICKS
    print(f"{microseconds:.1f} {total:.0f} {lib.scape_world_hash(world):016x}")


main()
