package dev.covey.ecs.internal.system;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.command.DisabledTrees;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.message.Removals;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Holders;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/**
 * Keeps what presentation has been told true across a jump in time. A restore runs no hooks, so this class works out who lost or
 * regained each component that presentation watches, and reports that as removals and additions.
 */
public final class PresentationSync {
    private final Mutator mutator;
    private final Channels channels;
    private final Timeline timeline;
    private final StateMachines states;
    private final DisabledTrees disabledTrees;
    private final Storage storage;
    private final Map<ComponentInfo, Removals> removals = new LinkedHashMap<>();
    private final List<Removals> allRemovals = new ArrayList<>();
    private final Map<ComponentInfo, Holders> beforeRestore = new LinkedHashMap<>();
    private final TransientSpawns spawns;
    private final Respawns respawns;
    private boolean restored;

    public PresentationSync(
            Storage storage,
            Mutator mutator,
            Channels channels,
            Timeline timeline,
            StateMachines states,
            DisabledTrees disabledTrees) {
        this.disabledTrees = disabledTrees;
        this.storage = storage;
        this.mutator = mutator;
        this.channels = channels;
        this.timeline = timeline;
        this.states = states;
        spawns = new TransientSpawns(mutator, channels.effects());
        respawns = new Respawns(mutator, channels.effects(), spawns, this::hasRemovalReader);
        channels.effects().onFirstUse(() -> {
            spawns.follow();
            respawns.followBirths();
        });
        channels.effects().onRerunEnd(this::endRollback);
    }

    public Respawns respawns() {
        return respawns;
    }

    /** Returns the channel of the entities that lose a component, which exists only once somebody reads it. */
    public Channel removalsOf(ComponentInfo component) {
        return removals.computeIfAbsent(component, this::follow).channel();
    }

    /** Prepares for a restore, which is a rollback if its ticks may be run again. */
    public void beforeRestore(boolean sameWorld) {
        respawns.finish();
        if (sameWorld && channels.effects().isLogging()) {
            respawns.begin();
        }
        beforeRestore.clear();
        for (ComponentInfo component : storage.components().all()) {
            Removals reported = removals.get(component);
            if ((reported != null && reported.isPresented())
                    || !additionWatchers(component).isEmpty()) {
                Holders holders = new Holders(storage, component);
                beforeRestore.put(component, holders);
                // The restore brings back older stamps, which would hide these additions.
                additionWatchers(component).forEach(cursor -> holders.forEachUnseen(cursor, cursor.deferred()::add));
            }
        }
    }

    /** Notes an entity that the restore is about to take away. */
    public void vanishing(long entity) {
        respawns.vanishing(entity);
    }

    /** Reports the differences. Returned entities have lost their transient components, so they count as added in any case. */
    public void afterRestore(long[] returned) {
        beforeRestore.forEach((component, holders) -> {
            Removals reported = removals.get(component);
            List<ChangeClock.Cursor> watchers = additionWatchers(component);
            LongConsumer added =
                    entity -> watchers.forEach(cursor -> cursor.deferred().add(entity));
            holders.compare(
                    reported == null ? entity -> {} : reported::lose,
                    reported == null ? added : added.andThen(reported::gain));
            if (!watchers.isEmpty()) {
                Arrays.stream(returned).forEach(added);
            }
        });
        beforeRestore.clear();
        spawns.afterRestore();
        respawns.afterRestore();
        restored = true;
    }

    /** Runs before presentation does. By then a rollback has caught up, and only its net effect is left. */
    public void catchUp() {
        channels.effects().endRerun();
        spawns.despawnUnwanted();
        for (int i = 0; i < allRemovals.size(); i++) {
            allRemovals.get(i).catchUp(storage, restored);
        }
        states.presentEntries();
        if (restored) {
            states.despawnTransientsOfOtherStates();
            disabledTrees.afterRestore();
        }
    }

    /** Says that a frame's ticks are over. Until then, they could give a lost entity's id out again. */
    public void endTicks() {
        restored = false;
    }

    // A replica's journal has more to do after the last step, and ends the rollback itself.
    private void endRollback() {
        if (storage.authority() == null) {
            respawns.finish();
            storage.guard().discards().run();
        }
    }

    private boolean hasRemovalReader(ComponentInfo component) {
        Removals reported = removals.get(component);
        return reported != null && reported.isPresented();
    }

    // One that has seen nothing is yet to see everything.
    private static List<ChangeClock.Cursor> additionWatchers(ComponentInfo component) {
        if (component.isTransient() || component.additions().cursors().isEmpty()) {
            return List.of();
        }
        return component.additions().cursors().stream()
                .filter(cursor -> !cursor.isSimulation() && cursor.position() != ChangeClock.NEVER)
                .toList();
    }

    private Removals follow(ComponentInfo component) {
        DataType<Entity> type =
                new DataType<>("removals of " + component.name(), Entity.class, Entity.TYPE, Trait.MESSAGE);
        Removals reported = new Removals(component, channels.of(TypeHandles.erased(TypeHandle.of(type, null))));
        mutator.addHook(
                Hooks.Moment.REMOVE,
                component,
                (entity, value) -> reported.removed(entity, Entity.fromBits(entity), isRerun()));
        mutator.addHook(Hooks.Moment.ADD, component, (entity, value) -> reported.added(entity, isRerun()));
        allRemovals.add(reported);
        return reported;
    }

    private boolean isRerun() {
        return (storage.guard().phase() == Phase.SIMULATION && timeline.isRerun())
                || (storage.authority() != null && respawns.isUnderWay());
    }
}
