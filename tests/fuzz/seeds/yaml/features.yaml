_shared: &quick { speed: 1e1, health: 0x10 }
aliases: { enemies: { old: a } }
enemies:
  base: { abstract: true, extends: a, <<: [*quick], health: 3 }
  c: { extends: base, attack: { token: b, cues: [{ one_of: [vanish, { spawn: old }] }] } }
  b: { series: null, attack: [{ strike: { extends: a, circle: 1/3 } }] }
---
text:
  fr:
    enemies.c.description: "{{é}} {attack.cues.0.one_of.spawn.enemy} {speed%}"
    b: >
      Deux
      lignes.
