prefabs:
  plant:
    abstract: true
    components:
      Source: {stock: 3, max: 3}
      Transform2: {}
      RngComponent: {state: 2}
    children:
      shadow: {components: {Look: {shape: shadow, color: 0, width: 42, height: 14}}}

  berry:
    abstract: true
    components: {Look: {shape: oval, color: 0xf0506e, width: 8, height: 8}}
  bush:
    extends: plant
    components:
      Source: {good: food, effort: PT1S, yields: basket}
      Regrowth: 2
    children:
      leaves: {components: {Transform2: {y: -10}, Look: {shape: oval, color: 0x2f7a45, width: 38, height: 26}}}
      shoots: {components: {Transform2: {x: -3, y: -15}, Look: {shape: oval, color: 0x429455, width: 26, height: 18}}}
      first: {extends: berry, components: {Transform2: {x: -9, y: -9}, Fruit: 1}}
      second: {extends: berry, components: {Transform2: {x: 0, y: -17}, Fruit: 2}}
      third: {extends: berry, components: {Transform2: {x: 9, y: -8}, Fruit: 3}}

  bough:
    abstract: true
    components: {Look: {shape: peak, color: 0x1f5c45, width: 50, height: 36}}
  tree:
    extends: plant
    components:
      Source: {good: wood, effort: PT1.5S, yields: log}
      Regrowth: 1
    children:
      trunk: {components: {Transform2: {y: -7}, Look: {shape: box, color: 0x6a442c, width: 9, height: 16}}}
      low: {extends: bough, components: {Transform2: {y: -30}, Fruit: 1}}
      middle: {extends: bough, components: {Transform2: {y: -46}, Fruit: 2, Look: {color: 0x287052, width: 40}}}
      top: {extends: bough, components: {Transform2: {y: -61}, Fruit: 3, Look: {color: 0x34865e, width: 28, height: 30}}}

  flower:
    components: {Look: {shape: oval, color: 0xfdf3c4, width: 4, height: 4}}
  tuft:
    components: {Look: {shape: peak, color: 0x5c9a4c, width: 6, height: 8}}

  # What a settler carries, above the head.
  basket:
    components:
      Load: {good: food, amount: 2}
      Transform2: {y: -38}
      Look: {shape: oval, color: 0xf0506e, width: 14, height: 10}
  log:
    components:
      Load: {good: wood, amount: 1}
      Transform2: {y: -37, rotation: -0.2}
      Look: {shape: box, color: 0x9a6638, width: 28, height: 7}
