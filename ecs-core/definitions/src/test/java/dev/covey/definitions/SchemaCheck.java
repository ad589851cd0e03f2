package dev.covey.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.covey.ecs.App;
import java.util.List;

/** Checks texts with a validator that knows nothing of Covey. */
final class SchemaCheck {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    private final Schema schema;

    SchemaCheck(App app) {
        String text = SceneText.of(app).schema();
        // The validator has this one built in, and fetches nothing.
        Schema ofSchemas = REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()));
        assertThat(ofSchemas.validate(text, InputFormat.JSON)).isEmpty();
        schema = REGISTRY.getSchema(text, InputFormat.JSON);
    }

    List<String> faultsOf(String text, TextFormat format) {
        return schema.validate(text, format == TextFormat.JSON ? InputFormat.JSON : InputFormat.YAML).stream()
                .map(Object::toString)
                .toList();
    }
}
