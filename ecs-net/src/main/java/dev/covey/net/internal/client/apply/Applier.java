package dev.covey.net.internal.client.apply;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.World;
import dev.covey.net.OutOfView;
import dev.covey.net.internal.client.clock.RevisionProgress;
import dev.covey.net.internal.client.decode.Mirror;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.client.decode.SampleHistory;
import dev.covey.net.internal.protocol.MachineStates;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Brings the world up to date with the mirror, once per beat however many datagrams have arrived.
 *
 * <p>It remembers the sample that it last wrote for each key, and writes only the components that differ from it. If
 * the game has written to a server's entity meanwhile, that memory is void, and the world itself is compared.
 *
 * <p>Most changes are of numbers alone. A {@link NumberWriter} takes those first, with no sample made.
 */
public final class Applier {
    private static final int RECENT_KEYS = 1 << 12;

    private final World world;
    private final WorldWriter writer;
    private final Predictions predictions;
    private final LocalEdits localEdits;
    private final StateFollower machines;
    private final List<SiblingOrder> orders;
    private final StateType outOfView;
    private final StateType linkSource;
    private final List<Copy> stalePairs = new ArrayList<>();
    private final Long2ObjectHashMap<Copy> copies = new Long2ObjectHashMap<>();
    // Copies again, by the low bits of their indices, which spares most changes a search.
    private final @Nullable Copy[] recent = new Copy[RECENT_KEYS];
    private final List<Copy> stale = new ArrayList<>();
    private final Map<StateType, Long> resourceKeys = new LinkedHashMap<>();
    private final List<StateType> formerServersResources = new ArrayList<>();
    private final CarriedEntities carried;
    private long pass;

    public Applier(App app, Schema schema, WorldWriter writer, Predictions predictions) {
        world = app.world();
        this.writer = writer;
        this.predictions = predictions;
        carried = new CarriedEntities(world, writer);
        localEdits = new LocalEdits(app, schema, writer.replica(), new WrittenCopies());
        machines = new StateFollower(app.pluginAccess(), writer.replica());
        orders = schema.states().stream()
                .filter(StateType::keepsOrder)
                .map(type -> new SiblingOrder(app, type))
                .toList();
        outOfView = Objects.requireNonNull(schema.state(World.handleOf(OutOfView.class)));
        linkSource = Objects.requireNonNull(schema.state(World.handleOf(LinkSource.class)));
    }

    private void noteChanges(LongArrayList changedKeys, Mirror mirror) {
        pass++;
        for (int i = 0; i < changedKeys.size(); i++) {
            long key = changedKeys.getLong(i);
            Copy copy = recent[placeOf(key)];
            if (copy == null || copy.key != key) {
                copy = copyOf(key);
            }
            if (!writeNumbers(copy, mirror.keys.get(key))) {
                markStale(copy);
            }
        }
        changedKeys.clear();
    }

    private Copy copyOf(long key) {
        Copy copy = copies.get(key);
        if (copy == null) {
            copy = new Copy(key);
            copies.put(key, copy);
        }
        recent[placeOf(key)] = copy;
        return copy;
    }

    private static int placeOf(long key) {
        return Records.indexOf(key) & (RECENT_KEYS - 1);
    }

    private boolean writeNumbers(Copy copy, @Nullable SampleHistory samples) {
        if (samples == null || copy.stale || copy.numbers == null || samples.origin() != copy.origin) {
            return false;
        }
        copy.ahead = true;
        if (!copy.numbers.write(copy.key, copy.words, samples.newestWords(), samples.newestWordsAt(), pass)) {
            return false;
        }
        copy.revision = samples.newestRevision();
        return true;
    }

    /**
     * Begins with an empty mirror. Resources stay until it is known whether the server has them.
     *
     * @param sameWorld whether entities stay too, as their ids keep their meaning; otherwise they are despawned
     */
    public void startOver(boolean sameWorld) {
        copies.values().stream()
                .filter(copy -> copy.written != null && !Records.isResource(copy.key))
                .forEach(copy -> carried.add(copy.entity));
        carried.startOver(sameWorld);
        writer.startOver();
        formerServersResources.addAll(resourceKeys.keySet());
        resourceKeys.clear();
        machines.startOver();
        orders.forEach(SiblingOrder::startOver);
        copies.clear();
        Arrays.fill(recent, null);
        stale.clear();
    }

