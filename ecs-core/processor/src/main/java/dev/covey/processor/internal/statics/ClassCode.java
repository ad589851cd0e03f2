package dev.covey.processor.internal.statics;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The code of a class. An incremental build shows a class now as a source and now as a class file, so there is one
 * reader for each, and both tell calls apart by name and number of arguments alone.
 */
interface ClassCode {
    String CONSTRUCTOR = "<init>";

    /** Returns binary names, as all these methods do. */
    List<String> directSupertypes();

    /** Returns the top-level class around it, and the named classes in that. */
    List<String> nest();

    List<String> permittedSubclasses();

    boolean isInJar();

    List<Method> methods();

    Optional<MethodEffects.StaticField> staticField(String name);

    List<MethodEffects.StaticField> enumConstants();

    boolean hasAssignableInstanceField();

    /** Adds what initialising the class does. */
    void describeInitialiser(MethodEffects effects);

    /** Adds what the functions and objects that a field's initialiser makes can do when they are called. */
    void describeBehaviour(MethodEffects.StaticField field, MethodEffects effects);

    /** Returns whether a field starts as a new collection, array, builder or atomic with nothing in it. */
    boolean startsEmpty(MethodEffects.StaticField field);

    /** A method or constructor, whose body adds what it does to the effects that it is given. */
    record Method(String name, int arity, boolean isVarargs, boolean isStatic, Consumer<MethodEffects> body) {
        boolean accepts(String called, int arguments) {
            return name.equals(called) && (arguments == arity || (isVarargs && arguments >= arity - 1));
        }
    }
}
