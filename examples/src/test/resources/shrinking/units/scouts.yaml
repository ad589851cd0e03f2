types:
  mod.Curse:
    annotations: {Replicated: {everyTicks: 2}, Shown: {}}
    fields:
      turns: {type: int, default: 3}
prefabs:
  scout:
    components:
      Body: {x: 1.5, y: -2}
      Pack: {items: [], steps: [4, 5], seen: [NORTH]}
      Curse: {}
  porter:
    components:
      Body: {x: 0, y: 0}
      Purse: {coins: 2}
