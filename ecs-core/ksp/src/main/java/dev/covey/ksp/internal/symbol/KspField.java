package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyGetter;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Modifier;
import com.palantir.javapoet.CodeBlock;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.model.Property;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** A parameter of a record's constructor, with its Kotlin property or its Java accessor. */
final class KspField extends KspSymbol implements FieldSymbol {
    // A view has these from Object. Java does not allow them for a record's fields, but Kotlin does.
    private static final Set<String> TAKEN =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final KSValueParameter parameter;
    private final KSDeclaration member;

    KspField(KSValueParameter parameter, KSDeclaration member, Scope scope) {
        super(member, nodesOf(parameter, member), scope);
        this.parameter = parameter;
        this.member = member;
    }

    private static List<KSAnnotated> nodesOf(KSValueParameter parameter, KSDeclaration member) {
        KSPropertyGetter getter = member instanceof KSPropertyDeclaration property ? property.getGetter() : null;
        return getter == null ? List.of(member, parameter) : List.of(member, parameter, getter);
    }

    /** Returns the name that Kotlin gives a property's getter. */
    static String getterName(String property) {
        return startsWithIs(property) ? property : "get" + capitalised(property);
    }

    @Override
    public KspType type() {
        return scope.typeOf(parameter.getType());
    }

    @Override
    public KspType typeIn(TypeSymbol record) {
        return ((KspType) record).member(parameter.getType());
    }

    @Override
    public boolean isNullable() {
        return type().isNullable() || hasNullable();
    }

    @Override
    public boolean isOptional() {
        return !isJava() && type().isNullable();
    }

    @Override
    public Expression getter(TypeSymbol record) {
        if (isJava()) {
            return Expression.call(name());
        }
        KspType owner = ((KspType) record).nonNull();
        Expression read = hasPlainGetter(owner)
                ? Expression.call(getterName(name()))
                : scope.bridge()
                        .call(
                                "get",
                                List.of(owner),
                                typeIn(record),
                                values -> values.get(0) + "." + Bridge.quote(name()));
        return isOptional() ? value -> CodeBlock.of("$T.ofNullable($L)", Optional.class, read.of(value)) : read;
    }

    @Override
    public String javaName() {
        // The getter of a nullable isOpen has that name, so the method that returns the Optional needs another.
        boolean isTaken =
                SourceVersion.isKeyword(name()) || TAKEN.contains(name()) || (isOptional() && startsWithIs(name()));
        return isTaken ? name() + "_" : name();
    }

    @Override
    public Optional<Property> property() {
        String stem = startsWithIs(name()) ? name().substring(2) : capitalised(name());
        return Optional.of(new Property(getterName(name()), "set" + stem, isOptional()));
    }

    boolean hasDefault() {
        return parameter.getHasDefault();
    }

    void requireVisibleVal() {
        if (!SourceVersion.isIdentifier(name())) {
            requireJavaName();
        }
        requireVisible("", this);
        location()
                .require(
                        !((KSPropertyDeclaration) member).isMutable(),
                        label()
                                + " is a var, but a system gets a copy, so assigning it would change nothing. Make it a val,"
                                + " and write it through the generated view, whose name ends in Mut.");
    }

    private boolean hasPlainGetter(KspType owner) {
        KSPropertyGetter getter = ((KSPropertyDeclaration) member).getGetter();
        // A class file does not keep @JvmRecord, so only what is in source is known to be plain.
        return getter != null
                && member.getContainingFile() != null
                && !hasJvm("JvmField")
                && owner.classDeclaration()
                        .filter(type -> scope.classOf(type).hasJvm("JvmRecord"))
                        .isEmpty()
                && !type().isValueClass()
                && !KspDeclarations.has(member, Modifier.INTERNAL)
                && getterName(name()).equals(scope.resolver().getJvmName(getter));
    }

    private static boolean startsWithIs(String name) {
        return name.length() > 2 && name.startsWith("is") && (name.charAt(2) < 'a' || name.charAt(2) > 'z');
    }

    // Kotlin capitalises ASCII alone.
    private static String capitalised(String name) {
        char first = name.charAt(0);
        return first >= 'a' && first <= 'z' ? Character.toUpperCase(first) + name.substring(1) : name;
    }
}
