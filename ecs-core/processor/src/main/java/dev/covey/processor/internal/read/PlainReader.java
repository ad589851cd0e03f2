package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.element.ElementClass;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.AnnotationDeclaration;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.PlainDeclaration;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds and reads the classes and annotations that are no data types, and that the library would otherwise read by reflection.
 * Kotlin needs no code of theirs in order to compile, so it is javac that shows them, as class files.
 */
public final class PlainReader {
    private final ProcessingEnvironment environment;

    public PlainReader(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    /** Returns those that are, or are within, a class. Generated code cannot name a private one. */
    public Stream<TypeElement> within(TypeElement type) {
        if (!JavaElements.isVisible(type, JavaElements.packageOf(type))) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(type).filter(this::needsDescription),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(this::within));
    }

    public PlainDeclaration read(TypeElement type) {
        ClassSymbol symbol = new ElementClass(type, environment);
        return new PlainDeclaration(
                HeaderReader.sourceClass(symbol),
                HeaderReader.gameClass(symbol),
                symbol.stableName(),
                symbol.constants().stream().map(Symbol::stableName).toList(),
                symbol.kind() == ClassSymbol.Kind.ENUM ? symbol.keptAnnotations() : List.of(),
                LabelReader.read(type));
    }

    public AnnotationDeclaration readAnnotation(TypeElement type) {
        Map<String, TypeName> members = new HashMap<>();
        Map<String, Object> defaults = new HashMap<>();
        for (ExecutableElement member : ElementFilter.methodsIn(type.getEnclosedElements())) {
            String name = member.getSimpleName().toString();
            TypeMirror result = member.getReturnType();
            boolean scalar = result.getKind().isPrimitive()
                    || (result.getKind() == TypeKind.DECLARED && JavaElements.is(result, ClassName.get(String.class)));
            members.put(name, scalar ? TypeName.get(result).withoutAnnotations() : ClassName.OBJECT);
            AnnotationValue given = member.getDefaultValue();
            if (scalar && given != null) {
                defaults.put(name, given.getValue());
            }
        }
        return new AnnotationDeclaration(
                HeaderReader.sourceClass(new ElementClass(type, environment)), members, defaults);
    }

    private boolean needsDescription(TypeElement type) {
        if (type.getKind() == ElementKind.ANNOTATION_TYPE) {
            Retention retention = type.getAnnotation(Retention.class);
            return retention != null && retention.value() == RetentionPolicy.RUNTIME;
        }
        GameClass header = HeaderReader.gameClass(new ElementClass(type, environment));
        if (!header.roles().isEmpty() || header.is(Marker.QUERY_DATA)) {
            return false;
        }
        return type.getKind() == ElementKind.ENUM
                ? !JavaElements.packageOf(type).matches("dev\\.covey\\.\\w+\\.internal\\..*") // Those hold no states.
                : header.is(Marker.TRANSIENT)
                        || header.is(Marker.DERIVED)
                        || header.is(Marker.SHAREABLE)
                        || JavaElements.has(type, "StableName")
                        || LabelReader.isSystemSet(type.asType());
    }
}
