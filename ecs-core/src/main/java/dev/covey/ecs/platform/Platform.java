package dev.covey.ecs.platform;

/** Decides which half of each seam runs. The answer is a constant to the JIT, so the other half costs nothing. */
public final class Platform {
    private static final boolean JVM = hasModules();

    private Platform() {}

    /** Returns whether the whole of Java 17's base library is here, as it is not on Android or in a browser. */
    public static boolean isJvm() {
        return JVM;
    }

    /** Returns whether threads can be started and parked. The build for a browser replaces each call by false. */
    public static boolean hasThreads() {
        return true;
    }

    /** Returns whether a class loader can list its resources. The build for a browser replaces each call by false. */
    public static boolean hasResources() {
        return true;
    }

    // Each Android release gains more of the JDK's classes, but it has no module system.
    private static boolean hasModules() {
        try {
            Class.forName("java.lang.ModuleLayer", false, Platform.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
