-- Appended to main.lua by check.sh: walks east, clicks on four beats, takes a picture and quits.
local update, clicks, picture = love.update, 0, nil
love.event.push("keypressed", "d", "d")

function love.update()
    update()
    local beats = 4 * metronome:tell() / metronome:getDuration()
    if clicks < 4 and math.floor(beats) == (clicks + 1) % 4 then
        clicks = clicks + 1
        love.mousepressed(0, 0, 1)
    elseif clicks == 4 and beats > 0.1 and not picture then
        picture = true
        love.graphics.captureScreenshot(function(image)
            image:encode("png", "screenshot.png")
            local is_drawn = false
            for y = 295, 335 do
                local red, _, blue = image:getPixel(470, y)
                is_drawn = is_drawn or (blue > 0.9 and red < 0.6)
            end
            assert(is_drawn, "the player is not drawn in the middle")
            love.event.quit()
        end)
    end
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end
