# yaml-language-server: $schema=schema.json

powerups:
  # Try it with: soundscape play --pack THIS_FOLDER --give steady_pulse
  steady_pulse:
    pool: ward # the shops that draw from this pool may offer it
    price: 40
    when: hit
    if: [on_beat, { every: 4 }]
    do: [{ heal: 2, to: self }]

text:
  en:
    powerups.steady_pulse:
      name: Steady Pulse
      # The numbers come from the definition, so they cannot fall out of date.
      description: Heal {do.heal} with every {if.every} hits on the beat.
