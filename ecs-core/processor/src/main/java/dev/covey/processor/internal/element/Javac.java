package dev.covey.processor.internal.element;

import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The way to what only javac tells a processor. */
public final class Javac {
    private Javac() {}

    /** Returns javac's own environment, unless this is another compiler or an unknown wrapper hides it. */
    public static Optional<ProcessingEnvironment> behind(ProcessingEnvironment environment) {
        if (environment.getClass().getName().equals("com.sun.tools.javac.processing.JavacProcessingEnvironment")) {
            return Optional.of(environment);
        }
        // Gradle and IntelliJ wrap it to track what processors do.
        try {
            Object wrapped = Proxy.isProxyClass(environment.getClass())
                    ? unwrapIntelliJ(environment)
                    : unwrapGradle(environment);
            return wrapped instanceof ProcessingEnvironment inner ? behind(inner) : Optional.empty();
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    // IntelliJ keeps this method for processors to call by reflection.
    private static @Nullable Object unwrapIntelliJ(ProcessingEnvironment proxy) throws ReflectiveOperationException {
        return Class.forName(
                        "org.jetbrains.jps.javac.APIWrappers",
                        true,
                        proxy.getClass().getClassLoader())
                .getMethod("unwrap", Class.class, Object.class)
                .invoke(null, ProcessingEnvironment.class, proxy);
    }

    private static @Nullable Object unwrapGradle(ProcessingEnvironment wrapper) throws ReflectiveOperationException {
        Field delegate = wrapper.getClass().getDeclaredField("delegate");
        return delegate.trySetAccessible() ? delegate.get(wrapper) : null;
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
