package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyGetter;
import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An abstract function or property of query data, which a generated Java class implements. */
final class KspAccessor extends KspSymbol implements MethodSymbol {
    private final KSDeclaration member;
    private final KspType owner;

    private KspAccessor(KSDeclaration member, KspType owner) {
        super(member, nodesOf(member), owner.scope());
        this.member = member;
        this.owner = owner;
    }

    /** Returns those that an interface leaves abstract, inherited ones first. */
    static List<MethodSymbol> allOf(KspType type) {
        Map<String, KspAccessor> bySignature = new LinkedHashMap<>();
        collect(type, bySignature);
        List<KspAccessor> all =
                bySignature.values().stream().filter(KspAccessor::isAbstract).toList();
        all.forEach(KspAccessor::requireImplementable);
        return List.copyOf(all);
    }

    private static void collect(KspType type, Map<String, KspAccessor> bySignature) {
        KSClassDeclaration declaration = type.classDeclaration().orElse(null);
        if (declaration == null || declaration.getClassKind() != ClassKind.INTERFACE) {
            return;
        }
        type.supertypes().forEach(parent -> collect(parent, bySignature));
        KspDeclarations.members(declaration, KSDeclaration.class)
                .filter(member -> member instanceof KSFunctionDeclaration || member instanceof KSPropertyDeclaration)
                .map(member -> new KspAccessor(member, type))
                .forEach(accessor -> bySignature.put(
                        accessor.name() + "/" + accessor.parameters().size(), accessor));
    }

    private static List<KSAnnotated> nodesOf(KSDeclaration member) {
        KSPropertyGetter getter = member instanceof KSPropertyDeclaration property ? property.getGetter() : null;
        return getter == null ? List.of(member) : List.of(member, getter);
    }

    /** Returns the name of the Java method. */
    @Override
    public String name() {
        return member instanceof KSPropertyDeclaration ? KspField.getterName(super.name()) : super.name();
    }

    @Override
    public String label() {
        return owner.text() + "." + super.name();
    }

    @Override
    public KspType type() {
        return owner.member(
                member instanceof KSPropertyDeclaration property
                        ? property.getType()
                        : Objects.requireNonNull(((KSFunctionDeclaration) member).getReturnType()));
    }

    @Override
    public boolean isNullable() {
        return type().isNullable() || hasNullable();
    }

    @Override
    public List<VariableSymbol> parameters() {
        return member instanceof KSFunctionDeclaration function
                ? new KspFunction(function, scope).parameters()
                : List.of();
    }

    @Override
    public boolean isGeneric() {
        return !member.getTypeParameters().isEmpty();
    }

    @Override
    public boolean isStatic() {
        return false;
    }

    @Override
    public ClassName owner() {
        return owner.requireClass(this).className();
    }

    @Override
    public Expression invocation() {
        return Expression.call(name());
    }

    private boolean isAbstract() {
        return member instanceof KSPropertyDeclaration property
                ? !isJava() && UtilsKt.isAbstract(property)
                : ((KSFunctionDeclaration) member).isAbstract();
    }

    private void requireImplementable() {
        if (member instanceof KSFunctionDeclaration function) {
            new KspFunction(function, scope).requirePlainFunction();
        }
        KspType type = type();
        location()
                .require(
                        !(member instanceof KSPropertyDeclaration property && property.isMutable()),
                        label() + " is a var. Make it a val whose type is the view " + type.text() + "Mut.");
        location()
                .require(
                        isJava() || !type.isValueClass(),
                        label() + " returns the value class " + type
                                + ", which the generated row cannot. Return its view, " + type.text() + "Ref.");
    }
}
