package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.model.FieldDefaults;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.ConstantSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A class. Data classes, value classes, objects and empty classes that are data count as records. */
final class KspClass extends KspSymbol implements ClassSymbol {
    private static final ClassName RECORD = ClassName.get("java.lang", "Record");

    final KSClassDeclaration declaration;

    KspClass(KSClassDeclaration declaration, Scope scope) {
        super(declaration, List.of(declaration), scope);
        this.declaration = declaration;
    }

    @Override
    public ClassName className() {
        return scope.jvmNameOf(declaration);
    }

    @Override
    public Kind kind() {
        return switch (declaration.getClassKind()) {
            case ENUM_CLASS, ENUM_ENTRY -> Kind.ENUM;
            case INTERFACE, ANNOTATION_CLASS -> Kind.INTERFACE;
            case OBJECT -> Kind.RECORD;
            case CLASS -> isRecord() ? Kind.RECORD : Kind.CLASS;
        };
    }

    @Override
    public boolean isSealed() {
        KSFile file = declaration.getContainingFile();
        if (isJava() && declaration.getClassKind() != ClassKind.INTERFACE) {
            return false;
        }
        return (isJava() && file != null) ? scope.texts().isSealed(declaration, file) : is(Modifier.SEALED);
    }

    @Override
    public boolean isGeneric() {
        return !declaration.getTypeParameters().isEmpty();
    }

    @Override
    public boolean isPublic() {
        return hiddenFrom(packageName() + ".elsewhere").isEmpty();
    }

    @Override
    public List<String> neighbours() {
        return packageMembers()
                .map(each -> each.getSimpleName().asString())
                .sorted()
                .toList();
    }

    @Override
    public KspType type() {
        return KspType.of(declaration.asStarProjectedType(), Map.of(), scope);
    }

    @Override
    public Optional<TypeSymbol> superclass() {
        return supertypes(false).findFirst();
    }

    @Override
    public List<TypeSymbol> interfaces() {
        return supertypes(true).toList();
    }

    // KSP lists none for Java source, where they are in the same package unless the game is a named module.
    @Override
    public List<TypeSymbol> variants() {
        Stream<KspClass> variants = declaration.getOrigin() == Origin.JAVA
                ? packageMembers()
                        .filter(KSClassDeclaration.class::isInstance)
                        .flatMap(top -> Stream.concat(Stream.of(top), KspDeclarations.within((KSClassDeclaration) top)))
                        .filter(each -> each instanceof KSClassDeclaration && !KspDeclarations.isEnumEntry(each))
                        .map(each -> scope.classOf((KSClassDeclaration) each))
                        .filter(each -> each.interfaces().stream().anyMatch(parent -> parent.is(className())))
                : KspDeclarations.stream(declaration.getSealedSubclasses()).map(scope::classOf);
        return variants.<TypeSymbol>map(KspClass::type).toList();
    }

    @Override
    public List<Symbol> constants() {
        return entries()
                .<Symbol>map(entry -> new KspConstant(entry, this, true))
                .toList();
    }

    @Override
    public List<ConstantSymbol> markedDefaults() {
        Stream<KspConstant> own = properties(declaration)
                .map(field -> new KspConstant(field, this, KspDeclarations.has(field, Modifier.JAVA_STATIC)));
        Stream<KspConstant> ofCompanion = KspDeclarations.members(declaration, KSClassDeclaration.class)
                .filter(nested -> !KspDeclarations.isEnumEntry(nested) && nested.isCompanionObject())
                .flatMap(KspClass::properties)
                .map(property -> new KspConstant(property, this, true));
        return Stream.of(entries().map(entry -> new KspConstant(entry, this, true)), own, ofCompanion)
                .<ConstantSymbol>flatMap(constants -> constants)
                .filter(constant -> constant.has("Default"))
                .toList();
    }

    @Override
    public List<FieldSymbol> fields() {
        return List.copyOf(ownFields());
    }

    @Override
    public void requirePlainData() {
        if (isJava()) {
            return;
        }
        requireJavaName();
        if (singleton().isEmpty()) {
            location()
                    .require(
                            canonicalConstructor()
                                    .filter(found -> KspDeclarations.hiddenFrom(found, "")
                                            .isEmpty())
                                    .isPresent(),
                            name()
                                    + " has a private constructor, which Covey needs to load its values. Make it internal"
                                    + " or public, and check the values in an init block.");
        }
        ownFields().forEach(KspField::requireVisibleVal);
        requireNoOtherState(this);
    }

