"""Measures from a real key event to the time that the demo stamps on it, in a boss fight."""
import ctypes
import os
import random
import time

from harness import demo, own_display, own_home, wait_for

PRESSES = 400
KEY_J = 44


def main() -> None:
    xlib = ctypes.CDLL("libX11.so.6")
    xtest = ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    with own_home() as home, own_display():
        (home / "pack.yaml").write_text("players: {clio: {health: 9000}}\n")
        with demo(home, "--scene", "room:boss", "--bot", "--pack", str(home / "pack.yaml")) as game:
            game.focus()
            wait_for("the first attack", lambda: game.rows("cue"))
            display = ctypes.c_void_p(xlib.XOpenDisplay(os.environ["DISPLAY"].encode()))
            sent = []
            for _ in range(PRESSES):
                for is_down in (0, 1):
                    time.sleep(random.uniform(0.01, 0.03))
                    xtest.XTestFakeKeyEvent(display, KEY_J, is_down, 0)
                    now = time.clock_gettime(time.CLOCK_MONOTONIC_RAW)  # as SDL's counter
                    xlib.XFlush(display)
                sent.append(now)
            xlib.XCloseDisplay(display)
            stamps = wait_for("every press", lambda: game.rows("input")[PRESSES - 1:]
                              and game.rows("input"))
    errors = sorted(int(row["detail"]) / 1000 - 1000 * at for row, at in zip(stamps, sent))
    print(f"press to timestamp over {PRESSES} presses: median {errors[PRESSES // 2]:.2f} ms, "
          f"p95 {errors[PRESSES * 95 // 100]:.2f} ms, worst {errors[-1]:.2f} ms")


if __name__ == "__main__":
    main()
