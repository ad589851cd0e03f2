package dev.covey.processor.internal.read;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.DataRole;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Works out which field an {@code Index<C, K>} parameter means. */
final class IndexParameterReader {
    private IndexParameterReader() {}

    /** Returns the field's path, which for the whole value is empty. */
    static String fieldOf(VariableElement parameter, String user) {
        List<? extends TypeMirror> arguments = ((DeclaredType) parameter.asType()).getTypeArguments();
        TypeElement component = JavaElements.declared(arguments.get(0), parameter);
        JavaElements.requireResolved(arguments.get(1), parameter);
        DataRole.COMPONENT.require(
                HeaderReader.gameClass(component), new ElementLocation(parameter), user + " looks up");

        Map<String, String> keys = new LinkedHashMap<>();
        if (JavaElements.has(component, "Indexed")) {
            keys.put("", nameOf(component.asType()));
        }
        collect(component, "", new HashSet<>(), keys);
        String wanted = nameOf(arguments.get(1));
        Optional<String> named = JavaElements.annotation(parameter, "IndexedBy")
                .flatMap(mirror -> JavaElements.values(mirror, "value").stream().findFirst())
                .map(Object::toString);
        List<String> matches = keys.keySet().stream()
                .filter(path ->
                        wanted.equals(keys.get(path)) && named.orElse(path).equals(path))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String problem = user + " looks up " + component.getSimpleName() + " by " + wanted
                + named.map(name -> " " + name).orElse("");
        if (!matches.isEmpty()) {
            throw errorAt(
                    parameter,
                    problem + ", which fits the fields " + matches + ". Choose one, as in @IndexedBy(\""
                            + matches.get(0) + "\").");
        }
        String declared = keys.entrySet().stream()
                .map(key -> (key.getValue() + " " + key.getKey()).strip())
                .collect(Collectors.joining(", "));
        throw errorAt(
                parameter,
                problem + ", but it has no such indexed field. Add @Indexed to the field"
                        + (keys.isEmpty() ? "." : ", or use one of: " + declared + "."));
    }

    private static void collect(
            TypeElement record, String prefix, Set<TypeElement> enclosing, Map<String, String> keys) {
        // A record that holds itself is refused where it is declared.
        if (enclosing.add(record)) {
            for (RecordComponentElement field : record.getRecordComponents()) {
                String path = prefix + JavaElements.stableName(field);
                JavaElements.requireResolved(field.asType(), field);
                if (JavaElements.has(field, "Indexed")) {
                    keys.put(path, nameOf(field.asType()));
                }
                if (field.asType() instanceof DeclaredType nested) {
                    collect((TypeElement) nested.asElement(), path + ".", enclosing, keys);
                }
            }
            enclosing.remove(record);
        }
    }

    private static String nameOf(TypeMirror type) {
        return TypeName.get(type).box().withoutAnnotations().toString();
    }
}
