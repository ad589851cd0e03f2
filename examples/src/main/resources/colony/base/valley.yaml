scenes:
  valley:
    entities:
      hearth: {extends: hearth, components: {Transform2: {x: 500, y: 380}}}
      first hut: {extends: hut, components: {Transform2: {x: 390, y: 290}}}

      ada:
        extends: forager
        components:
          Resident: {name: Ada, home: first hut}
          Transform2: {x: 450, y: 370}
          Friendship: {bram: {warmth: 0.6}}
      bram:
        extends: woodcutter
        components: {Resident: {name: Bram, home: first hut}, Transform2: {x: 540, y: 400}}
      cleo:
        extends: farmhand
        components: {Resident: {name: Cleo, home: first hut}, Transform2: {x: 490, y: 430}}

      north plot: {extends: plot, components: {Transform2: {x: 510, y: 240}}}
      east plot: {extends: plot, components: {Transform2: {x: 630, y: 300}, Plot: {wood: 8}}}
      west plot: {extends: plot, components: {Transform2: {x: 340, y: 450}, Plot: {wood: 12}}}
      hill: {extends: plot, components: {Transform2: {x: 670, y: 480}, Plot: {builds: mill, wood: 16}}}
      south plot: {extends: plot, components: {Transform2: {x: 420, y: 570}, Plot: {wood: 30}}}

      # The seed decides where each of these stands.
      west wood: {components: {Scatter: {prefab: tree, count: 22}, Transform2: {x: 140, y: 330, scaleX: 110, scaleY: 240}}}
      north wood: {components: {Scatter: {prefab: tree, count: 12}, Transform2: {x: 560, y: 115, scaleX: 300, scaleY: 35}}}
      thicket: {components: {Scatter: {prefab: bush, count: 11}, Transform2: {x: 865, y: 390, scaleX: 100, scaleY: 190}}}
      hedge: {components: {Scatter: {prefab: bush, count: 4}, Transform2: {x: 240, y: 650, scaleX: 140, scaleY: 35}}}
      flowers: {components: {Scatter: {prefab: flower, count: 90}, Transform2: {x: 500, y: 360, scaleX: 495, scaleY: 355}}}
      grass: {components: {Scatter: {prefab: tuft, count: 160}, Transform2: {x: 500, y: 360, scaleX: 495, scaleY: 355}}}
