package dev.covey.processor.internal.symbol;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.covey.processor.internal.model.Expression;
import dev.covey.processor.internal.model.FieldDefaults;
import java.util.List;
import java.util.Optional;

/** A class, interface, enum or record. */
public interface ClassSymbol extends Symbol {
    ClassName className();

    Kind kind();

    /** Returns whether it has no values but those of its {@link #variants}. */
    boolean isSealed();

    boolean isGeneric();

    /** Returns whether other packages see it, and all that encloses it. */
    boolean isPublic();

    /** Returns the simple names of the classes in its package. */
    List<String> neighbours();

    TypeSymbol type();

    Optional<TypeSymbol> superclass();

    List<TypeSymbol> interfaces();

    /** Returns the direct subtypes of a sealed type, in any order. */
    List<TypeSymbol> variants();

    /** Returns an enum's constants, in their order. */
    List<Symbol> constants();

    /** Returns the constants and fields that have {@code @Default}. */
    List<ConstantSymbol> markedDefaults();

    /** Returns a record's fields in their order, or none for another class. */
    List<FieldSymbol> fields();

    /** Throws unless a record's fields are its whole state, and are fixed and visible. Java's always are. */
    default void requirePlainData() {}

    /** Returns whether a record's constructor needs no arguments. */
    boolean hasOnlyDefaultedFields();

    /** Returns whether a record's constructor may do more than assign its fields. */
    boolean validates();

    /** Returns the call of a record's constructor, for one use of it. */
    Expression constructor(TypeSymbol use);

    /** Returns the default values of the parameters of a record's constructor, if its language has such and it has any. */
    default Optional<FieldDefaults> fieldDefaults(TypeSymbol use) {
        return Optional.empty();
    }

    /** Returns whether code that is generated into a package can call a constructor with no arguments. */
    boolean hasPlainConstructor(String fromPackage);

    /** Returns an expression for the only instance, if its language declares the class as a single object. */
    default Optional<CodeBlock> singleton() {
        return Optional.empty();
    }

    /** Returns the abstract methods of an interface, each once, inherited ones first. */
    List<MethodSymbol> abstractMethods();

    default String packageName() {
        return className().packageName();
    }

    @Override
    default String naturalName() {
        return className().canonicalName();
    }

    /** Returns whether it or one of its superclasses has an annotation of Covey's. */
    default boolean inherits(String annotation) {
        return has(annotation)
                || superclass()
                        .flatMap(TypeSymbol::declaration)
                        .filter(parent -> parent.inherits(annotation))
                        .isPresent();
    }

    /** What sort of class it is. */
    enum Kind {
        RECORD,
        ENUM,
        INTERFACE,
        CLASS
    }
}
