# One for each stat, named for it. They stack.
items:
  max_health: { price: 25, add: { max_health: 15 } }
  attack: { price: 30, add: { attack: 1.5 } }
  crit_chance: { price: 25, add: { crit_chance: 8% } }
  crit_damage: { price: 20, add: { crit_damage: 35% } }
  speed: { price: 20, add: { speed: 0.4 } }
  range: { price: 25, add: { range: 20% } }
