package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.PlainDeclaration.PrintedRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Reads how the label of a system set prints: the record itself, and each that it may hold. The library refuses what is left out. */
final class LabelReader {
    private final String labelPackage;
    private final Set<TypeElement> seen = new HashSet<>();
    private final List<PrintedRecord> records = new ArrayList<>();

    private LabelReader(TypeElement label) {
        labelPackage = JavaElements.packageOf(label);
    }

    /** Returns nothing for a class that is no record, or labels no set. */
    static List<PrintedRecord> read(TypeElement type) {
        LabelReader reader = new LabelReader(type);
        if (isSystemSet(type.asType()) && (type.getKind() == ElementKind.RECORD || isKotlinData(type))) {
            reader.visit(type);
        }
        return reader.records;
    }

    static boolean isSystemSet(TypeMirror mirror) {
        return classOf(mirror)
                .filter(type -> type.getQualifiedName().contentEquals(CoreNames.ROOT + ".SystemSet")
                        || isSystemSet(type.getSuperclass())
                        || type.getInterfaces().stream().anyMatch(LabelReader::isSystemSet))
                .isPresent();
    }

    private void visit(TypeMirror mirror) {
        if (mirror.getKind() == TypeKind.WILDCARD) {
            Optional.ofNullable(((WildcardType) mirror).getExtendsBound()).ifPresent(this::visit);
        }
        classOf(mirror).ifPresent(type -> {
            visit(type);
            ((DeclaredType) mirror).getTypeArguments().forEach(this::visit);
        });
    }

    private void visit(TypeElement type) {
        if (!seen.add(type) || !JavaElements.isVisible(type, labelPackage)) {
            return;
        }
        List<VariableElement> fields = ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                .toList();
        if (isKotlinData(type)) {
            add(type, componentsOf(type, fields));
            fields.forEach(field -> visit(field.asType()));
        } else if (type.getKind() == ElementKind.RECORD) {
            visitRecord(type);
        } else {
            // A variant in another package may be one that its module does not export.
            type.getPermittedSubclasses().stream()
                    .flatMap(variant -> classOf(variant).stream())
                    .filter(variant -> JavaElements.packageOf(variant).equals(JavaElements.packageOf(type)))
                    .sorted(Comparator.comparing(variant -> ClassName.get(variant))) // Compilers differ in their order.
                    .forEach(this::visit);
        }
    }

    private void visitRecord(TypeElement record) {
        if (!printsItself(record)) {
            Map<String, String> accessors = new LinkedHashMap<>();
            record.getRecordComponents().stream()
                    .map(field -> field.getSimpleName().toString())
                    .forEach(name -> accessors.put(name, name));
            add(record, accessors);
            record.getRecordComponents().forEach(field -> visit(field.asType()));
        } else if (record.getRecordComponents().stream().allMatch(field -> printsNoName(field.asType()))) {
            records.add(new PrintedRecord(ClassName.get(record), Optional.empty()));
        }
    }

    private void add(TypeElement record, Map<String, String> accessors) {
        records.add(new PrintedRecord(ClassName.get(record), Optional.of(accessors)));
    }

    // The implicit method is final, in a source and in a class file.
    private static boolean printsItself(TypeElement record) {
        return ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                .anyMatch(method -> method.getSimpleName().contentEquals("toString")
                        && method.getParameters().isEmpty()
                        && !method.getModifiers().contains(Modifier.FINAL));
    }

    private static boolean printsNoName(TypeMirror field) {
        return field.getKind().isPrimitive()
                || classOf(field)
                        .filter(type -> type.getKind() == ElementKind.ENUM
                                || type.getQualifiedName().contentEquals(String.class.getName()))
                        .isPresent();
    }

    // A class file does not say "data", but only such a class or object gets all of these from the compiler.
    private static boolean isKotlinData(TypeElement type) {
        return JavaElements.annotation(type, ClassName.get("kotlin", "Metadata"))
                        .isPresent()
                && type.getKind() == ElementKind.CLASS
                && methodNames(type).containsAll(List.of("equals", "hashCode", "toString"));
    }

    /** Returns a data class's properties, each with its method {@code componentN}, as far as Java can call those. */
    private static Map<String, String> componentsOf(TypeElement type, List<VariableElement> fields) {
        List<String> methods = methodNames(type);
        Map<String, String> components = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            if (methods.contains("component" + (i + 1))) {
                components.put(fields.get(i).getSimpleName().toString(), "component" + (i + 1));
            }
        }
        return components;
    }

    private static List<String> methodNames(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> method.getModifiers().contains(Modifier.PUBLIC))
                .map(method -> method.getSimpleName().toString())
                .toList();
    }

    private static Optional<TypeElement> classOf(TypeMirror mirror) {
        return mirror.getKind() == TypeKind.DECLARED
                ? Optional.of((TypeElement) ((DeclaredType) mirror).asElement())
                : Optional.empty();
    }
}
