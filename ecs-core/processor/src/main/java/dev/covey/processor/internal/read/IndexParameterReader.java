package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out which field an {@code Index<C, K>} parameter means. */
final class IndexParameterReader {
    private IndexParameterReader() {}

    /** Returns the field's path, which for the whole value is empty. */
    static String fieldOf(VariableSymbol parameter, String user) {
        List<TypeSymbol> arguments = parameter.type().arguments();
        ClassSymbol component = arguments.get(0).requireClass(parameter);
        arguments.get(1).requireResolved(parameter);
        DataRole.COMPONENT.require(HeaderReader.gameClass(component), parameter.location(), user + " looks up");
        Map<String, String> keys = new LinkedHashMap<>();
        if (component.has("Indexed")) {
            keys.put("", component.className().toString());
        }
        collect(component, "", new HashSet<>(), keys);

        String wanted = arguments.get(1).name().toString();
        Optional<String> named = parameter.annotation("IndexedBy").flatMap(AnnotationSymbol::text);
        List<String> matches = keys.keySet().stream()
                .filter(path ->
                        wanted.equals(keys.get(path)) && named.orElse(path).equals(path))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String problem = user + " looks up " + component.name() + " by " + wanted
                + named.map(name -> " " + name).orElse("");
        if (!matches.isEmpty()) {
            throw parameter.error(problem + ", which fits the fields " + matches + ". Choose one, as in @IndexedBy(\""
                    + matches.get(0) + "\").");
        }
        String declared = keys.entrySet().stream()
                .map(key -> (key.getValue() + " " + key.getKey()).strip())
                .collect(Collectors.joining(", "));
        throw parameter.error(problem + ", but it has no such indexed field. Add @Indexed to the field"
                + (keys.isEmpty() ? "." : ", or use one of: " + declared + "."));
    }

    private static void collect(ClassSymbol record, String prefix, Set<ClassName> enclosing, Map<String, String> keys) {
        // A record that holds itself is refused where it is declared.
        if (enclosing.add(record.className())) {
            for (FieldSymbol field : record.fields()) {
                String path = prefix + field.stableName();
                field.type().requireResolved(field);
                if (field.has("Indexed")) {
                    TypeName key = field.type().name().box();
                    keys.put(path, (field.isOptional() ? ShapeReader.optionalOf(key) : key).toString());
                }
                if (!field.isOptional()) {
                    field.type().declaration().ifPresent(nested -> collect(nested, path + ".", enclosing, keys));
                }
            }
            enclosing.remove(record.className());
        }
    }
}
