package dev.covey.bench;

import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.bench.contender.CoveyContenderSystems;
import dev.covey.ecs.App;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.inspector.InspectorPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** What the inspector adds to a tick. The game is one light system, so that the inspector's share is as large as it gets. */
public class Inspecting {
    private static final int POLL_MILLIS = 250;

    @Benchmark
    public void millionEntities(Million game) {
        game.app.tick();
    }

    /** The whole cost with no page open, which a tick of any size would hide in its noise. */
    @Benchmark
    public void noEntities(Empty game) {
        game.app.tick();
    }

    private static InspectorPlugin inspector() {
        return InspectorPlugin.onPort(0).announcingTo(address -> {});
    }

    @State(Scope.Thread)
    public static class Empty {
        final App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, CoveyContenderSystems.integrate());

        @Param({"no-inspector", "no-page"})
        String with;

        @Setup
        public void start() {
            if (with.equals("no-page")) {
                app.addPlugins(inspector());
            }
        }

        @TearDown
        public void close() {
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Million {
        final App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, CoveyContenderSystems.integrate());
        final ScheduledExecutorService page = Executors.newSingleThreadScheduledExecutor();
        final ProbeClock clock = new ProbeClock();
        Future<?> polling = new CompletableFuture<>();

        @Param({"no-inspector", "no-page", "open-page", "searching", "recording"})
        String with;

        @Setup
        public void start() {
            app.world().spawnBatch(1_000_000, i ->
                    new Object[] {new Name("unit " + i), new Position(0, 0, 0), new Velocity(1, 2, 3)});
            if (with.equals("no-inspector")) {
                return;
            }
            InspectorPlugin inspector = with.equals("recording") ? inspector().alwaysRecording() : inspector();
            clock.addTo(app, inspector);
            if (!with.equals("no-page")) {
                // What the page's script asks for while it shows the tree and one entity.
                List<String> reads = List.of(
                        "status",
                        with.equals("searching") ? "entities?search=nobody" : "entities",
                        "entity?id=7:0",
                        "pairs?id=7:0");
                polling = page.scheduleWithFixedDelay(
                        () -> reads.forEach(read -> fetch(inspector.address().resolve("api/" + read))),
                        0,
                        POLL_MILLIS,
                        TimeUnit.MILLISECONDS);
            }
        }

        @TearDown(Level.Iteration)
        public void skipWarmUp(IterationParams iteration) {
            if (iteration.getType() == IterationType.WARMUP) {
                clock.reset();
            }
        }

        @TearDown
        public void close() throws ExecutionException, InterruptedException {
            if (app.hasPlugin(InspectorPlugin.class)) {
                System.out.printf(Locale.ROOT, "[%s adds %.3f%% on the app's thread] ", with, clock.percentAdded());
            }
            try (app) {
                if (polling.isDone()) {
                    polling.get(); // The page failed, so the figure would be that of a closed one.
                }
            } finally {
                page.shutdownNow();
            }
        }

        private static void fetch(URI address) {
            try (InputStream reply =
                    address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                reply.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
