package dev.covey.processor.internal.element;

import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** The way to what only javac tells a processor. */
public final class Javac {
    private Javac() {}

    /** Returns javac's own environment, unless this is another compiler. */
    public static Optional<ProcessingEnvironment> behind(ProcessingEnvironment environment) {
        if (environment.getClass().getName().equals("com.sun.tools.javac.processing.JavacProcessingEnvironment")) {
            return Optional.of(environment);
        }
        // Gradle wraps it to track what processors do.
        try {
            Field delegate = environment.getClass().getDeclaredField("delegate");
            return delegate.trySetAccessible() && delegate.get(environment) instanceof ProcessingEnvironment inner
                    ? behind(inner)
                    : Optional.empty();
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    /** Returns whether this is javac. Ask first, as another compiler may not have the classes of its trees. */
    public static boolean isBehind(ProcessingEnvironment environment) {
        return behind(environment).isPresent();
    }

    public static Optional<Trees> trees(ProcessingEnvironment environment) {
        return behind(environment).map(Trees::instance);
    }

    /** Returns whether a type is known to have been read from a class file. */
    public static boolean isCompiled(TypeElement type, ProcessingEnvironment environment) {
        return behind(environment)
                .filter(javac -> Trees.instance(javac).getTree(type) == null)
                .isPresent();
    }
}
