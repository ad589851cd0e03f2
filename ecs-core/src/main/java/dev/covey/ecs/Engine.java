package dev.covey.ecs;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.command.Observers;
import dev.covey.ecs.internal.schedule.Machine;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Vocabulary;
import java.util.List;

/** The parts of one app, wired together. {@link App} and {@link World} are its two public faces. */
final class Engine {
    private static final Vocabulary VOCABULARY =
            new Vocabulary(Entity.TYPE, TransientEntity.class, Disabled.class, ChildOf.class, PlainTypes::describe);

    final WorldState state = WorldState.empty(VOCABULARY);
    final Storage storage = state.storage();
    final Guard guard = storage.guard();
    final Mutator mutator = state.mutator();
    final Machine machine = new Machine(mutator);
    final Observers observers = new Observers(mutator);
    final Mail mail = new Mail(state);
    final HiddenState hiddenState = new HiddenState(this);
    final StateMachines states = new StateMachines(this);
    final ScheduleBook schedules = new ScheduleBook(this);
    final DirectQueries queries = new DirectQueries(this);
    final DirectResources resources = new DirectResources(this);
    final World world = new World(this);
    final Simulation simulation = new Simulation(this);
    final FrameLoop frames = new FrameLoop(this);
    final Tools tools = new Tools(this);
    final Editor editor = new Editor(this);

    private boolean closed;

    /** Throws unless the app may be set up, ticked or copied now. */
    void requireIdle(String action) {
        guard.requireUnlocked(action);
        if (closed) {
            throw new WorldAccessException("Cannot " + action + ": the app is closed.");
        }
        if (guard.phase() != Phase.OUTSIDE) {
            throw new WorldAccessException(
                    "Cannot " + action + " from inside " + guard.actor() + ". Do it between ticks and frames.");
        }
    }

    /** Does what {@link #requireIdle} does, and makes sure that the world is whole and every schedule can run. */
    void requireReady(String action) {
        requireIdle(action);
        guard.requireWhole(action);
        if (schedules.plan() && guard.isWatched()) {
            hiddenState.requireRepeatable();
        }
        mutator.flush();
    }

    void requireCapturable() {
        requireReady("take a snapshot");
        hiddenState.requireCapturable();
    }

    void requireRestorable() {
        requireIdle("restore");
        schedules.plan();
    }

    boolean isClosed() {
        return closed;
    }

    /** Stops the workers, and hands every transient value that is left to its discard hook. */
    void close() {
        closed = true;
        machine.pool().close();
        mutator.followOns().abandon(mutator);
        for (ComponentInfo component : storage.components().sparse()) {
            for (Realm realm : Realm.values()) {
                SparseSet set = component.sparseSet(realm);
                while (component.hasDiscardHook() && set.dense().size() > 0) {
                    int last = set.dense().size() - 1;
                    Object value = set.data().column().get(last);
                    set.remove(set.dense().entities()[last], last);
                    component.discard(value);
                }
            }
        }
        storage.epoch().advance();
        List.copyOf(storage.cells().all()).stream()
                .filter(Store::hasDiscardHook)
                .forEach(Cell::remove);
        guard.discards().run();
    }
}
