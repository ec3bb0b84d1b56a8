# The content behind the stored files in this folder.
game: { player: hero, song: tune }
songs:
  tune: { bpm: 137.5, beats: 16, loop: true }
statuses:
  dazed: { beats: 8 }
weapons:
  sling: { damage: 2, projectile: { speed: 2, range: 20 } }
players:
  hero: { health: 80, speed: 4, ranged: sling }
enemies:
  brute:
    health: 50
    speed: 0
    rules: [attack]
    attack: [{ strike: { circle: 3, preview: 4, damage: 7 } }]
