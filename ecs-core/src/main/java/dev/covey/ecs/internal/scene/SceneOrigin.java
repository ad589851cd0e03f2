package dev.covey.ecs.internal.scene;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.command.SceneContents;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.world.LiveWorld;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The world that a scene was taken from, in which the ids of its outsiders mean something. It does not keep that world alive. */
public final class SceneOrigin {
    private final Timeline timeline;
    private final long breaks;
    private final List<Set<String>> outsiderTypes;
    private final @Nullable String fixedReference;

    /** @param fixedReference describes a reference that cannot be remapped, if the scene has one */
    public SceneOrigin(World world, List<SceneContents.Outside> outsiders, @Nullable String fixedReference) {
        Storage storage = LiveWorld.stateOf(world).storage();
        timeline = LiveWorld.stateOf(world).timeline();
        breaks = timeline.breaks();
        outsiderTypes = outsiders.stream()
                .map(outsider -> outsider.wasAlive() ? typesOf(storage, outsider.key()) : Set.<String>of())
                .toList();
        this.fixedReference = fixedReference;
    }

    static String nameOf(World world, Entity entity) {
        return world.find(entity, Name.class).map(Name::value).orElse("");
    }

    boolean is(World world) {
        return LiveWorld.stateOf(world).timeline() == timeline;
    }

    /** Throws if the scene holds an id that is right only in this world. */
    public void requirePortable(String action) {
        if (fixedReference != null) {
            throw new InvalidDataException("Cannot " + action + ": " + fixedReference);
        }
    }

    /**
     * Returns whether an outsider's id still means that outsider, alive or dead. Ids survive a restore or load of the
     * same game, and a replay needs the scene to spawn alike then. But the state may also be of another game, or of a
     * time before the outsider, so its id must not be unused or belong to something that looks different.
     */
    boolean stillKnows(World world, int number, SceneContents.Outside outsider) {
        long key = outsider.key();
        if (timeline.breaks() == breaks || !outsider.wasAlive() || !Realm.SIMULATED.holds(key)) {
            return true;
        }
        Storage storage = LiveWorld.stateOf(world).storage();
        if (!storage.isAlive(key)) {
            return hasDied(storage.directory(Realm.SIMULATED).slots(), key);
        }
        Set<String> before = outsiderTypes.get(number);
        Set<String> now = typesOf(storage, key);
        return nameOf(world, Entity.fromBits(key)).equals(outsider.name())
                && (before.isEmpty() || now.isEmpty() || !Collections.disjoint(before, now));
    }

    private static boolean hasDied(Slots slots, long key) {
        int index = Keys.index(key);
        if (index >= slots.indexSpace()) {
            return false;
        }
        int generation = Keys.generation(slots.key(index));
        boolean retired = generation == 0 && !slots.isOccupied(index);
        return retired || generation > Keys.generation(key);
    }

    private static Set<String> typesOf(Storage storage, long entity) {
        return storage.componentsOf(entity).stream()
                .filter(component -> !component.isTransient())
                .map(ComponentInfo::name)
                .collect(Collectors.toUnmodifiableSet());
    }
}
