package dev.covey.ecs;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.base.Text;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.ImageSize;
import dev.covey.ecs.internal.storage.Cell;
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

/** What tools need of an app. Nothing here but {@link #edit} changes anything that the simulation can see. */
public final class Diagnostics {
    private final Engine engine;

    Diagnostics(Engine engine) {
        this.engine = engine;
    }

    /** Returns the schedules that have systems. */
    public List<Schedule> schedules() {
        engine.guard.requireOwner();
        return engine.schedules.inUse();
    }

    /** Returns how a schedule runs, and why. */
    public ScheduleReport report(Schedule schedule) {
        engine.guard.requireOwner();
        return new ScheduleReport(schedule, engine.schedules.get(schedule).plan());
    }

    /** Starts timing every system from zero, or stops. Flight Recorder events need no such call. */
    public Diagnostics profile(boolean on) {
        engine.guard.requireOwner();
        engine.machine.profiling(on);
        if (on) {
            engine.schedules.all().stream()
                    .flatMap(ScheduleRunner::steps)
                    .forEach(step -> step.system().cost().resetTotals());
        }
        return this;
    }

    /** Returns whether systems are being timed. */
    public boolean isProfiling() {
        engine.guard.requireOwner();
        return engine.machine.isProfiling();
    }

    /** Returns the time of each system while profiling was last on, schedule by schedule. */
    public List<SystemTime> times() {
        List<SystemTime> times = new ArrayList<>();
        for (Schedule schedule : schedules()) {
            engine.schedules.get(schedule).steps().forEach(step -> times.add(new SystemTime(schedule, step.system())));
        }
        return List.copyOf(times);
    }

    /** Returns an entity and its components as one line of text. Secret state is left out. */
    public String dump(Entity entity) {
        if (!engine.world.isAlive(entity)) {
            return entity + " (dead)";
        }
        return engine.storage.componentsOf(entity.toBits()).stream()
                .map(component -> " " + component.type().describe(engine.storage.get(entity.toBits(), component)))
                .collect(Collectors.joining("", entity.toString(), ""));
    }

    /** Returns the simulated resources and up to {@code maxEntities} entities as text, one to a line. */
    public String dump(int maxEntities) {
        List<Entity> entities = engine.world.entities();
        StringBuilder text =
                new StringBuilder("tick " + engine.state.timeline().tick() + ", " + entities.size() + " entities\n");
        for (Cell cell : engine.storage.cells().all()) {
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

    /**
     * Offers a table of figures to tools, such as the inspector, which shows it as a panel. The source is asked only while
     * somebody looks, on the app's thread and between ticks.
     *
     * @throws ConfigurationException if the title is taken
     */
    public Subscription publish(String title, Supplier<Figures> source) {
        Objects.requireNonNull(title, "title");
        if (tools().published.putIfAbsent(title, Objects.requireNonNull(source, "source")) != null) {
            throw new ConfigurationException(
                    "Figures are already published as " + Text.quote(title) + ". Choose another title.");
        }
        return new Subscription(() -> tools().published.remove(title));
    }

    /** Returns the sources of the published figures by title, in the order of publishing. */
    public Map<String, Supplier<Figures>> published() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(tools().published));
    }

    /** Declares that the app's state is decided elsewhere, until the handle is closed. Edits are then refused with its reason. */
    public Subscription dictate(Dictation dictation) {
        tools().dictations.add(Objects.requireNonNull(dictation, "dictation"));
        return new Subscription(() -> tools().dictations.remove(dictation));
    }

    /** Returns what decides the app's state, unless the app itself does. Of several, one that does not wait comes first. */
    public Optional<Dictation> dictation() {
        return tools().dictations.stream().min(Comparator.comparing(Dictation::waits));
    }

    /** Calls a probe between ticks and frames, until the handle is closed. */
    public Subscription attach(Probe probe) {
        tools().probes.add(Objects.requireNonNull(probe, "probe"));
        return new Subscription(() -> tools().probes.remove(probe));
    }

    /** Returns a view of the world as it is now, transient data included. */
    public WorldView view() {
        engine.guard.requireOwner();
        return WorldView.of(engine);
    }

    /** Returns a view of a snapshot. Looking back this way needs no restore, so it suits any app. */
    public WorldView view(Snapshot snapshot) {
        return SnapshotViews.of(snapshot.image);
    }

    /** Returns the memory of a snapshot's arrays, shared ones included, counting 4 bytes for a reference. */
    public long bytesOf(Snapshot snapshot) {
        return ImageSize.of(snapshot.image);
    }

    /**
     * Changes one field now. Simulated state changes in a step that does nothing else and in which no time passes, so
     * recorders and rollback see the edit as input.
     *
     * @throws CoveyException if the edit does not fit or the state is {@linkplain #dictate dictated}; nothing has changed then
     */
    public void edit(Edit edit) {
        engine.requireReady("edit");
        dictation().ifPresent(dictation -> {
            throw new WorldAccessException(dictation.reason());
        });
        engine.editor.enter(edit);
    }

    private Tools tools() {
        engine.guard.requireOwner();
        return engine.tools;
    }
}
