package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.TickRun;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.loop.Restores;
import dev.covey.ecs.internal.loop.Simulation;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.system.Respawns;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a replica's latest ticks, and takes them back. While it is open it has a <i>base</i>, the moment that a rewind returns
 * to, and an entry for each tick since.
 */
public final class Journal {
    private static final long[] NO_ENTITIES = {};
    private static final Set<Class<?>> BUILT_IN = Set.of(TickRun.class, RestoreReport.class);

    private final WorldState state;
    private final Storage storage;
    private final Simulation simulation;
    private final StateMachines states;
    private final Restores restores;
    private final Respawns respawns;
    private final PlaceWriter writer;
    private final Replacements replacements = new Replacements();
    private final List<Entry> entries = new ArrayList<>();

    // These three are null while it is closed.
    private @Nullable LocalIds ids;
    private @Nullable Moment base;
    private @Nullable Moment latest;

    private @Nullable Rerun rerun;

    public Journal(
            WorldState state, Simulation simulation, StateMachines states, Restores restores, Respawns respawns) {
        this.state = state;
        this.simulation = simulation;
        this.states = states;
        this.restores = restores;
        this.respawns = respawns;
        storage = state.storage();
        writer = new PlaceWriter(state.mutator());
    }

    /** Runs the next tick, and remembers it. */
    public void tick(TickInput input) {
        long tick = simulation.tickCount() + 1;
        LocalIds localIds = open();
        Rerun again = rerun;
        long[] formerSpawns = again == null ? NO_ENTITIES : again.prepare(tick);
        localIds.look(tick);
        Moment before = capture();
        long[] spawned = localIds.spawnAgain(formerSpawns, tick, () -> simulation.tickOnRequest(input));
        List<Heirs.Spawn> spawns = Heirs.describe(storage, spawned, tick);
        if (again != null) {
            spawns.forEach(again.heirs::add);
        }
        entries.add(new Entry(tick, before, capture(), spawned, spawns));
        if (again != null && tick >= again.lastTick) {
            again.finish();
        }
    }

    /** Does what {@code Replica.rewind} says. */
    public void rewind(long tick, Runnable undoDictated, Runnable correct) {
        open();
        forgetUpTo(tick);
        Moment then = Objects.requireNonNull(base);
        Rerun again = new Rerun(then);
        rerun = again;
        respawns.begin();
        simulation.moveClock(tick);
        undoDictated.run();
        write(again.plan.undo, again.present, respawns::setAside);
        then.order().restore(capture().order());
        then.news().restore(replacements);
        correct.run();
        rebuildDerivedData(again.plan.undo);
        base = capture();
        if (tick >= again.lastTick) {
            again.finish();
        }
    }

    /** Notes that an entity stands for another from now on. */
    public void noteReplacement(long former, long heir) {
        if (ids != null) {
            replacements.add(former, heir, simulation.tickCount() + 1);
        }
    }

    /** Gives up taking back the ticks up to one. */
    public void forgetUpTo(long tick) {
        while (!entries.isEmpty() && entries.get(0).tick() <= tick) {
            base = entries.remove(0).after();
        }
        if (ids != null && rerun == null) {
            long confirmed = Math.min(tick, simulation.tickCount());
            ids.look(simulation.tickCount() + 1);
            ids.releaseUpTo(confirmed);
            replacements.forgetUpTo(confirmed);
        }
    }

    /** Forgets everything, and costs nothing until its next tick. */
    public void close() {
        if (ids != null) {
            ids.close();
            ids = null;
            base = null;
            latest = null;
            rerun = null;
            entries.clear();
            replacements.forgetUpTo(Long.MAX_VALUE);
            respawns.finish();
        }
    }

    private LocalIds open() {
        if (ids == null) {
            simulation.start();
            ids = new LocalIds(storage.directory(Realm.LOCAL));
            base = capture();
        }
        return ids;
    }

    private Moment capture() {
        ReplicaImage image = new ReplicaImage(storage, latest == null ? null : latest.image());
        LinkOrder order = new LinkOrder(state.mutator(), image, latest == null ? null : latest.order());
        latest = new Moment(image, order, new UnreadNews(state), states.rememberDictations());
        return latest;
    }

