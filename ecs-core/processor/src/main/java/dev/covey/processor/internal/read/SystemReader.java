package dev.covey.processor.internal.read;

import com.palantir.javapoet.TypeName;
import dev.covey.processor.internal.model.ServiceKind;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.SuppliedValue;
import dev.covey.processor.internal.model.SuppliedValue.ServiceAccess;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import dev.covey.processor.internal.model.SystemDeclaration;
import dev.covey.processor.internal.model.SystemDeclaration.SystemParameter;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.List;
import java.util.stream.Stream;

/** Reads the {@code @GameSystem} methods of classes. */
public final class SystemReader {
    private final AccessReader accesses;

    public SystemReader(AccessReader accesses) {
        this.accesses = accesses;
    }

    /** Reads the systems that share a generated class. What their bodies do is for the front end to find out. */
    public SystemClass read(List<MethodSymbol> methods, ThreadReasons threads) {
        ShapeReader shapes = new ShapeReader(threads.source().name().packageName());
        List<SystemDeclaration> systems =
                methods.stream().map(method -> system(method, shapes)).toList();
        return new SystemClass(threads.source(), systems, shapes.records(), threads);
    }

    private SystemDeclaration system(MethodSymbol method, ShapeReader shapes) {
        String user = method.label();
        SourceLocation at = method.location();
        method.requireVisible(shapes.home(), method);
        at.require(!method.isGeneric(), user + " is generic. Declare a system for each type.");
        TypeName result = method.type().name();
        at.require(
                result.equals(TypeName.BOOLEAN) || result.equals(TypeName.VOID),
                user + " returns " + method.type() + ". A system returns void, and a run condition boolean.");
        List<VariableSymbol> parameters = method.parameters();
        Symbol.requireDistinctNames(parameters);
        return new SystemDeclaration(
                method.owner(),
                method.name(),
                user,
                method.stableName(),
                method.isStatic(),
                result.equals(TypeName.BOOLEAN),
                method.invocation(),
                parameters.stream()
                        .map(parameter -> parameter(parameter, user, shapes))
                        .toList(),
                FilterReader.read(method),
                at);
    }

    private SystemParameter parameter(VariableSymbol parameter, String user, ShapeReader shapes) {
        SuppliedValue argument = Stream.of(ServiceKind.values())
                .filter(kind -> parameter.type().is(kind.type()))
                .findFirst()
                .<SuppliedValue>map(kind -> service(kind, parameter, user, shapes))
                .orElseGet(() -> accesses.read(parameter, user));
        boolean isIndex = parameter.type().is(ServiceKind.INDEX.type());
        if (parameter.has("IndexedBy") && !isIndex) {
            throw parameter.error(user + " has @IndexedBy on a parameter that is no Index. Remove it.");
        }
        return new SystemParameter(
                parameter.name(),
                isIndex ? IndexParameterReader.fieldOf(parameter, user) : parameter.stableName(),
                AccessReader.requireComponentIfVia(argument, parameter, user),
                FilterReader.read(parameter),
                parameter.location());
    }

    private static ServiceAccess service(ServiceKind kind, VariableSymbol parameter, String user, ShapeReader shapes) {
        TypeSymbol declared = parameter.type();
        if (kind.isGeneric() && declared.arguments().isEmpty()) {
            throw parameter.error(user + " takes a raw " + kind.type().simpleName() + ". Give it its type argument.");
        }
        TypeSymbol subjectType = kind.isGeneric() ? declared.arguments().get(0) : declared;
        ClassSymbol subject = subjectType.requireClass(parameter);
        subject.requireVisible(shapes.home(), parameter);
        return new ServiceAccess(
                kind,
                declared.name(),
                HeaderReader.gameClass(subject),
                kind == ServiceKind.LOCAL ? shapes.tryOf(subjectType, parameter).orElse(null) : null,
                subject.hasPlainConstructor(shapes.home()));
    }
}
