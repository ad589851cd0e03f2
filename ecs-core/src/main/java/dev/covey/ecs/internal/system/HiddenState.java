package dev.covey.ecs.internal.system;

import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the state that a snapshot would miss, and the ways in which frames could steer the simulation. */
public final class HiddenState {
    private final Storage storage;
    private final Timeline timeline;
    private final Map<Cell, String> simulationReaders = new LinkedHashMap<>();
    private final Map<Cell, String> presentationWriters = new LinkedHashMap<>();
    private final Set<Cell> replacedBetweenTicks = new HashSet<>();

    public HiddenState(Storage storage, Timeline timeline) {
        this.storage = storage;
        this.timeline = timeline;
    }

    public void noteSimulationRead(Cell plain, String system) {
        simulationReaders.putIfAbsent(plain, system);
    }

    public void notePresentationWrite(Cell plain, String system) {
        presentationWriters.putIfAbsent(plain, system);
    }

    /** Notes that a resource is about to be set or removed. A plain one that the simulation reads is no constant if that happens in mid-game. */
    public void noteReplacement(Cell cell) {
        if (simulationReaders.containsKey(cell)) {
            storage.guard().requireWritable(cell);
            if (cell.isPresent() && timeline.isStarted()) {
                if (storage.guard().phase() != Phase.SIMULATION && cell.changedBySimulation() == null) {
                    replacedBetweenTicks.add(cell);
                }
                cell.changedBySimulation(storage.guard().actor());
            }
        }
    }

    /** Throws if a snapshot would silently leave out simulated state. */
    public void requireCapturable() {
        for (Cell cell : storage.cells().all()) {
            if (cell.changedBySimulation() != null) {
                throw new HiddenStateException(
                        cell.changedBySimulation() + " can change " + cell + ", a plain "
                                + cell.simpleName()
                                + " that snapshots and saves cannot hold. Make it a record, give it a codec with @UseCodec, or declare it @Derived if it is constant or rebuilt.");
            }
        }
    }

    /** Throws if a replica's ticks can change something that its rewinds cannot put back. */
    public void requireRewindable() {
        for (Cell cell : storage.cells().all()) {
            if (cell.changedBySimulation() != null && !replacedBetweenTicks.contains(cell)) {
                throw new HiddenStateException(
                        cell.changedBySimulation() + " can change " + cell + ", a plain " + cell.simpleName()
                                + " that a correction cannot rewind on this predicting client. Make it a record, give it a codec with @UseCodec, declare it @Derived if it is rebuilt, or move the system to UPDATE.");
            }
        }
    }

    /** Returns why a file would lack something that the simulation reads, or null. A snapshot of the same app lacks nothing. */
    @Nullable
    public String saveObstacle() {
        for (Map.Entry<Cell, String> read : simulationReaders.entrySet()) {
            if (read.getKey().isPresent()) {
                return read.getValue() + " reads " + read.getKey()
                        + ", a plain object that a save or replay cannot hold. Make it a @Resource record, give it a codec with @UseCodec, or declare it @Derived if every run of the game sets it up alike.";
            }
        }
        return null;
    }

    /** Throws unless the simulation depends on nothing but its state and its recorded input. */
    public void requireRepeatable(Collection<ScheduleRunner> schedules) {
        requireCapturable();
        Optional<String> fault = schedules.stream()
                .flatMap(ScheduleRunner::steps)
                .flatMap(step -> step.hiddenState().stream())
                .findFirst();
        if (fault.isPresent()) {
            throw new HiddenStateException(fault.get());
        }
        presentationWriters.forEach((cell, writer) -> {
            if (simulationReaders.containsKey(cell)) {
                throw new HiddenStateException(writer + " writes " + cell + " outside the simulation, and "
                        + simulationReaders.get(cell) + " reads it inside. Use an @Input record or a message.");
            }
        });
    }
}