    private Map<Place, ValueChange> changes(Moment from, Moment to) {
        return ImageDifference.between(
                from.image(), to.image(), Objects.requireNonNull(storage.authority()), replacements);
    }

    // Hooks run as for any change. What they do to the state is among the values already, so it is taken back.
    private void write(Map<Place, @Nullable Object> values, Moment before, LongConsumer beforeDespawns) {
        simulation.simulate("a rewind", () -> {
            storage.guard().actAs("A rewind");
            writer.write(values, beforeDespawns);
            Map<Place, @Nullable Object> wanted = new LinkedHashMap<>();
            changes(before, capture()).forEach((place, change) -> wanted.put(place, change.before()));
            wanted.putAll(values);
            writer.write(wanted, entity -> {});
        });
    }

    private void rebuildDerivedData(Map<Place, @Nullable Object> undone) {
        if (Stream.<Store>concat(storage.cells().all().stream(), storage.components().all().stream())
                .anyMatch(store -> store.type().is(Trait.DERIVED)
                        && !BUILT_IN.contains(store.type().javaClass()))) {
            restores.rebuildAfterRewind(livesOf(undone, false), livesOf(undone, true));
        }
    }

    private static long[] livesOf(Map<Place, @Nullable Object> values, boolean alive) {
        Set<Long> pairs = values.keySet().stream()
                .filter(place -> place.store() instanceof ComponentInfo component
                        && component.name().equals(ComponentInfo.LINK_SOURCE))
                .map(Place::entity)
                .collect(Collectors.toSet());
        return values.keySet().stream()
                .filter(place -> place.isLife() && (values.get(place) != null) == alive)
                .filter(place -> !pairs.contains(place.entity()))
                .mapToLong(Place::entity)
                .toArray();
    }

    /** The ticks that a rewind has taken back, while they run again. Gap {@code n} lies before the {@code n}th of them. */
    private final class Rerun {
        final long lastTick = simulation.tickCount();
        final Moment present = capture();
        final List<Entry> undone = List.copyOf(entries);
        final List<Gap> gaps = new ArrayList<>();
        final UndoPlan plan;
        final Heirs heirs;

        Rerun(Moment then) {
            entries.clear();
            Moment start = then;
            for (Entry entry : undone) {
                gaps.add(new Gap(start, entry.before()));
                start = entry.after();
            }
            gaps.add(new Gap(start, present));
            plan = new UndoPlan(
                    storage,
                    changes(then, present),
                    gaps.stream().map(gap -> changes(gap.start(), gap.end())).toList());
            heirs = new Heirs(
                    storage,
                    respawns,
                    undone.stream().flatMap(entry -> entry.spawns().stream()).toList());
        }

        /** Repeats what was done before a tick, and returns what that tick spawned. */
        long[] prepare(long tick) {
            int index = (int) (undone.size() - 1 - (lastTick - tick));
            if (index < 0) { // It is older than the journal.
                gaps.get(0).end().dictations().run();
                return NO_ENTITIES;
            }
            repeat(index);
            return LongStream.of(undone.get(index).spawned())
                    .filter(entity -> replacements.heirOf(entity) == entity)
                    .toArray();
        }

        void finish() {
            heirs.pairTheRest();
            repeat(undone.size());
            rerun = null;
            respawns.finish();
            storage.guard().discards().run();
        }

        private void repeat(int index) {
            Gap gap = gaps.get(index);
            Map<Place, @Nullable Object> values = plan.redo(index);
            if (!values.isEmpty()) {
                Moment before = capture();
                write(values, before, entity -> {});
                before.news().restore(replacements);
            }
            gap.end().order().restore(gap.start().order());
            gap.end().news().repeatSince(gap.start().news(), replacements);
            gap.end().dictations().run();
        }
    }

    private record Moment(ReplicaImage image, LinkOrder order, UnreadNews news, Runnable dictations) {}

    private record Gap(Moment start, Moment end) {}

    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Entry(long tick, Moment before, Moment after, long[] spawned, List<Heirs.Spawn> spawns) {}
}
