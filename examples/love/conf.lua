function love.conf(settings)
    settings.identity = "soundscape-example"
    settings.window.title = "libsoundscape in LÖVE"
    settings.window.width, settings.window.height = 960, 640
end
