package dev.covey.ecs;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.command.Succession;
import dev.covey.ecs.internal.storage.Realm;

/**
 * An app whose entities are a server's, under the server's ids. What it spawns itself gets client-local ids, and stays
 * out of digests and snapshots. It cannot be restored.
 *
 * <p>Its simulation treats the server's entities as read-only unless they are marked as predicted: a per-entity system
 * that writes a dictated component skips them, and a command to despawn one is dropped.
 */
public final class Replica {
    /** One more than the highest index that a server's entity can have. */
    public static final int MAX_INDEX_SPACE = Slots.MAX_SLOTS;

    private final Engine engine;

    Replica(Engine engine) {
        this.engine = engine;
    }

    /** Returns whether a handle is of the range that a replica spawns into by itself. */
    public static boolean isLocal(Entity entity) {
        return Realm.LOCAL.holds(entity.toBits());
    }

    /**
     * Creates an entity under the server's id. Memory grows with the highest index, so the caller must bound it. If a value is refused, the entity stays with no components.
     *
     * @throws InvalidDataException if the id is not one of a server's, or its slot is taken
     */
    public void spawn(Entity id, Object... values) {
        engine.requireIdle("spawn a server's entity");
        engine.storage.spawnAt(id.toBits());
        engine.world.insert(id, values);
    }

    /**
     * Lets one entity take another's place, and despawns that one. The heir gets its transient components, which are not
     * discarded, and the other components that it lacks. Every stored reference then names the heir.
     */
    public void replace(Entity old, Entity heir) {
        engine.requireIdle("replace an entity");
        new Succession(engine.mutator, old.toBits(), heir.toBits()).run();
    }

    /**
     * Sets the number of the latest tick, and nothing else. After a move back, ticks count as {@linkplain TickRun re-runs}
     * up to the furthest reached, or until {@link App#forgetFuture}.
     */
    public void moveClock(long tick) {
        engine.requireIdle("move the clock");
        engine.simulation.moveClock(tick);
    }
}
