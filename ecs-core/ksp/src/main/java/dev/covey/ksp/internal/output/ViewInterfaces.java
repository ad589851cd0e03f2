package dev.covey.ksp.internal.output;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.covey.ksp.internal.symbol.Bridge;
import dev.covey.ksp.internal.symbol.ReadOnlyTypes;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.Property;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Has views implement Kotlin interfaces that declare their collections as read-only. Kotlin takes any collection from Java as
 * possibly mutable, so it would compile {@code add}, and find {@code +=} ambiguous.
 */
public final class ViewInterfaces {
    private final KspFiles files;
    private final ClassSymbol data;

    public ViewInterfaces(KspFiles files, ClassSymbol data) {
        this.files = files;
        this.data = data;
    }

    /** Writes the interface of a generated class that needs one, and returns the class as it is to be written. */
    public JavaFile addTo(JavaFile file) {
        TypeSpec type = file.typeSpec();
        ClassName name = ClassName.get(file.packageName(), type.name());
        List<String> members = List.of();
        if (name.equals(CoreNames.companion(data.className(), "Ref"))) {
            members = properties(type, "val", Property::getter);
        } else if (name.equals(CoreNames.companion(data.className(), "Mut"))) {
            members = properties(type, "var", Property::setter);
        }
        if (members.isEmpty()) {
            return file;
        }
        ClassName declared = name.peerClass(name.simpleName() + "_Collections");
        files.writeKotlin(
                declared,
                "@JvmSuppressWildcards\ninternal interface %s {\n%s}\n"
                        .formatted(Bridge.quote(declared.simpleName()), String.join("", members)));
        return JavaFile.builder(
                        file.packageName(),
                        type.toBuilder().addSuperinterface(declared).build())
                .build();
    }

    private List<String> properties(TypeSpec view, String keyword, Function<Property, String> accessor) {
        List<String> properties = new ArrayList<>();
        for (FieldSymbol field : data.fields()) {
            Optional<String> type = ReadOnlyTypes.of(field);
            // A view lacks an accessor whose name something else has.
            boolean isThere = field.property()
                    .map(accessor)
                    .filter(wanted -> view.methodSpecs().stream()
                            .anyMatch(method -> method.name().equals(wanted)))
                    .isPresent();
            if (type.isPresent() && isThere) {
                properties.add("    %s %s: %s\n".formatted(keyword, Bridge.quote(field.name()), type.get()));
            }
        }
        return properties;
    }
}
