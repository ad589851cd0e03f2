prefabs:
  hearth:
    components:
      Hearth:
        hours: {day: PT22S, evening: PT9S, night: PT6S}
        meal: 2
        newcomers: [forager, woodcutter, farmhand]
        names: [Ada, Bram, Cleo, Dov, Edda, Finn, Greta, Hugo, Ines, Jory, Kaya, Lev, Mira, Nils, Oona, Pim, Runa, Sten]
      Store: {goods: {food: 6, wood: 2}}
      Look: {shape: oval, color: 0x8d8f96, width: 40, height: 26}
    children:
      ash: {components: {Look: {shape: oval, color: 0x3a3138, width: 28, height: 16}}}

  fire:
    components: {Look: {shape: light, color: 0xff9a3c, width: 380, height: 300}}
    children:
      flame: {components: {Transform2: {y: -13}, Look: {shape: peak, color: 0xff7a2a, width: 22, height: 32}}}
      core: {components: {Transform2: {y: -6}, Look: {shape: peak, color: 0xffe27a, width: 12, height: 18}}}
      draught:
        components: {Transform2: {y: -14}, Spin: 9}
        children:
          flicker: {components: {Transform2: {x: 3}, Look: {shape: light, color: 0xffe9a0, width: 70, height: 70}}}

  plot:
    components:
      Plot: {builds: hut, wood: 5}
      Look: {shape: shadow, color: 0x5a3a10, width: 64, height: 26}

  hut:
    components:
      Hut: {beds: 3, door: {x: -9, y: 3}}
    children:
      shadow: {components: {Look: {shape: shadow, color: 0, width: 84, height: 20}}}
      wall: {components: {Transform2: {y: -16}, Look: {shape: box, color: 0xefe0bd, width: 56, height: 34}}}
      roof: {components: {Transform2: {y: -47}, Look: {shape: peak, color: 0xb5533c, width: 78, height: 36}}}
      door: {components: {Transform2: {x: -9, y: -10}, Look: {shape: box, color: 0x6a442c, width: 14, height: 22}}}
      window:
        components: {Transform2: {x: 13, y: -16}, Look: {shape: box, color: 0xffd76a, width: 11, height: 11}}
        children:
          lamp: {components: {Look: {shape: light, color: 0xffc85a, width: 80, height: 80}}}

  sail:
    abstract: true
    components: {Look: {shape: box, color: 0xfaf6ea, width: 104, height: 10}}
  mill:
    extends: hut
    components:
      Hut: {beds: 2}
    children:
      wall: {components: {Transform2: {y: -36}, Look: {color: 0xc9c2b4, width: 46, height: 74}}}
      roof: {components: {Transform2: {y: -86}, Look: {color: 0x4d5a80, width: 60, height: 30}}}
      axle:
        components: {Transform2: {y: -72}, Spin: 0.9}
        children:
          across: {extends: sail}
          upright: {extends: sail, components: {Transform2: {rotation: 1.5708}}}
          hub: {components: {Look: {shape: oval, color: 0x6a442c, width: 13, height: 13}}}
