package dev.covey.processor.internal.element;

import javax.lang.model.element.ExecutableElement;

/** The way to what Eclipse's compiler knows, and leaves out of the standard model. */
public final class Ecj {
    private static final String SYNTHETIC_METHOD = "org.eclipse.jdt.internal.compiler.lookup.SyntheticMethodBinding";

    private Ecj() {}

    /** Returns whether it is known to have supplied a constructor itself. Its {@code getOrigin} calls all explicit. */
    public static boolean supplied(ExecutableElement constructor) {
        try {
            Object binding = constructor.getClass().getField("_binding").get(constructor);
            return binding != null && binding.getClass().getName().equals(SYNTHETIC_METHOD);
        } catch (ReflectiveOperationException anotherCompiler) {
            return false;
        }
    }
}
