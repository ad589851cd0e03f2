package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.SystemFailedException;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Only javac keeps a lambda from throwing a checked exception. Lombok and other languages let it. */
class UndeclaredExceptionTest {
    private final App app = new App().threads(2);

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aHelperThreadDoesNotLoseIt() {
        Thread caller = Thread.currentThread();
        CompletableFuture<Void> helped = new CompletableFuture<>();
        assertThatThrownBy(() -> app.pluginAccess().parallelFor(2, task -> {
                    if (Thread.currentThread() != caller) {
                        helped.complete(null);
                        fillDisk();
                    }
                    helped.join();
                }))
                .hasCauseInstanceOf(IOException.class);
    }

    @Test
    void aCommandNamesItsSystemAndLeavesTheWorldHalfChanged() {
        app.addSystems(FIXED_UPDATE, UndeclaredExceptionTestSystems.export().named("export"));
        assertThatThrownBy(app::tick)
                .isInstanceOf(SystemFailedException.class)
                .hasMessageContaining("export failed in a command")
                .hasCauseInstanceOf(IOException.class);
        assertThatThrownBy(app::tick).hasMessageContaining("half-changed");
    }

    @Test
    void aRunConditionNamesItsSystem() {
        Condition condition = Conditions.resourceMatches(FixedTime.class, time -> fillDisk());
        app.addSystems(
                FIXED_UPDATE,
                UndeclaredExceptionTestSystems.export().named("export").runIf(condition));
        assertThatThrownBy(app::tick)
                .hasMessageContaining("export failed in a run condition")
                .hasCauseInstanceOf(IOException.class);
    }

    @GameSystem
    static void export(Commands commands) {
        commands.queue(world -> fillDisk());
    }

    @SuppressWarnings("unchecked") // The unchecked cast is what hides the exception from javac.
    private static <E extends Exception> boolean fillDisk() throws E {
        throw (E) new IOException("the disk is full");
    }
}
