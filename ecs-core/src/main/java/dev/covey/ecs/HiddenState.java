package dev.covey.ecs;

import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.storage.Cell;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the state that a snapshot would miss, and the ways in which frames could steer the simulation. */
final class HiddenState {
    private final Engine engine;
    private final Map<Cell, String> simulationReaders = new HashMap<>();
    private final Map<Cell, String> presentationWriters = new LinkedHashMap<>();

    HiddenState(Engine engine) {
        this.engine = engine;
    }

    void noteSimulationRead(Cell plain, String system) {
        simulationReaders.putIfAbsent(plain, system);
    }

    void notePresentationWrite(Cell plain, String system) {
        presentationWriters.putIfAbsent(plain, system);
    }

    /** Notes that a resource is about to be replaced in mid-game. A plain one that the simulation reads is then no constant. */
    void noteReplacement(Cell cell) {
        if (simulationReaders.containsKey(cell)) {
            engine.guard.requireWritable(cell);
            cell.changedBySimulation(engine.guard.actor());
        }
    }

    /** Throws if a snapshot would silently leave out simulated state. */
    void requireCapturable() {
        for (Cell cell : engine.storage.cells().all()) {
            if (cell.changedBySimulation() != null) {
                throw new HiddenStateException(
                        cell.changedBySimulation() + " can change " + cell + ", a plain "
                                + cell.type().javaClass().getSimpleName()
                                + " that snapshots and saves cannot hold. Make it a record, give it a codec with @UseCodec, or declare it @Derived if it is constant or rebuilt.");
            }
        }
    }

    /** Throws unless the simulation depends on nothing but its state and its recorded input. */
    void requireRepeatable() {
        requireCapturable();
        Optional<String> fault = engine.schedules.all().stream()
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
