prefabs:
  creature:
    abstract: true
    components:
      Health: {points: 10, max: 10}
      Position: {x: 0, y: 0}
  goblin:
    extends: creature
    components:
      Health: {points: 5}  # The maximum is the parent's.
      Wields: club
    children:
      club:
        components: {Name: rusty club}
scenes:
  camp:
    entities:
      chief: {extends: goblin, components: {Name: Grok}}
      guard: {extends: goblin, components: {Position: {x: 3}}}
