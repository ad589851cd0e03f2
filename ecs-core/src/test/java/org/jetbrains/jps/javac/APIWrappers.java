package org.jetbrains.jps.javac;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** Stands in for IntelliJ's class of this name, of which processors know only {@link #unwrap}. */
public final class APIWrappers {
    private APIWrappers() {}

    public static <T> T wrap(Class<T> type, T delegate) {
        return type.cast(Proxy.newProxyInstance(
                APIWrappers.class.getClassLoader(), new Class<?>[] {type}, new Forwarder(delegate)));
    }

    /** Returns what {@link #wrap} was given, or null for a proxy that it did not make. */
    public static <T> @Nullable T unwrap(Class<? extends T> type, T proxy) {
        return Proxy.getInvocationHandler(proxy) instanceof Forwarder forwarder ? type.cast(forwarder.delegate) : null;
    }

    private record Forwarder(Object delegate) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
            return method.invoke(delegate, arguments);
        }
    }
}
