package dev.covey.web.internal.overlay;

import java.util.ServiceLoader;

/** Eclipse Collections falls back on {@code newInstance}, which would put every class's constructor into the page. */
final class ServiceLoaderUtilsOverlay {
    private ServiceLoaderUtilsOverlay() {}

    public static <T> T loadServiceClass(Class<T> factory) {
        return ServiceLoader.load(factory).iterator().next();
    }
}
