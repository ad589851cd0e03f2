package dev.covey.definitions.internal.document;

import static dev.covey.definitions.internal.value.ValueSchemas.closed;
import static dev.covey.definitions.internal.value.ValueSchemas.object;
import static dev.covey.definitions.internal.value.ValueSchemas.reference;

import dev.covey.definitions.TextFormat;
import dev.covey.definitions.internal.syntax.TextPrinter;
import dev.covey.definitions.internal.syntax.TextPrinter.Block;
import dev.covey.definitions.internal.value.FieldTypeText;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.definitions.internal.value.ValueSchemas;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.spi.TypeHandle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JSON Schema of a file of definitions. It is draft 7, which is the latest that most editors know. */
public final class FileSchema {
    private FileSchema() {}

    public static String of(TypeCatalog catalog) {
        ValueSchemas values = new ValueSchemas(catalog);
        Map<String, Object> components = new TreeMap<>();
        for (TypeHandle<?> handle : catalog.components().all()) {
            if (handle.type().valueType().kind() != Kind.OPAQUE) {
                Object schema = values.ofComponent(handle.type());
                catalog.components().namesOf(handle.type().name()).forEach(name -> components.put(name, schema));
            }
        }
        Object name = object("type", "string");
        Object names = oneOrMore(name);
        Map<String, Object> child = object(
                Keywords.EXTENDS, object("type", List.of("string", "null")),
                Keywords.COMPONENTS, reference("components"),
                Keywords.CHILDREN, byName(reference("child")),
                Keywords.WITHOUT, oneOrMore(reference("componentName")),
                Keywords.WITHOUT_CHILDREN, names);
        Map<String, Object> definition =
                object(Keywords.ABSTRACT, object("type", "boolean"), Keywords.ORDER, byName(names));
        Map<String, Object> prefab = new LinkedHashMap<>(child);
        prefab.putAll(definition);
        Map<String, Object> scene = object(
                Keywords.EXTENDS, object("type", List.of("string", "null")),
                Keywords.ENTITIES, byName(reference("child")),
                Keywords.WITHOUT, names);
        scene.putAll(definition);
        Block declared = new Block()
                .with("child", closed(child))
                .with("components", closed(components))
                .with("componentName", object("enum", List.copyOf(components.keySet())));
        declared.members().putAll(values.declared());
        Block root = new Block().with(Keywords.SCHEMA, "http://json-schema.org/draft-07/schema#");
        root.members()
                .putAll(closed(object(
                        Keywords.PREFABS, byName(closed(prefab)),
                        Keywords.SCENES, byName(closed(scene)),
                        Keywords.TYPES, byName(typeDeclaration()),
                        Keywords.WITHOUT, names,
                        Keywords.ANCHORS, object(),
                        Keywords.SCHEMA, name)));
        return TextPrinter.print(root.with("definitions", declared), TextFormat.JSON);
    }

    private static Object typeDeclaration() {
        Object type = object("type", "string", "examples", FieldTypeText.simpleNames());
        Object annotations = byName(byName(object()));
        Object field = closed(object(
                Keywords.TYPE,
                type,
                Keywords.CHOICES,
                oneOrMore(object("type", "string")),
                Keywords.DEFAULT,
                object(),
                Keywords.ANNOTATIONS,
                annotations));
        return closed(object(
                Keywords.FIELDS, byName(object("anyOf", List.of(type, field))),
                Keywords.SPARSE, object("type", "boolean"),
                Keywords.IMMUTABLE, object("type", "boolean"),
                Keywords.ANNOTATIONS, annotations));
    }

    private static Object byName(Object each) {
        return object("type", List.of("object", "null"), "additionalProperties", each);
    }

    private static Object oneOrMore(Object each) {
        return object("anyOf", List.of(each, object("type", List.of("array", "null"), "items", each)));
    }
}
