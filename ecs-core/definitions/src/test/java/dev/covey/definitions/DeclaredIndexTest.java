package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static dev.covey.definitions.Bestiary.problemsOf;
import static dev.covey.definitions.Bestiary.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.runtime.RuntimeType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeclaredIndexTest {
    @Test
    void aFileDeclaresAnIndex() {
        String text = "types: {shop.Item: {fields: {serial: {type: int, annotations: {Indexed: {unique: true}}}}}}";
        try (App app = new App().addPlugins(DefinitionsPlugin.of(yaml("shop", text)))) {
            RuntimeType item = definitions(app).type("shop.Item");
            Entity seventh = app.world().spawn(item.defaults().with("serial", 7));
            assertThat(app.world().index(item, "serial").one(7)).isEqualTo(seventh);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{fields: {a: {type: List<int>, annotations: {Indexed: {}}}}}",
                "{fields: {a: {type: Optional<Set<int>>, annotations: {Indexed: {}}}}}",
                "{annotations: {Indexed: {}}, fields: {a: 'Map<int, int>'}}"
            })
    void whatCannotBeAKeyIsRefusedAtItsLine(String type) {
        assertThat(problemsOf("types:\n  shop.Item: " + type))
                .singleElement()
                .asString()
                .contains("a.yaml:2", "cannot be indexed, as it holds");
    }

    @Test
    void anotherAnnotationNeedsTheGamesLeave() {
        assertThat(problemsOf("types: {shop.Item: {annotations: {Replicated: {}}}}"))
                .singleElement()
                .asString()
                .contains("\"Replicated\"", "PrefabName, Indexed", "plugin.allowing");
    }
}
