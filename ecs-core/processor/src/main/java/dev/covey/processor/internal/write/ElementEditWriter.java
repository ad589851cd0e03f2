package dev.covey.processor.internal.write;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.Container;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.ValueShape.CollectionShape;
import dev.covey.processor.internal.model.ValueShape.MapShape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the methods of an {@code XMut} that change one element of a list, set or map, such as {@code addToItems}. */
final class ElementEditWriter {
    private final ColumnLayout.Part leaf;
    private final boolean validates;

    private ElementEditWriter(ColumnLayout.Part leaf, boolean validates) {
        this.leaf = leaf;
        this.validates = validates;
    }

    /** Returns those of every collection, nested records' too. A name that a field or an earlier collection has stays theirs. */
    static List<MethodSpec> methodsFor(ColumnLayout layout) {
        Set<String> taken = new HashSet<>();
        layout.root().parts().forEach(field -> taken.add(field.javaName()));
        List<MethodSpec> all = new ArrayList<>();
        for (ColumnLayout.Part leaf : layout.leaves()) {
            List<MethodSpec> methods = new ElementEditWriter(leaf, ColumnLayout.validates(layout.root())).methods();
            methods.stream().filter(method -> !taken.contains(method.name())).forEach(all::add);
            methods.forEach(method -> taken.add(method.name()));
        }
        return all;
    }

    private List<MethodSpec> methods() {
        if (leaf.shape() instanceof MapShape map) {
            ParameterSpec key = parameter(map.key().javaType(), "key");
            return List.of(
                    method(
                            "putIn%s",
                            "PUT",
                            "Gives a key a value in",
                            key,
                            parameter(map.value().javaType(), "value")),
                    method("removeFrom%s", "REMOVE", "Removes a key from", key));
        }
        if (!(leaf.shape() instanceof CollectionShape collection)) {
            return List.of();
        }
        ParameterSpec element = parameter(collection.element().javaType(), "element");
        ParameterSpec index = parameter(TypeName.INT, "index");
        if (collection.container() == Container.LIST) {
            return List.of(
                    method("addTo%s", "ADD", "Adds an element to the end of", element),
                    method("addTo%s", "INSERT", "Inserts an element into", index, element),
                    method("setIn%s", "SET", "Replaces an element of", index, element),
                    method("removeFrom%s", "REMOVE", "Removes the first equal element from", element),
                    method("removeFrom%sAt", "REMOVE_AT", "Removes the element at an index from", index));
        }
        return collection.container().isSet()
                ? List.of(
                        method("addTo%s", "ADD", "Adds an element to", element),
                        method("removeFrom%s", "REMOVE", "Removes an element from", element))
                : List.of();
    }

    private MethodSpec method(String pattern, String edit, String does, ParameterSpec... parameters) {
        String field = Stream.of(leaf.path().split("\\."))
                .map(step -> Character.toUpperCase(step.charAt(0)) + step.substring(1))
                .collect(Collectors.joining());
        boolean mayDoNothing = edit.equals("REMOVE")
                || (leaf.shape() instanceof CollectionShape collection
                        && collection.container().isSet());
        return MethodSpec.methodBuilder(pattern.replace("%s", field))
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc(
                        "$L {@code $L}$L.\n",
                        does,
                        leaf.path(),
                        mayDoNothing ? ", and returns whether that changed it" : "")
                .addParameters(List.of(parameters))
                .returns(mayDoNothing ? TypeName.BOOLEAN : TypeName.VOID)
                .addStatement(
                        "$Lcolumns.edit($T.$L, $L, columns.row(this), $N, $L, /* validates= */ $L)",
                        mayDoNothing ? "return " : "",
                        CoreNames.spi("ElementEdit"),
                        edit,
                        leaf.index(),
                        parameters[0],
                        parameters.length > 1 ? parameters[1].name() : "null",
                        validates)
                .build();
    }

    // A primitive in place of its box lets a caller pass 1 for a long, and cannot be null.
    private static ParameterSpec parameter(TypeName type, String name) {
        return ParameterSpec.builder(type.isBoxedPrimitive() ? type.unbox() : type, name)
                .build();
    }
}
