# yaml-language-server: $schema=schema.json
#
# This folder lies over the stock game: it adds what is new, and changes what it names. Any file may
# hold any section. After an edit, `soundscape check` lists every mistake, and `soundscape reference`
# prints all the keys. Durations are in beats, lengths in metres and angles in degrees.

enemies:
  # Meet it alone with --scene enemy:brute.
  brute:
    extends: melee # all that is not set here, its looks too, comes from the stock enemy
    health: 80
    speed: 2.5
    radius: 0.6
    attack:
      # A slam all around, shown for two beats, and then a swipe at whoever stepped back in.
      - { beat: 0, strike: { circle: 2.2, preview: 2, damage: 12 } }
      - { beat: 2, strike: { cone: { radius: 3, degrees: 70 }, preview: 1, damage: 8 } }
    rules: # on each beat, it follows the first that holds
      - { if: [{ within: 2 }], attack: true }
      - chase

text:
  en:
    enemies.brute.name: Brute
