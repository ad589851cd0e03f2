package dev.covey.inspector.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.StableName;
import dev.covey.inspector.internal.control.AppThreadQueue;
import dev.covey.inspector.internal.control.Debugger;
import dev.covey.inspector.internal.control.PageCalls;
import dev.covey.inspector.internal.control.TickHistory;
import dev.covey.inspector.internal.control.Timings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** Each line of an input is a call that has passed the gate: {@code name?form} for a read, {@code name!form} for a command. */
public class InspectorFuzzTest {
    private static final int MAX_CALLS = 8;
    private static final ExecutorService SERVER = Executors.newSingleThreadExecutor(ConnectionThreads::daemon);

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsAnsweredOrRefusedCleanly() throws IOException {
        try (InputStream corpus = new GZIPInputStream(getClass().getResourceAsStream("/fuzz/Inspector.hex.gz"))) {
            assertThat(new String(corpus.readAllBytes(), StandardCharsets.US_ASCII)
                            .lines()
                            .map(line -> accepts(HexFormat.of().parseHex(line))))
                    .contains(true, false);
        }
    }

    private static boolean accepts(byte[] input) {
        try (App app = game()) {
            AppThreadQueue tasks = new AppThreadQueue();
            Timings timings = new Timings(app.diagnostics());
            TickHistory history = new TickHistory(app, timings, 1 << 20, 4, true);
            Debugger debugger = new Debugger(app, tasks, history, timings, false);
            app.diagnostics().attach(debugger);
            app.tick();
            app.tick();
            boolean accepted = true;
            for (String call : new String(input, StandardCharsets.ISO_8859_1)
                    .lines()
                    .limit(MAX_CALLS)
                    .toList()) {
                // Each call has its own throttle, so none waits.
                PageCalls api = new PageCalls(app, tasks, debugger, history, timings);
                CompletableFuture<Boolean> answered = CompletableFuture.supplyAsync(() -> answers(api, call), SERVER);
                while (!answered.isDone()) {
                    debugger.beforeFrame(false);
                    Thread.yield();
                }
                accepted &= answered.join();
                app.update(app.world().resource(FixedTime.class).deltaNanos());
            }
            return accepted;
        }
    }

    private static boolean answers(PageCalls api, String call) {
        String[] parts = (call + "?").split("[?!]", 3);
        try {
            byte[] json = Reply.jsonOf(api.apply(Request.parse(parts[0], call.startsWith(parts[0] + "!"), parts[1])));
            assertThat(new String(json, StandardCharsets.ISO_8859_1)).matches("\\{[ -~]*}");
            return true;
        } catch (Refusal refusal) {
            assertThat(refusal.status()).as(refusal.reason()).isLessThan(Refusal.FAILED);
            return false;
        }
    }

    private static App game() {
        App app = new App()
                .threads(1)
                .insertResource(new Tide(1))
                .addSystems(Schedules.FIXED_UPDATE, InspectorFuzzTestSystems.rise());
        Entity ship = app.world().spawn(new Name("Ship"), new Leak(1));
        app.world()
                .spawn(
                        new ChildOf(ship),
                        new Crate(
                                true,
                                (byte) 1,
                                (short) 2,
                                'c',
                                4,
                                0.5,
                                "rum",
                                ship,
                                new Seal.Wax(ship, 1),
                                List.of(new Leak(2)),
                                Set.of(Seal.Plain.ROPE),
                                Map.of("k", List.of(1f))));
        return app;
    }

    @GameSystem
    static void rise(InspectorFuzzTest_TideMut tide) {
        tide.feet(tide.feet() + 1);
    }

    @Resource
    @StableName("Tide")
    record Tide(float feet) {}

    @Component(sparse = true)
    @StableName("Leak")
    record Leak(int size) {
        Leak {
            if (size < 0) {
                throw new IllegalArgumentException("size=" + size + " is negative");
            }
        }
    }

    @Component
    @StableName("Crate")
    record Crate(
            boolean z,
            byte b,
            short s,
            char c,
            long j,
            double d,
            String t,
            Entity e,
            Seal v,
            List<Leak> l,
            Set<Seal.Plain> p,
            Map<String, List<Float>> m) {}

    sealed interface Seal {
        enum Plain implements Seal {
            NAIL,
            ROPE
        }

        record Wax(Entity by, int colour) implements Seal {}
    }
}
