# What every_feature.tmx draws, written out by hand.
rooms:
  all:
    layout:
      extends: null
      rows:
        - "############"
        - "#.o.___..###"
        - "#..._._...##"
        - "#...___....#"
        - "#..........#"
        - "#v.........#"
        - "#...>v<^...#"
        - "############"
      entry: [1.5, 3.5]
      doors: [[10.5, 4.5], [10.5, 6.5]]
      spawns: [[8.5, 3.5]]
      counters: [[8.5, 5.5]]
    props:
      - { trigger: [start_encounter, { play: thicket }], at: [3.5, 4], size: [1, 6] }
      - { platform: ferry, at: [4.5, 1.5], travel: [2, 0] }
      - { platform: blinker, at: [5, 3.5], size: [2, 1], travel: [-3.5, 0] }
      - { shop: merchant, at: [2.5, 5.5] }
      - { fixture: spring, at: [2.5, 6.5] }
      - { pickup: coin, at: [3.5, 6.5] }
      - { pickup: vial, at: [2, 2] }
    encounter:
      waits: true
      residents:
        - { enemy: golem, at: [3, 4], facing: [0, 1], leads: true, patrol: [[3, 4], [5, 4], [5, 5], [5, 4]] }
        - enemy: [melee, shooter]
          count: 2
          at: [8, 5]
          wander: [{ at: [8, 5], size: [2, 2] }, { at: [1.5, 2], size: [1, 2] }]
      spawners:
        - { at: [8, 5], scatter: 1, waves: [{ enemy: melee, count: 3 }, drone] }
        - { at: [3.5, 5.5], from_victories: 1, waves: [{ enemy: dasher, delay: 0.5 }] }
