# The demo's checks that need real time, a display or a sound server, and its picture.

.PHONY: check-demo press-latency screenshot

check-demo: $(DEMO) ## Drive the demo's real window under Xvfb, and capture its sound from PulseAudio
	$(Q)$(PYTHON) -B tests/frontend/live/window.py $(BUILD)
	$(Q)$(PYTHON) -B tests/frontend/live/sound.py $(BUILD)

press-latency: $(DEMO) ## Measure how late the demo stamps a key press, under Xvfb
	$(Q)$(PYTHON) -B tests/frontend/live/latency.py $(BUILD)

screenshot: $(DEMO) ## Take the README's picture again
	$(Q)tools/screenshot.sh $(DEMO) docs/screenshot.png
