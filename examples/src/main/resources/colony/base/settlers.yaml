# The map is 1,000 by 720 units, and y points down. A thing's place is where it touches the ground.
prefabs:
  settler:
    abstract: true
    components:
      Settler: {pace: 105}
      Transform2: {x: 500, y: 740}  # Newcomers walk in from the south.
      RngComponent: {state: 1}
    children:
      shadow: {components: {Look: {shape: shadow, color: 0, width: 22, height: 8}}}
      coat: {components: {Transform2: {y: -9}, Look: {shape: oval, color: 0x888888, width: 16, height: 21}}}
      head:
        components: {Transform2: {y: -23}, Look: {shape: oval, color: 0xf3c9a0, width: 13, height: 13}}
        children:
          hat: {components: {Transform2: {y: -7}, Look: {shape: peak, color: 0xe8cf7a, width: 22, height: 9}}}
      arm:
        components: {Transform2: {x: 7, y: -10}, Tool: {}}
        children:
          handle: {components: {Transform2: {y: -6}, Look: {shape: box, color: 0x6a442c, width: 2.5, height: 18}}}

  forager:
    extends: settler
    components:
      Settler: {gathers: [food]}
    children:
      coat: {components: {Look: {color: 0x4a8fe0}}}

  woodcutter:
    extends: settler
    components:
      Settler: {pace: 95, gathers: [wood]}
    children:
      coat: {components: {Look: {color: 0xd9503f}}}
      head: {children: {hat: {components: {Look: {color: 0x5a3524, width: 14, height: 12}}}}}
      arm:
        children:
          blade: {components: {Transform2: {x: 3, y: -13}, Look: {shape: box, color: 0xd5dde8, width: 7, height: 5}}}

  farmhand:
    extends: forager
    components:
      Settler: {gathers: [food, wood]}
    children:
      coat: {components: {Look: {color: 0xa678e0}}}
