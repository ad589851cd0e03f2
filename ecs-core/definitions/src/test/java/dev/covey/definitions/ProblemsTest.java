package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.problemsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.covey.ecs.App;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    @Test
    void allProblemsComeAtOnceWithTheNearestNames() {
        assertThat(problemsOf("""
                        prefabs:
                          goblin:
                            components:
                              Helth: {}
                              Attack: {mod: CALM, damage: {low: 1.5}, mood: angy}
                              Holds: clob
                              Nest: gobin
                              Position: {x: 1}
                            children:
                              club: {component: {}}
                          orc: {extends: goblin, components: {Health: {points: 11}}}
                          imp: {extends: ork, components: {Position: {x: 1}}}
                        """))
                .map(line ->
                        line.replace("mod0/a.yaml:", "").replace("prefabs.", "").replace("dev.covey.definitions.", ""))
                .containsExactly(
                        "4: goblin.components.Helth: There is no component \"Helth\". The nearest is \"Health\".",
                        "5: goblin.components.Attack.mod: There is no field \"mod\". The nearest is \"mood\".",
                        "5: goblin.components.Attack.damage.low: Expected a whole number from -2147483648 to 2147483647, but found \"1.5\".",
                        "5: goblin.components.Attack.mood: There is no constant \"angy\". The nearest is \"ANGRY\".",
                        "6: goblin.components.Holds: There is no entity \"clob\". The nearest is \"club\".",
                        "7: goblin.components.Nest: There is no definition \"gobin\". The nearest is \"goblin\".",
                        "8: goblin.components.Position: There is no value for y. Give one, or give Bestiary.Position a @Default.",
                        "10: goblin.children.club.component: There is no key \"component\". The nearest is \"components\".",
                        "11: orc.components.Health: Bestiary.Health refuses this: points are above max",
                        "12: imp.extends: There is no definition \"ork\". The nearest is \"orc\".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            prefabs: {a: {extends: b}, b: {extends: a}}                          | loop: a -> b -> a
            prefabs: {a: {children: {x: {extends: a}, y: {extends: a}}}}         | loop: a -> a
            prefabs: {a: {}, a: {}}                                              | already on line 1
            prefabs: {a: {components: {Hostile: , Bestiary.Hostile: }}}          | under another name
            {prefabs: {a: }, scenes: {a: }}                                      | already defined at mod0/a.yaml:1
            prefabs: {a: !!javax.script.ScriptEngineManager []}                  | means nothing here
            prefabs: {a: {components: {java.lang.Runtime: {}}}}                  | no component "java.lang.Runtime"
            prefabs: {a: {components: {Sprite: {}}}}                             | cannot look into
            prefabs: {a: &a {children: {b: *a}}}                                 | no finished anchor
            prefabs: {a: {components: {Health: {points: 1e999999}}}}             | Expected a whole number
            prefabs: {a: {components: {Position: {x: 1e39, y: 0}}}}              | up to 3.4e38
            prefabs: {a: {components: {Position: {x: '1,5', y: 0}}}}             | such as 1.5
            prefabs: {a: {components: {Follows: .}}}                             | form a loop
            prefabs: {a: {components: {Follows: {leader: null}}}}                | points at no entity
            prefabs: {a: {children: {b: {components: {ChildOf: .}}}}}            | Remove its ChildOf
            prefabs: {a: {without: Health}}                                      | no Health here
            prefabs: {a/b: }                                                     | Choose another
            prefabs: {a: {components: {Containers: {weights: [[a, 1], [a, 2]]}}}} | has this key already
            prefabs: {a: {components: {Likes: [., b]}, children: {b: }}}          | linked to itself
            prefabs: {a: {components: {Married: [b, c]}, children: {b: , c: }}}   | one-to-one
            prefabs: [                                                           | This is not YAML
            """)
    void aFaultIsNamed(String text, String message) {
        assertThat(problemsOf(text)).anyMatch(line -> line.contains(message) && line.startsWith("mod0/a.yaml:1: "));
    }

    @Test
    void aBrokenFileHidesNeitherTheOthersNorBlamesTheirNames() {
        DefinitionSource source = DefinitionSource.texts(
                "game",
                Map.of(
                        "a.json", "{\"prefabs\": {\n\"rat\": {]",
                        "b.yaml", "prefabs: {big: {extends: rat, components: {Position: {x: far}}}}"));
        assertThat(catchThrowableOfType(
                                DefinitionException.class, () -> new App().addPlugins(DefinitionsPlugin.of(source)))
                        .problems())
                .extracting(DefinitionException.Problem::file, DefinitionException.Problem::line)
                .containsExactly(tuple("game/a.json", 2), tuple("game/b.yaml", 1));
    }

    @Test
    void expansionIsLimited() {
        StringBuilder aliases = new StringBuilder("anchors:\n- &a0 [x, x]\n");
        StringBuilder nested = new StringBuilder("prefabs:\n  p0:\n");
        StringBuilder chain = new StringBuilder("prefabs:\n  p0:\n");
        for (int i = 0; i < 70; i++) {
            aliases.append("- &a%d [*a%d, *a%2$d]\n".formatted(i + 1, i));
            nested.append(
                    i >= 30 ? "" : "  p%d: {children: {a: {extends: p%d}, b: {extends: p%2$d}}}\n".formatted(i + 1, i));
            chain.append("  p%d: {extends: p%d}\n".formatted(i + 1, i));
        }
        assertThat(problemsOf(aliases.toString())).singleElement().asString().contains("limit=10000000");
        assertThat(problemsOf(nested.toString())).singleElement().asString().contains("limit=250000");
        assertThat(problemsOf(chain.toString())).isNotEmpty().allMatch(line -> line.contains("limit=64"));
        assertThat(problemsOf("[".repeat(100_000))).singleElement().asString().contains("limit=400");
        assertThat(problemsOf("#".repeat(2_000_000))).singleElement().asString().contains("limit=1048576");
    }
}
