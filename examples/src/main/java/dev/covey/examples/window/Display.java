package dev.covey.examples.window;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.covey.ecs.error.CoveyException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;

/** Opens a window, or says why there can be none. */
final class Display {
    private static final int MAX_FRAMES_PER_SECOND = 144;
    // From here on LWJGL can reach memory without Unsafe, whose use prints a warning.
    private static final int FIRST_JDK_WITHOUT_UNSAFE = 25;

    private Display() {}

    /** Returns when the window has closed. */
    static void show(String title, ApplicationListener listener) {
        requirePresent();
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle(title);
        window.setWindowedMode(Canvas.WIDTH, Canvas.HEIGHT);
        window.setWindowSizeLimits(Canvas.WIDTH / 4, Canvas.HEIGHT / 4, -1, -1);
        window.setForegroundFPS(MAX_FRAMES_PER_SECOND);
        window.disableAudio(true);
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        Lwjgl3ApplicationConfiguration.errorStream = new PrintStream(complaints, true, StandardCharsets.UTF_8);
        try {
            new Lwjgl3Application(listener, window);
        } catch (GdxRuntimeException e) {
            String cause = complaints
                    .toString(StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.contains("Description"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(e.getMessage());
            throw missing("the display has no OpenGL 2 (" + cause + ")");
        }
    }

    // Asked here first, because libGDX would answer with stack traces.
    private static void requirePresent() {
        boolean linux = System.getProperty("os.name").equals("Linux");
        if (linux && !isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY")) {
            throw missing("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)");
        }
        if (Runtime.version().feature() >= FIRST_JDK_WITHOUT_UNSAFE && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        if (linux && isSet("DISPLAY")) {
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11); // Trying Wayland first prints errors.
        }
        if (!GLFW.glfwInit()) {
            throw missing("there is no display that answers");
        }
        GLFW.glfwTerminate();
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }

    private static CoveyException missing(String reason) {
        return new CoveyException(
                "This game needs a window, but " + reason + "." + System.lineSeparator()
                        + "These examples run headless: swarm, tour, replay, colony --headless, and arena without play. See --help.");
    }
}
