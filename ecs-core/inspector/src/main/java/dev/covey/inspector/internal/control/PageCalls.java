package dev.covey.inspector.internal.control;

import dev.covey.ecs.App;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Edit;
import dev.covey.ecs.Entity;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.inspector.internal.http.Refusal;
import dev.covey.inspector.internal.http.Request;
import dev.covey.inspector.internal.view.EntityLookup;
import dev.covey.inspector.internal.view.EntityTree;
import dev.covey.inspector.internal.view.PairList;
import dev.covey.inspector.internal.view.Panels;
import dev.covey.inspector.internal.view.ScheduleDiagram;
import dev.covey.inspector.internal.view.TableList;
import dev.covey.inspector.internal.view.TickChanges;
import dev.covey.inspector.internal.view.TickReadings;
import dev.covey.inspector.internal.view.ValueDetails;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers the page's calls, each on the app's thread. A read with {@code at=TICK} looks at that tick of the history, or at the oldest if it has dropped out. */
public final class PageCalls implements Function<Request, Record> {
    private static final int MAX_STEPS = 1000;

    private final App app;
    private final Diagnostics diagnostics;
    private final AppThreadQueue tasks;
    private final Debugger debugger;
    private final TickHistory history;
    private final Timings timings;
    private final OfferedTexts texts;
    private final Throttle throttle = new Throttle(System.nanoTime());
    private @Nullable List<DataType<?>> linkTypes;

    public PageCalls(App app, AppThreadQueue tasks, Debugger debugger, TickHistory history, Timings timings) {
        this.app = app;
        this.diagnostics = app.diagnostics();
        this.tasks = tasks;
        this.debugger = debugger;
        this.history = history;
        this.timings = timings;
        texts = new OfferedTexts(diagnostics);
    }

    @Override
    public Record apply(Request request) {
        if (request.isCommand()) {
            return tasks.call(() -> command(request));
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
            case "pairs" -> {
                WorldView world = world(request);
                Entity entity = EntityLookup.parse(request.text("id"));
                yield PairList.page(world, history.find(world.tick() - 1), entity, request.offset(), linkTypes());
            }
            case "resources" -> {
                WorldView world = world(request);
                yield ValueDetails.ofResources(world, history.find(world.tick() - 1), request.offset());
            }
            case "tables" ->
                readings(request)
                        .map(TickReadings::tables)
                        .orElseGet(() -> new TableList(diagnostics.view()))
                        .page(request.offset());
            case "changes" -> changes(pastTick(request).orElse(app.tickCount()));
            case "schedule" ->
                ScheduleDiagram.of(
                        diagnostics,
                        request.find("name").orElse(""),
                        readings(request).map(TickReadings::times).orElseGet(timings::recentTicks));
            case "panels" -> readings(request).map(TickReadings::panels).orElseGet(() -> Panels.of(diagnostics));
            case "texts" -> texts.list(request);
            case "text" -> texts.read(request);
            default -> throw new Refusal(Refusal.NOT_FOUND, "There is nothing to read under that name.");
        };
    }

    private Record command(Request request) {
        switch (request.name()) {
            case "pause" -> debugger.steer(debugger::pause);
            case "resume" -> debugger.steer(debugger::resume);
            case "step" -> debugger.steer(() -> debugger.step((int) request.number("ticks", 1, MAX_STEPS)));
            case "rewind" -> debugger.rewind(tick(request));
            case "fail" -> debugger.letFailureThrough();
            case "record" -> debugger.steer(() -> history.choose(request.number("on", 0, 1) == 1, debugger.isPaused()));
            case "edit" ->
                debugger.edit(() -> diagnostics.edit(new Edit(
                        EntityLookup.parse(request.text("id")),
                        request.text("type"),
                        request.text("field"),
                        request.text("value"))));
            case "write" -> {
                return write(request);
            }
            default -> throw new Refusal(Refusal.NOT_FOUND, "There is no command of that name.");
        }
        return status();
    }

    private OfferedTexts.Outcome write(Request request) {
        try {
            debugger.edit(() -> texts.write(request));
            return OfferedTexts.taken(request);
        } catch (CoveyException errors) {
            return OfferedTexts.refused(errors);
        }
    }

    private Status status() {
        return new Status(
                app.tickCount(),
                app.world().entityCount(),
                debugger.isPaused(),
                diagnostics.externalControl().map(ExternalControl::reason).orElse(null),
                debugger.pauseObstacle().isEmpty(),
                history.summary(debugger.isPaused()),
                debugger.failure().orElse(null),
                texts.titles());
    }

    private List<DataType<?>> linkTypes() {
        if (linkTypes == null) {
            linkTypes = app.pluginAccess().knownTypes().stream()
                    .<DataType<?>>map(TypeHandle::type)
                    .filter(type -> type.is(Trait.LINK))
                    .toList();
        }
        return linkTypes;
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
        return pastTick(request).map(history::view).orElseGet(diagnostics::view);
    }

    private Optional<TickReadings> readings(Request request) {
        return pastTick(request).map(history::readings);
    }

    private Optional<Long> pastTick(Request request) {
        return request.find("at").map(unused -> history.notBeforeOldest(tick(request)));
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
            TickHistory.Summary history,
            Debugger.@Nullable Failure failure,
            List<String> texts) {}
}