    /** Applies the keys that have changed, and clears that list. {@code refuse} ends the connection for good, if the server is in a state that this client lacks. */
    public void apply(Mirror mirror, LongArrayList changedKeys, RevisionProgress progress, Consumer<String> refuse) {
        refresh(mirror, changedKeys);
        // What hooks have altered is put right before a system sees it. If they do so again, that waits for the next
        // beat.
        if (!stale.isEmpty()) {
            refresh(mirror, changedKeys);
        }
        carried.expire(mirror, progress);
        for (int i = 0; i < orders.size(); i++) {
            orders.get(i).sort();
        }
        machines.follow(refuse);
        if (!formerServersResources.isEmpty() && progress.completeRevision() >= 0) {
            formerServersResources.stream()
                    .filter(type -> !resourceKeys.containsKey(type))
                    .forEach(type -> world.removeResource(type.handle()));
            formerServersResources.clear();
        }
    }

    private void refresh(Mirror mirror, LongArrayList changedKeys) {
        localEdits.suspend();
        try {
            noteChanges(changedKeys, mirror);
            if (!stale.isEmpty()) {
                refreshStale(mirror);
            }
        } finally {
            localEdits.resume(world);
        }
    }

    // Slots are freed before they are taken, and entities exist before any hook can follow a reference to one.
    private void refreshStale(Mirror mirror) {
        for (int i = 0; i < stale.size(); i++) {
            removeIfGone(stale.get(i), mirror);
        }
        for (int i = 0; i < stale.size(); i++) {
            spawnIfNew(stale.get(i), mirror);
        }
        // Pairs come last, as a predicted one is known by its ends, which may be predicted spawns themselves.
        stalePairs.clear();
        for (int i = 0; i < stale.size(); i++) {
            SampleHistory samples = mirror.keys.get(stale.get(i).key);
            if (samples != null && samples.newest().has(linkSource)) {
                stalePairs.add(stale.get(i));
            } else {
                write(stale.get(i), samples);
            }
        }
        for (int i = 0; i < stalePairs.size(); i++) {
            write(stalePairs.get(i), mirror.keys.get(stalePairs.get(i).key));
        }
        writer.finish();
        for (Copy copy : stale) {
            copy.stale = false;
            copy.unknown = false;
            copy.carried = false;
            if (copy.written == null) {
                copies.remove(copy.key);
                recent[placeOf(copy.key)] = null;
            }
        }
        stale.clear();
    }

    private void markStale(Copy copy) {
        if (!copy.stale) {
            copy.stale = true;
            stale.add(copy);
        }
    }

    private void removeIfGone(Copy copy, Mirror mirror) {
        Sample last = copy.written;
        if (last == null || mirror.keys.get(copy.key) != null) {
            return;
        }
        copy.written = null;
        copy.numbers = null;
        copy.ahead = false;
        if (Records.isResource(copy.key)) {
            resourceKeys.remove(last.layout.types[0]);
            world.removeResource(last.layout.types[0].handle());
        } else {
            predictions.forget(copy.entity);
            orders.forEach(order -> order.forget(copy.entity));
            writer.despawn(copy.entity, other -> carried.stays(other, mirror));
        }
    }

    private void spawnIfNew(Copy copy, Mirror mirror) {
        SampleHistory samples = mirror.keys.get(copy.key);
        copy.catchUp();
        Sample seen = samples == null || Records.isResource(copy.key) ? null : lastSeen(copy, samples);
        if (samples != null && seen != null && !(samples.newest().layout.exact && predictions.predicts(copy.entity))) {
            copy.carried = carried.claim(copy.entity, mirror);
            writer.ensureAlive(copy.entity);
            // From here on it must be despawned when it leaves, even if a hook throws before it is written.
            if (copy.written == null) {
                copy.written = seen;
                copy.unknown = true;
            }
        }
    }

    /** Returns the newest sample with values. There is none if the entity went out of view before any of them arrived. */
    private @Nullable Sample lastSeen(Copy copy, SampleHistory samples) {
        Sample sample = samples.newest();
        if (!sample.has(outOfView)) {
            return sample;
        }
        while (sample != null && sample.has(outOfView)) {
            sample = samples.atOrBefore(sample.revision - 1);
        }
        long oldest = copy.written != null ? copy.written.revision : samples.enteredRevision();
        return sample != null && sample.revision >= oldest ? sample : copy.written;
    }

