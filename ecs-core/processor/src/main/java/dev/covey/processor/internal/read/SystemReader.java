package dev.covey.processor.internal.read;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.element.ElementLocation;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.ServiceKind;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.SuppliedValue;
import dev.covey.processor.internal.model.SuppliedValue.ServiceAccess;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import dev.covey.processor.internal.model.SystemDeclaration;
import dev.covey.processor.internal.model.SystemDeclaration.SystemParameter;
import dev.covey.processor.internal.statics.MutableStatics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code @GameSystem} methods of classes. */
public final class SystemReader {
    private final ProcessingEnvironment environment;
    private final AccessReader accesses;

    public SystemReader(ProcessingEnvironment environment, AccessReader accesses) {
        this.environment = environment;
        this.accesses = accesses;
    }

    public static String stableName(ExecutableElement system) {
        return JavaElements.pinnedName(system)
                .orElseGet(() -> JavaElements.stableName(JavaElements.ownerOf(system)) + "." + system.getSimpleName());
    }

    public SystemClass read(TypeElement owner) {
        ShapeReader shapes = new ShapeReader(environment, JavaElements.packageOf(owner));
        List<SystemDeclaration> systems =
                systemsOf(owner).stream().map(method -> system(method, shapes)).toList();
        return new SystemClass(HeaderReader.sourceClass(owner), systems, shapes.records(), readThreadReasons(owner));
    }

    /** Reads only what depends on the systems' bodies. Unlike their parameters, a class file shows that in full. */
    public ThreadReasons readThreadReasons(TypeElement owner) {
        MutableStatics statics = new MutableStatics(owner, environment);
        Map<String, String> reasons = new LinkedHashMap<>();
        for (ExecutableElement method : systemsOf(owner)) {
            Optional<String> reason = method.getModifiers().contains(Modifier.STATIC)
                    ? statics.callerThreadReason(method)
                    : Optional.of("it is an instance method");
            reason.ifPresent(text -> reasons.put(method.getSimpleName().toString(), text));
        }
        return new ThreadReasons(
                HeaderReader.sourceClass(owner),
                reasons,
                statics.indirectHelpers().stream().map(ClassName::get).toList());
    }

    private static List<ExecutableElement> systemsOf(TypeElement owner) {
        return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(method -> JavaElements.has(method, "GameSystem"))
                .toList();
    }

    private SystemDeclaration system(ExecutableElement method, ShapeReader shapes) {
        TypeElement owner = JavaElements.ownerOf(method);
        String user = JavaElements.label(method);
        SourceLocation at = new ElementLocation(method);
        TypeKind result = method.getReturnType().getKind();
        JavaElements.requireVisible(method, JavaElements.packageOf(owner), method);
        at.require(
                method.getTypeParameters().isEmpty()
                        && owner.getTypeParameters().isEmpty(),
                user + " is generic. Declare a system for each type.");
        at.require(
                result == TypeKind.BOOLEAN || result == TypeKind.VOID,
                user + " returns " + method.getReturnType() + ". A system returns void, and a run condition boolean.");
        JavaElements.requireDistinctNames(method.getParameters());
        return new SystemDeclaration(
                ClassName.get(owner),
                method.getSimpleName().toString(),
                stableName(method),
                method.getModifiers().contains(Modifier.STATIC),
                result == TypeKind.BOOLEAN,
                method.getParameters().stream()
                        .map(parameter -> parameter(parameter, user, shapes))
                        .toList(),
                FilterReader.read(method),
                at);
    }

    private SystemParameter parameter(VariableElement parameter, String user, ShapeReader shapes) {
        SuppliedValue argument = Stream.of(ServiceKind.values())
                .filter(kind -> JavaElements.is(parameter.asType(), kind.type()))
                .findFirst()
                .<SuppliedValue>map(kind -> service(kind, parameter, user, shapes))
                .orElseGet(() -> accesses.read(parameter.asType(), parameter, user));
        if (JavaElements.has(parameter, "IndexedBy")
                && !JavaElements.is(parameter.asType(), ServiceKind.INDEX.type())) {
            throw errorAt(parameter, user + " has @IndexedBy on a parameter that is no Index. Remove it.");
        }
        return new SystemParameter(
                parameter.getSimpleName().toString(),
                argument instanceof ServiceAccess service && service.kind() == ServiceKind.INDEX
                        ? IndexParameterReader.fieldOf(parameter, user)
                        : JavaElements.stableName(parameter),
                AccessReader.requireComponentIfVia(argument, parameter, user),
                FilterReader.read(parameter),
                new ElementLocation(parameter));
    }

    private static ServiceAccess service(ServiceKind kind, VariableElement parameter, String user, ShapeReader shapes) {
        DeclaredType declared = (DeclaredType) parameter.asType();
        if (kind.isGeneric() && declared.getTypeArguments().isEmpty()) {
            throw errorAt(
                    parameter, user + " takes a raw " + kind.type().simpleName() + ". Give it its type argument.");
        }
        TypeMirror subjectType = kind.isGeneric() ? declared.getTypeArguments().get(0) : declared;
        TypeElement subject = JavaElements.declared(subjectType, parameter);
        String home = shapes.home(); // Eclipse's compiler may not say what encloses a parameter.
        JavaElements.requireVisible(subject, home, parameter);
        return new ServiceAccess(
                kind,
                TypeName.get(declared).withoutAnnotations(),
                HeaderReader.gameClass(subject),
                kind == ServiceKind.LOCAL ? shapes.tryOf(subjectType, parameter).orElse(null) : null,
                JavaElements.hasPlainConstructor(subject, home));
    }
}