    @Override
    public boolean hasOnlyDefaultedFields() {
        return ownFields().stream().allMatch(KspField::hasDefault);
    }

    @Override
    public boolean validates() {
        if (isJava()) {
            return canonicalConstructor()
                    .filter(found -> found.getOrigin() == Origin.SYNTHETIC)
                    .isEmpty();
        }
        // An object's init block runs once.
        return singleton().isEmpty()
                && (scope.texts().mayHaveInit(declaration)
                        || parent().filter(KspClass::mayRunCode).isPresent());
    }

    @Override
    public Expression constructor(TypeSymbol use) {
        Optional<CodeBlock> singleton = singleton();
        if (singleton.isPresent()) {
            return none -> singleton.get();
        }
        KspType made = (KspType) use;
        List<KspField> fields = ownFields();
        boolean isHiddenFromJava = !isJava()
                && (made.isValueClass()
                        || fields.stream().anyMatch(field -> field.type().isValueClass()));
        Expression call = isHiddenFromJava
                ? scope.bridge()
                        .call(
                                "make",
                                fields.stream().map(field -> field.typeIn(made)).toList(),
                                made,
                                values -> made.nonNull().kotlin() + "(" + String.join(", ", values) + ")")
                : Expression.newInstance(use.name());
        return stored -> call.of(IntStream.range(0, fields.size())
                .mapToObj(i ->
                        fields.get(i).isOptional() ? CodeBlock.of("($L).orElse(null)", stored.get(i)) : stored.get(i))
                .toList());
    }

    @Override
    public Optional<FieldDefaults> fieldDefaults(TypeSymbol use) {
        KspType made = ((KspType) use).nonNull();
        DefaultsCode code = new DefaultsCode(made, ownFields());
        return code.defaulted().isEmpty()
                ? Optional.empty()
                : Optional.of(new FieldDefaults(
                        code.defaulted(), scope.bridge().fromFields(made, code.statements(validates()))));
    }

    // Kotlin gives Java such a constructor if every parameter of the primary one has a default.
    @Override
    public boolean hasPlainConstructor(String fromPackage) {
        return declaration.getClassKind() == ClassKind.CLASS
                && Stream.of(Modifier.ABSTRACT, Modifier.SEALED, Modifier.INNER, Modifier.VALUE)
                        .noneMatch(this::is)
                && (!isJava() || declaration.getParentDeclaration() == null || is(Modifier.JAVA_STATIC))
                && constructors()
                        .filter(found ->
                                KspDeclarations.hiddenFrom(found, fromPackage).isEmpty())
                        .anyMatch(found -> found.getParameters().isEmpty()
                                || (found.equals(declaration.getPrimaryConstructor())
                                        && found.getParameters().stream().allMatch(KSValueParameter::getHasDefault)));
    }

    @Override
    public Optional<CodeBlock> singleton() {
        if (declaration.getClassKind() != ClassKind.OBJECT) {
            return Optional.empty();
        }
        return Optional.of(
                declaration.isCompanionObject()
                        ? CodeBlock.of("$T.$L", className().enclosingClassName(), name())
                        : CodeBlock.of("$T.INSTANCE", className()));
    }

    @Override
    public List<MethodSymbol> abstractMethods() {
        return KspAccessor.allOf(type());
    }

    private boolean isRecord() {
        if (isJava()) {
            return superclass().filter(parent -> parent.is(RECORD)).isPresent();
        }
        return is(Modifier.DATA) || KspDeclarations.isValueClass(declaration) || isTag();
    }

    // Two instances of it are not equal, so it may not stand where a value is looked up, as in a set.
    private boolean isTag() {
        return Stream.of(DataRole.values()).anyMatch(role -> has(role.annotation()))
                && Stream.of(Modifier.ABSTRACT, Modifier.SEALED, Modifier.OPEN, Modifier.INNER)
                        .noneMatch(this::is)
                && canonicalConstructor()
                        .filter(found -> found.getParameters().isEmpty())
                        .isPresent();
    }

