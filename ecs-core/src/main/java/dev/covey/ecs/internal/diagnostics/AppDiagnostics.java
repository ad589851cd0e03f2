package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Edit;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.Entity;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Probe;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.SystemTime;
import dev.covey.ecs.World;
import dev.covey.ecs.WorldView;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.loop.Cancellation;
import dev.covey.ecs.internal.loop.Probes;
import dev.covey.ecs.internal.loop.Readiness;
import dev.covey.ecs.internal.loop.Simulation;
import dev.covey.ecs.internal.schedule.Cost;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.snapshot.ImageSize;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Answers tools from an app's parts, and keeps what plugins have told them. */
public final class AppDiagnostics implements Diagnostics {

    private final World world;
    private final Storage storage;
    private final ScheduleRegistry schedules;
    private final SystemExecutor executor;
    private final Simulation simulation;
    private final Probes probes;
    private final Readiness readiness;
    private final AccessGuard guard;
    private final Map<String, Supplier<Figures>> published = new LinkedHashMap<>();
    private final Map<String, EditableTexts> offered = new LinkedHashMap<>();
    private final List<ExternalControl> controls = new ArrayList<>();

    public AppDiagnostics(
            World world,
            Storage storage,
            ScheduleRegistry schedules,
            SystemExecutor executor,
            Simulation simulation,
            Probes probes,
            Readiness readiness) {
        this.world = world;
        this.storage = storage;
        this.schedules = schedules;
        this.executor = executor;
        this.simulation = simulation;
        this.probes = probes;
        this.readiness = readiness;
        guard = storage.guard();
    }

    @Override
    public List<Schedule> schedules() {
        guard.requireOwner();
        return schedules.inUse();
    }

    @Override
    public ScheduleReport report(Schedule schedule) {
        guard.requireOwner();
        return new PlanReport(schedule, schedules.get(schedule).plan(), threads());
    }

    @Override
    public int threads() {
        guard.requireOwner();
        return executor.pool().threads();
    }

    @Override
    public Diagnostics profile(boolean on) {
        guard.requireOwner();
        executor.profiling(on);
        if (on) {
            schedules.all().stream()
                    .flatMap(ScheduleRunner::steps)
                    .forEach(step -> step.system().cost().resetTotals());
        }
        return this;
    }

    @Override
    public boolean isProfiling() {
        guard.requireOwner();
        return executor.isProfiling();
    }

    @Override
    public List<SystemTime> times() {
        List<SystemTime> times = new ArrayList<>();
        for (Schedule schedule : schedules()) {
            schedules.get(schedule).steps().forEach(step -> times.add(Time.of(schedule, step.system())));
        }
        return List.copyOf(times);
    }

    @Override
    public String dump(Entity entity) {
        if (!world.isAlive(entity)) {
            return entity + " (dead)";
        }
        return storage.componentsOf(entity.toBits()).stream()
                .map(component -> " " + component.type().describe(storage.get(entity.toBits(), component)))
                .collect(Collectors.joining("", entity.toString(), ""));
    }

    @Override
    public String dump(int maxEntities) {
        List<Entity> entities = world.entities();
        StringBuilder text =
                new StringBuilder("tick " + simulation.tickCount() + ", " + entities.size() + " entities\n");
        for (Cell cell : storage.cells().all()) {
            for (int row = 0; cell.isSaved() && row < cell.rows(); row++) {
                String label = cell.type().is(Trait.RESOURCE) ? "resource" : Text.printable(cell.name()) + ":";
                text.append(label)
                        .append(' ')
                        .append(cell.type().describe(cell.data().column().get(row)))
                        .append('\n');
            }
        }
        entities.stream()
                .limit(maxEntities)
                .forEach(entity -> text.append(dump(entity)).append('\n'));
        if (entities.size() > maxEntities) {
            text.append("and ").append(entities.size() - maxEntities).append(" more\n");
        }
        return text.toString();
    }

    @Override
    public Subscription publish(String title, Supplier<Figures> source) {
        return register(published, title, Objects.requireNonNull(source, "source"), "Figures are already published");
    }

    @Override
    public Map<String, Supplier<Figures>> published() {
        guard.requireOwner();
        return Collections.unmodifiableMap(new LinkedHashMap<>(published));
    }

    @Override
    public Subscription offerTexts(String title, EditableTexts texts) {
        return register(offered, title, Objects.requireNonNull(texts, "texts"), "Texts are already offered");
    }

    @Override
    public Map<String, EditableTexts> offeredTexts() {
        guard.requireOwner();
        return Collections.unmodifiableMap(new LinkedHashMap<>(offered));
    }

    @Override
    public Subscription declareControl(ExternalControl control) {
        guard.requireOwner();
        controls.add(Objects.requireNonNull(control, "control"));
        return new Cancellation(guard, () -> controls.remove(control));
    }

    @Override
    public Optional<ExternalControl> externalControl() {
        guard.requireOwner();
        return controls.stream().min(Comparator.comparing(ExternalControl::waits));
    }

    @Override
    public Subscription attach(Probe probe) {
        return probes.attach(probe);
    }

    @Override
    public WorldView view() {
        guard.requireOwner();
        guard.loans().reclaim();
        return StateView.of(storage, simulation.tickCount(), world);
    }

    @Override
    public WorldView view(Snapshot snapshot) {
        return SnapshotViews.of(ImageSnapshot.imageOf(snapshot));
    }

    @Override
    public long bytesOf(Snapshot snapshot) {
        return ImageSize.of(ImageSnapshot.imageOf(snapshot));
    }

    @Override
    public void edit(Edit edit) {
        readiness.requireReady("edit");
        externalControl().ifPresent(control -> {
            throw new WorldAccessException(control.reason());
        });
        simulation.edit(edit);
    }

    private <T> Subscription register(Map<String, T> byTitle, String title, T entry, String taken) {
        Objects.requireNonNull(title, "title");
        guard.requireOwner();
        if (byTitle.putIfAbsent(title, entry) != null) {
            throw new ConfigurationException(taken + " as " + Text.quote(title) + ". Choose another title.");
        }
        return new Cancellation(guard, () -> byTitle.remove(title));
    }

    private record Time(
            Schedule schedule, String system, long runs, long totalNanos, long lastNanos, int lastParts, boolean hasRun)
            implements SystemTime {
        static Time of(Schedule schedule, SystemRunner runner) {
            Cost cost = runner.cost();
            return new Time(
                    schedule,
                    runner.name(),
                    cost.timedRuns(),
                    cost.totalNanos(),
                    cost.lastNanos(),
                    cost.lastLanes(),
                    runner.hasRun());
        }

        @Override
        public String toString() {
            return system + " in " + schedule + ": runs=" + runs + " totalNanos=" + totalNanos + " lastNanos="
                    + lastNanos;
        }
    }
}
