# yaml-language-server: $schema=schema.json

rooms:
  # Go straight there with --scene room:den.
  den:
    # Open the map in Tiled (mapeditor.org). A tile is a metre, and an object's class says what it
    # is: entry, door, enemy, patrol, spawner, trigger, platform, pickup and so on.
    # `soundscape room maps/den.tmx` shows what the game makes of it.
    tiled: maps/den.tmx
    encounter:
      waits: true # until a player crosses the map's trigger, or is seen
    reward: reward # the stock game's usual offers, on the map's counter

regions:
  glade:
    start: den # so every run begins with it

text:
  en:
    rooms.den.name: The Brute's Den
