package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static dev.covey.definitions.Bestiary.game;
import static dev.covey.definitions.Bestiary.problemsOf;
import static dev.covey.definitions.Bestiary.spawn;
import static dev.covey.definitions.Bestiary.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.Entity;
import dev.covey.ecs.runtime.RuntimeType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DeclaredTypesTest {
    private static final String SWAMP = """
            types:
              swamp.Poison:
                sparse: true
                fields:
                  seconds: float
                  damage: {type: int, default: 2}
                  kind: {choices: [MILD, DEADLY], default: deadly}
                  victims: Map<String, List<Entity>>
                  leaves: {type: Optional<String>, annotations: {PrefabName: }}
              swamp.Wet:
            prefabs:
              frog:
                components: {Health: , Wet: , Poison: {seconds: 1.5, victims: {first: [.]}}}
              toad:
                components: {Wet: , Poison: {leaves: frog}}
            """;

    @Retention(RetentionPolicy.RUNTIME)
    @interface Priced {
        int coins() default 1;
    }

    @Test
    void aModDeclaresATypeAndAnotherAddsToIt() {
        App app = game(
                SWAMP,
                "types: {swamp.Poison: {fields: {damage: {default: 3}, lasts: {type: Duration, default: PT2S}}}}");
        RuntimeType poison = definitions(app).type("swamp.Poison");
        Entity frog = spawn(app, "frog");
        assertThat(app.world().get(frog, poison))
                .isEqualTo(poison.value(Map.of(
                        "seconds",
                        1.5,
                        "damage",
                        3,
                        "kind",
                        "DEADLY",
                        "victims",
                        Map.of("first", List.of(frog)),
                        "lasts",
                        Duration.ofSeconds(2))));
        Entity toad = spawn(app, "toad", poison.defaults().with("damage", 9));
        assertThat(app.world().get(toad, poison).getInt("damage")).isEqualTo(9);
        assertThat(app.world().has(toad, definitions(app).type("swamp.Wet"))).isTrue();
    }

    @Test
    void aTypeIsFoundOnlyIfAFileDeclaresIt() {
        Definitions definitions = definitions(game(SWAMP));
        assertThat(definitions.findType("swamp.Poison")).contains(definitions.type("swamp.Poison"));
        assertThat(definitions.findType("desert.Thirst")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void itsValuesAreWrittenReadAndInTheSchema(TextFormat format) {
        App app = game(SWAMP);
        spawn(app, "frog");
        String text = SceneText.of(app).write("pond", app.world().entities(), format);
        SchemaCheck schema = new SchemaCheck(app);
        assertThat(schema.faultsOf(SWAMP, TextFormat.YAML)).isEmpty();
        assertThat(schema.faultsOf(text, format)).isEmpty();
        assertThat(schema.faultsOf(text.replace("damage", "harm"), format)).isNotEmpty();
        App other = game(SWAMP);
        SceneText.of(other).read(text, format).spawn(other.world());
        assertThat(other.diagnostics().dump(other.world().entities().get(0)))
                .isEqualTo(app.diagnostics().dump(app.world().entities().get(0)));
    }

    @Test
    void aReloadChangesItsValuesButNotItsFields() {
        App app = game(SWAMP);
        Entity frog = spawn(app, "frog");
        EditableTexts texts = app.diagnostics().offeredTexts().get("Definitions");
        assertThatThrownBy(() -> texts.write("mod0/a.yaml", SWAMP.replace("seconds: float", "seconds: double")))
                .hasMessageContaining("a.yaml:2: types.swamp.Poison: ")
                .hasMessageContaining("Start the game again");
        texts.write("mod0/a.yaml", SWAMP.replace("1.5", "4"));
        app.tick();
        assertThat(app.world().get(frog, definitions(app).type("swamp.Poison")).getFloat("seconds"))
                .isEqualTo(4);
    }

    @Test
    void onlyAllowedAnnotationsCanBeNamed() {
        String text = "types: {shop.Item: {annotations: {Priced: {coins: 5}}}}";
        assertThat(problemsOf(text)).singleElement().asString().contains("no allowed annotation \"Priced\"");
        App app = new App().addPlugins(DefinitionsPlugin.of(yaml("shop", text)).allowing(Priced.class));
        assertThat(definitions(app)
                        .type("shop.Item")
                        .type()
                        .annotation(Priced.class)
                        .orElseThrow()
                        .get("coins", Integer.class))
                .isEqualTo(5);
    }

    @Test
    void problemsOfTypesComeWithTheOthers() {
        assertThat(problemsOf("""
                        types:
                          dev.covey.definitions.Bestiary.Health:
                          a.B: {fields: {x: flaot, z: {type: int, default: many}, w: {}, v: {choices: [A, A]}}}
                          no name:
                        prefabs: {p: {components: {B: {zz: 1}}}}
                        """))
                .hasSize(7)
                .anyMatch(line -> line.contains(":2: ") && line.contains("another type of this name"))
                .anyMatch(line -> line.contains("types.a.B.fields.x") && line.contains("nearest is \"float\""))
                .anyMatch(line -> line.contains(":5: ") && line.contains("nearest is \"z\""));
    }
}