    private List<KspField> ownFields() {
        if (kind() != Kind.RECORD) {
            return List.of();
        }
        return canonicalConstructor().stream()
                .flatMap(found -> found.getParameters().stream())
                .map(parameter -> new KspField(parameter, memberFor(parameter).orElseThrow(), scope))
                .toList();
    }

    /** For Java source KSP does not say which it is. The Java processor later checks this guess. */
    private Optional<KSFunctionDeclaration> canonicalConstructor() {
        if (!isJava()) {
            return Optional.ofNullable(declaration.getPrimaryConstructor());
        }
        return Optional.ofNullable(declaration.getPrimaryConstructor())
                .or(() -> constructors()
                        .filter(found -> found.getOrigin() == Origin.SYNTHETIC)
                        .findFirst())
                .or(() -> constructors()
                        .filter(found -> found.getParameters().stream()
                                .allMatch(each -> memberFor(each).isPresent()))
                        .max(Comparator.comparingInt(
                                found -> found.getParameters().size())));
    }

    /** Returns the property or the accessor that has a parameter's name. */
    private Optional<KSDeclaration> memberFor(KSValueParameter parameter) {
        return KspDeclarations.members(declaration, KSDeclaration.class)
                .filter(member -> isJava()
                        ? member instanceof KSFunctionDeclaration method
                                && method.getParameters().isEmpty()
                        : member instanceof KSPropertyDeclaration property && property.getExtensionReceiver() == null)
                .filter(member -> member.getSimpleName().asString().equals(KspParameter.nameOf(parameter)))
                .findFirst();
    }

    /** A parent may keep what its constructor is given, as that follows from the fields. */
    private void requireNoOtherState(KspClass owner) {
        List<String> given = owner.canonicalConstructor().stream()
                .flatMap(found -> found.getParameters().stream())
                .map(KspParameter::nameOf)
                .toList();
        for (KSPropertyDeclaration property : properties(owner.declaration).toList()) {
            String name = property.getSimpleName().asString();
            boolean isState = (property.getHasBackingField() || property.isDelegated())
                    && !KspDeclarations.has(property, Modifier.CONST)
                    && !KspDeclarations.has(property, Modifier.JAVA_STATIC);
            KspLocation.of(property)
                    .require(
                            !isState || (given.contains(name) && !property.isMutable()),
                            name() + " keeps " + name + " outside its constructor, where Covey would not store it."
                                    + " Make it a val of a data class's constructor, or compute it in a getter.");
        }
        owner.parent().ifPresent(this::requireNoOtherState);
    }

    /** Returns whether a call of this parent's constructor may do anything, in its body or in its arguments. */
    private boolean mayRunCode() {
        return isJava()
                || validates()
                || constructors()
                        .anyMatch(found ->
                                !found.getParameters().isEmpty() || !found.equals(declaration.getPrimaryConstructor()));
    }

    private Optional<KspClass> parent() {
        return superclass()
                .filter(parent -> !parent.is(ClassName.OBJECT) && !parent.is(RECORD))
                .flatMap(TypeSymbol::declaration)
                .map(KspClass.class::cast);
    }

    private Stream<TypeSymbol> supertypes(boolean interfaces) {
        return KspDeclarations.stream(declaration.getSuperTypes())
                .map(scope::typeOf)
                .filter(parent -> interfaces
                        == parent.classDeclaration()
                                .map(found -> found.getClassKind() == ClassKind.INTERFACE)
                                .orElse(true))
                .map(TypeSymbol.class::cast);
    }

    private Stream<KSDeclaration> packageMembers() {
        return KspDeclarations.stream(scope.resolver().getAllFiles())
                .filter(file -> file.getPackageName().asString().equals(packageName()))
                .flatMap(file -> KspDeclarations.members(file, KSDeclaration.class));
    }

    private Stream<KSFunctionDeclaration> constructors() {
        return KspDeclarations.members(declaration, KSFunctionDeclaration.class)
                .filter(function -> function.getSimpleName().asString().equals("<init>"));
    }

    private Stream<KSClassDeclaration> entries() {
        return KspDeclarations.members(declaration, KSClassDeclaration.class).filter(KspDeclarations::isEnumEntry);
    }

    private static Stream<KSPropertyDeclaration> properties(KSClassDeclaration type) {
        return KspDeclarations.members(type, KSPropertyDeclaration.class);
    }

    private boolean is(Modifier modifier) {
        return KspDeclarations.has(declaration, modifier);
    }
}