    private void write(Copy copy, @Nullable SampleHistory samples) {
        copy.numbers = null;
        Sample sample = samples == null ? null : lastSeen(copy, samples);
        if (samples == null || sample == null) {
            return;
        }
        Sample last = copy.unknown || copy.outOfView ? null : copy.written;
        copy.outOfView = samples.newest().has(outOfView);
        if (Records.isResource(copy.key)) {
            writeResource(copy.key, samples, last);
        } else if (sample.layout.exact && !copy.outOfView) {
            predictions.adopt(copy.entity, samples);
        } else if (world.isAlive(copy.entity)) {
            // The predictor may not have written the latest samples, so then not even a value that is sent once is
            // kept.
            boolean wasPredicted = predictions.forget(copy.entity);
            long heldRevision = wasPredicted || copy.carried || copy.written == null ? -1 : copy.written.revision;
            if (copy.outOfView) {
                writer.writeOutOfView(copy.entity, sample, heldRevision);
            } else {
                writer.write(copy.entity, sample, wasPredicted ? null : last, heldRevision);
            }
        }
        for (int i = 0; i < orders.size(); i++) {
            orders.get(i).note(copy.entity, sample, last);
        }
        copy.written = sample;
        if (!copy.outOfView && !sample.layout.exact && !Records.isResource(copy.key)) {
            copy.follow(samples.origin(), sample, writer.numbersOf(sample.layout));
        }
    }

    private void writeResource(long key, SampleHistory samples, @Nullable Sample last) {
        Sample sample = samples.newest();
        StateType type = sample.layout.types[0];
        boolean settled = last != null
                && (type.rule().once()
                        ? sample.notes.renewals().of(type) <= last.revision
                        : sample.agreesWith(last, type));
        if (type.type().javaClass() != MachineStates.class) {
            resourceKeys.put(type, key);
        }
        if (predictions.holds(type, samples) || settled) {
            return;
        }
        Object value = sample.decode(type);
        if (value instanceof MachineStates states) {
            machines.want(states);
        } else {
            world.insertResource(value);
        }
    }

    /** The later stage that takes over the entities which this client predicts. Only it writes to those. */
    public interface Predictions {
        boolean predicts(Entity entity);

        /** Starts predicting one of the server's entities, in place of the local one that stood for it. */
        void adopt(Entity entity, SampleHistory samples);

        /** Learns where a resource's samples are, and returns whether it is predicted for now. */
        boolean holds(StateType resource, SampleHistory samples);

        /** Stops predicting an entity, and returns whether it was predicted. */
        boolean forget(Entity entity);
    }

    private final class WrittenCopies implements LocalEdits.Copies {
        @Override
        public Optional<Long> keyOf(StateType resource) {
            return Optional.ofNullable(resourceKeys.get(resource));
        }

        @Override
        public @Nullable Sample written(long key) {
            Copy copy = copies.get(key);
            if (copy == null) {
                return null;
            }
            copy.catchUp();
            return copy.written;
        }

        @Override
        public void noteEdit(long key) {
            Copy copy = copies.get(key);
            if (copy != null && copy.written != null && !predictions.predicts(copy.entity)) {
                copy.unknown = true;
                markStale(copy);
            }
        }
    }

    /** The world's copy of one key. */
    private static final class Copy {
        private static final long[] NO_WORDS = {};

        final long key;
        final Entity entity;
        /** What it was last given, or null while the world lacks it. The predictor writes the predicted ones. */
        @Nullable
        Sample written;
        /** Whether it waits to be refreshed. */
        boolean stale;
        /** Whether the world may hold something other than what was written. */
        boolean unknown;
        /** Whether the world holds it from an earlier connection, so that a value that is sent once may be out of date. */
        boolean carried;

        /** Whether the server has hidden it, so that what was written is the last that was in view. */
        boolean outOfView;

        /** What writes the samples that follow {@link #origin}, or null if each takes an insert. */
        @Nullable
        NumberWriter numbers;

        @Nullable
        Sample origin;

        /** Whether {@link #written} is out of date, as the world has since been given these words of this revision. */
        boolean ahead;

        long[] words = NO_WORDS;
        long revision;

        Copy(long key) {
            this.key = key;
            entity = Entity.fromBits(key);
        }

        void follow(Sample itsOrigin, Sample newest, NumberWriter itsWriter) {
            origin = itsOrigin;
            numbers = itsWriter;
            revision = newest.revision;
            words = words.length == newest.layout.size ? words : new long[newest.layout.size];
            newest.copyWords(words);
        }

        void catchUp() {
            if (ahead && written != null) {
                written = written.with(revision, revision, words.clone());
            }
            ahead = false;
        }
    }
}
