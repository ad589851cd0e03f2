package dev.covey.ecs.internal.system;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.base.Slots;
import dev.covey.ecs.internal.command.Hooks;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.message.EffectKind;
import dev.covey.ecs.internal.message.EffectLog;
import dev.covey.ecs.internal.message.Effects;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.UnseenRows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Lets presentation see once what a re-run spawns or adds again. From {@link #begin} to {@link #finish} a rollback is under way. An
 * entity that it takes away is <i>set aside</i>: its transient data waits for the <i>heir</i> that the re-run spawns in its place. At
 * the end, {@code @Added} filters are kept from what they had seen, and the data that found no heir is discarded.
 *
 * <p>After a restore, heirs are found as repeated effects are. A replica's journal names them itself.
 */
public final class Respawns implements EffectKind {
    private final Mutator mutator;
    private final Storage storage;
    private final Effects effects;
    private final TransientSpawns transientSpawns;
    private final Predicate<ComponentInfo> hasRemovalReader;
    private final EffectLog births;
    private final Map<ComponentInfo, List<ChangeClock.Cursor>> watchers = new LinkedHashMap<>();
    private final Set<ComponentInfo> hooked = new HashSet<>();
    private boolean followsBirths;
    private long lastBorn;
    private Effects.@Nullable Step lastStep;

    // The rollback that is under way. An entity that has vanished has its heir here, or none.
    private final List<SeenAdditions> seen = new ArrayList<>();
    private final Long2LongHashMap heirs = new Long2LongHashMap(Long.MIN_VALUE);
    private final LongHashSet provided = new LongHashSet();
    private final Map<Long, TransientData> setAside = new LinkedHashMap<>();
    private @Nullable Slots survivors;
    private boolean underWay;

    Respawns(
            Mutator mutator,
            Effects effects,
            TransientSpawns transientSpawns,
            Predicate<ComponentInfo> hasRemovalReader) {
        this.mutator = mutator;
        this.effects = effects;
        this.transientSpawns = transientSpawns;
        this.hasRemovalReader = hasRemovalReader;
        storage = mutator.storage();
        births = effects.newLog(this);
    }

    /** Takes note of a presentation query's {@code @Added} filters. */
    void follow(QueryState query) {
        query.watched().stream()
                .distinct()
                .forEach(component -> component.additions().cursors().stream()
                        .filter(query.cursors()::contains)
                        .forEach(cursor -> watchers.computeIfAbsent(component, unused -> new ArrayList<>())
                                .add(cursor)));
        if (followsBirths) {
            followBirths();
        }
    }

    /** Starts to log spawns. The hooks take the watched components off the fastest path, so they are not there from the start. */
    void followBirths() {
        followsBirths = storage.authority() == null;
        for (ComponentInfo component : watchers.keySet()) {
            if (followsBirths && !component.isTransient() && hooked.add(component)) {
                mutator.addHook(Hooks.Moment.ADD, component, (entity, value) -> logBirth(entity));
            }
        }
    }

    /** Starts a rollback, before anything has changed. */
    public void begin() {
        underWay = true;
        watchers.forEach((component, cursors) -> seen.add(new SeenAdditions(storage, component, cursors)));
    }

    boolean isUnderWay() {
        return underWay;
    }

    /** Takes all that is transient off an entity that a replica's rewind is about to despawn, and keeps it for an heir. */
    public void setAside(long entity) {
        keep(entity);
        mutator.stripTransient(entity);
        transientSpawns.afterRestore();
    }

    /** Notes an entity that a restore is about to take away. */
    void vanishing(long entity) {
        if (underWay && hooked.stream().anyMatch(component -> storage.has(entity, component))) {
            keep(entity);
        } else if (underWay) {
            heirs.put(entity, Keys.NONE);
        }
    }

    void afterRestore() {
        if (!setAside.isEmpty()) {
            survivors = new Slots(false, true, 0);
            survivors.copyFrom(storage.directory(Realm.SIMULATED).slots());
        }
    }

    /** Makes a live entity the heir of one that was set aside. */
    public void handOver(long former, long heir) {
        if (setAside.containsKey(former) && (former == heir || !isKnownById(heir))) {
            heirs.put(former, heir);
            provided.add(heir);
            setAside.remove(former).giveTo(heir);
        }
    }

    /** Runs a change that lets an entity take another's place for good, which is no addition to those who saw the other. */
    public void replace(long former, long heir, Runnable replacement) {
        List<Runnable> hidings = new ArrayList<>();
        boolean knownById = storage.isAlive(former) && isKnownById(former);
        for (ComponentInfo component : storage.components().all()) {
            for (ChangeClock.Cursor cursor : component.additions().cursors()) {
                boolean concerned = cursor.isSimulation()
                        || (!knownById
                                && watchers.getOrDefault(component, List.of()).contains(cursor));
                if (concerned
                        && storage.has(former, component)
                        && !UnseenRows.of(storage, component, cursor).contains(former)) {
                    hidings.add(() -> hide(component, cursor, heir));
                }
            }
        }
        replacement.run();
        hidings.forEach(Runnable::run);
    }

    /** Ends the rollback, if one is under way. It runs no hooks, and the caller runs the discard hooks. */
    public void finish() {
        if (!underWay) {
            return;
        }
        underWay = false;
        survivors = null;
        births.forgetUndone();
        setAside.values().forEach(TransientData::discard);
        setAside.clear();
        transientSpawns.afterRestore();
        seen.forEach(additions -> additions.hideRepeats(entity -> heirs.getOrDefault(entity, entity)));
        seen.clear();
        heirs.clear();
        provided.clear();
    }

    @Override
    public int compare(Object left, Object right) {
        return ((Birth) left).compare((Birth) right);
    }

    @Override
    public boolean areAlike(Object left, Object right) {
        return ((Birth) left).isLike((Birth) right);
    }

    // The log also has components that were added to older entities, and those are no heirs.
    @Override
    public Object merge(Object earlier, Object later) {
        long heir = ((Birth) later).entity;
        if (survivors != null && !survivors.isLive(heir) && storage.isAlive(heir) && !provided.contains(heir)) {
            handOver(((Birth) earlier).entity, heir);
        }
        return later;
    }

    @Override
    public void retract(Object value) {}

    private void keep(long entity) {
        heirs.put(entity, Keys.NONE);
        setAside.put(entity, new TransientData(mutator, entity, transientSpawns::isOfAStep));
    }

    // Who reads removals may keep a table by id, and so has to hear of a new id as a removal and an addition.
    private boolean isKnownById(long entity) {
        return storage.componentsOf(entity).stream().anyMatch(hasRemovalReader);
    }

    private void hide(ComponentInfo component, ChangeClock.Cursor cursor, long entity) {
        LongHashSet unseen = UnseenRows.of(storage, component, cursor);
        unseen.remove(entity);
        UnseenRows.set(cursor, unseen);
    }

    @SuppressWarnings("ReferenceEquality") // Each run of a step has an object of its own.
    private void logBirth(long entity) {
        Effects.Step step = effects.running();
        if (step != null && Realm.SIMULATED.holds(entity) && (step != lastStep || entity != lastBorn)) {
            lastStep = step;
            lastBorn = entity;
            births.add(new Birth(storage, entity), step);
        }
    }
}
