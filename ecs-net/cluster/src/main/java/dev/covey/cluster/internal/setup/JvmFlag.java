package dev.covey.cluster.internal.setup;

import dev.covey.ecs.error.ConfigurationException;
import org.agrona.DirectBuffer;

/** The flag that Agrona's buffers need. Without it, Aeron fails deep inside a class's initialiser. */
public final class JvmFlag {
    private static final String PACKAGE = "jdk.internal.misc";
    private static final Module AGRONA = DirectBuffer.class.getModule();

    private JvmFlag() {}

    public static String forClassPath() {
        return flag("ALL-UNNAMED");
    }

    public static void require() {
        if (!Object.class.getModule().isExported(PACKAGE, AGRONA)) {
            throw new ConfigurationException("A cluster node needs a JVM flag that this one lacks. Start java with "
                    + (AGRONA.isNamed() ? flag(AGRONA.getName()) : forClassPath()));
        }
    }

    private static String flag(String module) {
        return "--add-opens=java.base/" + PACKAGE + "=" + module;
    }
}
