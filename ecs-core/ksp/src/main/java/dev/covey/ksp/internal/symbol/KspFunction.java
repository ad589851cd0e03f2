package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Modifier;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A function that may be a system. One at the top level or in an object counts as static. */
final class KspFunction extends KspSymbol implements MethodSymbol {
    private final KSFunctionDeclaration function;

    KspFunction(KSFunctionDeclaration function, Scope scope) {
        super(function, List.of(function), scope);
        this.function = function;
    }

    /** Returns the class after which its generated class is named. At the top level of {@code Combat.kt} that is {@code Combat}. */
    ClassName group() {
        return groupClass().map(KspClass::className).orElseGet(() -> {
            ClassName facade = owner();
            return facade.peerClass(facade.simpleName().replaceFirst("(?<=.)Kt$", ""));
        });
    }

    Optional<KspClass> groupClass() {
        return KspDeclarations.enclosing(function)
                .filter(outer -> outer instanceof KSClassDeclaration type && !type.isCompanionObject())
                .findFirst()
                .map(outer -> scope.classOf((KSClassDeclaration) outer));
    }

    void requirePlainFunction() {
        requireJavaName();
        location()
                .require(
                        !KspDeclarations.has(function, Modifier.SUSPEND),
                        label()
                                + " is a suspend function, but a system ends within its tick. Remove suspend, and keep what it"
                                + " waits for in a component or a Local.");
        location()
                .require(
                        function.getExtensionReceiver() == null,
                        label() + " is an extension function. Make its receiver a parameter.");
        location()
                .require(
                        function.getParameters().stream().noneMatch(KSValueParameter::isVararg),
                        label() + " has a vararg parameter. Give it one parameter for each thing that it takes.");
        location()
                .require(
                        !hasJvm("JvmName") && !hasJvm("JvmSynthetic"),
                        label()
                                + " has @JvmName or @JvmSynthetic, which hide its body from the determinism checks. Remove that.");
    }

    @Override
    public String label() {
        return group().simpleName() + "." + name();
    }

    @Override
    public String naturalName() {
        return groupClass().map(Symbol::stableName).orElseGet(() -> group().canonicalName()) + "." + name();
    }

    @Override
    public KspType type() {
        return scope.typeOf(Objects.requireNonNull(function.getReturnType()));
    }

    @Override
    public boolean isNullable() {
        return type().isNullable();
    }

    @Override
    public List<VariableSymbol> parameters() {
        return function.getParameters().stream()
                .<VariableSymbol>map(parameter -> new KspParameter(parameter, function, scope))
                .toList();
    }

    @Override
    public boolean isGeneric() {
        return !function.getTypeParameters().isEmpty()
                || ownerClass().filter(KspClass::isGeneric).isPresent();
    }

    @Override
    public boolean isStatic() {
        return isJava()
                ? KspDeclarations.has(function, Modifier.JAVA_STATIC)
                : ownerClass().map(owner -> owner.singleton().isPresent()).orElse(true);
    }

    @Override
    public ClassName owner() {
        return ownerClass()
                .map(KspClass::className)
                .orElseGet(() -> scope.facadeOf(KspDeclarations.enclosing(function)
                        .reduce((inner, outer) -> outer)
                        .orElseThrow()));
    }

    @Override
    public Expression invocation() {
        // The parameters' types are checked after this is asked for.
        return operands -> (isJava() || hasPlainName() ? directCall() : bridgedCall()).of(operands);
    }

    private boolean hasPlainName() {
        return (ownerClass().isEmpty() || !KspDeclarations.has(function, Modifier.INTERNAL))
                && parameterTypes().noneMatch(KspType::isValueClass);
    }

    private Expression directCall() {
        if (!isStatic()) {
            return Expression.call(name());
        }
        Optional<CodeBlock> object = ownerClass().flatMap(KspClass::singleton);
        if (object.isEmpty() || hasJvm("JvmStatic")) {
            return Expression.staticCall(groupClass().map(KspClass::className).orElseGet(this::owner), name());
        }
        return arguments -> Expression.call(name())
                .of(Stream.concat(object.stream(), arguments.stream()).toList());
    }

    private Expression bridgedCall() {
        Stream<KspType> receiver = ownerClass().filter(unused -> !isStatic()).map(KspClass::type).stream();
        String home =
                ownerClass().map(owner -> owner.className().canonicalName()).orElseGet(owner()::packageName);
        return scope.bridge()
                .call("call", Stream.concat(receiver, parameterTypes()).toList(), type(), values -> {
                    String callee = isStatic()
                            ? Bridge.quote(home.isEmpty() ? name() : home + "." + name())
                            : values.get(0) + "." + Bridge.quote(name());
                    return callee + "(" + String.join(", ", values.subList(isStatic() ? 0 : 1, values.size())) + ")";
                });
    }

    private Stream<KspType> parameterTypes() {
        return function.getParameters().stream().map(parameter -> scope.typeOf(parameter.getType()));
    }

    private Optional<KspClass> ownerClass() {
        return KspDeclarations.enclosing(function)
                .filter(KSClassDeclaration.class::isInstance)
                .findFirst()
                .map(owner -> scope.classOf((KSClassDeclaration) owner));
    }
}
