package dev.covey.inspector.internal.control;

import dev.covey.ecs.App;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Edit;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.WorldView;
import dev.covey.inspector.internal.http.Refusal;
import dev.covey.inspector.internal.http.Request;
import dev.covey.inspector.internal.view.EntityLookup;
import dev.covey.inspector.internal.view.EntityTree;
import dev.covey.inspector.internal.view.Panels;
import dev.covey.inspector.internal.view.ScheduleDiagram;
import dev.covey.inspector.internal.view.TableList;
import dev.covey.inspector.internal.view.TickChanges;
import dev.covey.inspector.internal.view.ValueDetails;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers the page's calls, each on the app's thread. A read with {@code at=TICK} looks at that tick of the history. */
public final class PageCalls implements Function<Request, Record> {
    private static final int MAX_STEPS = 1000;

    private final App app;
    private final Diagnostics diagnostics;
    private final AppThreadQueue tasks;
    private final Debugger debugger;
    private final TickHistory history;
    private final Throttle throttle = new Throttle(System.nanoTime());

    public PageCalls(App app, AppThreadQueue tasks, Debugger debugger, TickHistory history) {
        this.app = app;
        this.diagnostics = app.diagnostics();
        this.tasks = tasks;
        this.debugger = debugger;
        this.history = history;
    }

    @Override
    public Record apply(Request request) {
        if (request.isCommand()) {
            return tasks.call(() -> {
                command(request);
                return status();
            });
        } else if (debugger.isPaused()) {
            return tasks.call(() -> read(request));
        }
        awaitTurn();
        return tasks.call(() -> {
            long start = System.nanoTime();
            Record reply = read(request);
            long end = System.nanoTime();
            throttle.charge(request.name(), end, end - start);
            return reply;
        });
    }

    private void awaitTurn() {
        long until = System.nanoTime() + throttle.delayNanos(System.nanoTime());
        while (until - System.nanoTime() > 0
                && !debugger.isPaused()
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(
                    Math.min(until - System.nanoTime(), Duration.ofMillis(50).toNanos()));
        }
    }

    private Record read(Request request) {
        return switch (request.name()) {
            case "status" -> status();
            case "entities" -> EntityTree.page(world(request), request);
            case "entity" -> {
                WorldView world = world(request);
                yield ValueDetails.ofEntity(
                        world, history.find(world.tick() - 1), EntityLookup.parse(request.text("id")));
            }
            case "resources" -> {
                WorldView world = world(request);
                yield ValueDetails.ofResources(world, history.find(world.tick() - 1), request.offset());
            }
            case "tables" -> TableList.page(world(request), request.offset());
            case "changes" -> changes(request.find("at").isPresent() ? tick(request) : app.tickCount());
            case "schedule" ->
                ScheduleDiagram.of(diagnostics, request.find("name").orElse(""));
            case "panels" -> Panels.of(diagnostics);
            default -> throw new Refusal(Refusal.NOT_FOUND, "There is nothing to read under that name.");
        };
    }

    private void command(Request request) {
        switch (request.name()) {
            case "pause" -> debugger.pause();
            case "resume" -> debugger.resume();
            case "step" -> debugger.step((int) request.number("ticks", 1, MAX_STEPS));
            case "rewind" -> debugger.rewind(tick(request));
            case "record" -> history.choose(request.number("on", 0, 1) == 1, debugger.isPaused());
            case "edit" ->
                diagnostics.edit(new Edit(
                        EntityLookup.parse(request.text("id")),
                        request.text("type"),
                        request.text("field"),
                        request.text("value")));
            default -> throw new Refusal(Refusal.NOT_FOUND, "There is no command of that name.");
        }
    }

    private Status status() {
        return new Status(
                app.tickCount(),
                app.world().entityCount(),
                debugger.isPaused(),
                diagnostics.externalControl().map(ExternalControl::reason).orElse(null),
                debugger.pauseObstacle().isEmpty(),
                history.summary(debugger.isPaused()));
    }

    private Record changes(long tick) {
        WorldView after = history.view(tick);
        return TickChanges.between(
                history.find(tick - 1)
                        .orElseThrow(() -> new Refusal(
                                Refusal.GONE,
                                "The history begins at tick " + tick + ", so there is nothing to compare it with.")),
                after);
    }

    private WorldView world(Request request) {
        return request.find("at").isPresent() ? history.view(tick(request)) : diagnostics.view();
    }

    private static long tick(Request request) {
        return request.number("at", 0, Long.MAX_VALUE);
    }

    public record Status(
            long tick,
            int entities,
            boolean paused,
            @Nullable String dictated,
            boolean mayPause,
            TickHistory.Summary history) {}
}
