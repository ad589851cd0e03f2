package dev.covey.net.internal.client.predict;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.World;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.client.decode.SampleHistory;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The replicated resources that a predicting client's ticks have changed. Such a resource is <i>held</i>: the server's values are
 * compared with its guesses, and not written over it, until the last tick that changed it is confirmed.
 */
final class PredictedResources {
    // A revision that never arrives whole does not tell whether a resource has changed. This long after, the server's
    // value stands.
    private static final int MAX_UNCHECKED_TICKS = 30;

    private final World world;
    private final Map<StateType, Resource> resources = new LinkedHashMap<>();

    PredictedResources(App app, Schema schema) {
        world = app.world();
        for (StateType type : schema.states()) {
            if (type.isResource() && !type.rule().once()) {
                resources.put(type, new Resource(type, app.pluginAccess().watch(type.handle())));
            }
        }
    }

    /** Takes note of where the server's values of a resource are, and returns whether it is held. */
    boolean holds(StateType type, SampleHistory samples) {
        Resource resource = resources.get(type);
        if (resource != null) {
            resource.samples = samples;
        }
        return resource != null && resource.isHeld();
    }

    void beforeTick() {
        resources.values().forEach(Resource::look);
    }

    void afterTick(long tick) {
        for (Resource resource : resources.values()) {
            Object before = resource.value;
            resource.look();
            Object after = resource.value;
            if (resource.samples != null && before != null && after != null && !resource.areEqual(before, after)) {
                resource.guesses.putIfAbsent(Long.MIN_VALUE, before);
                resource.guesses.put(tick, after);
            }
        }
    }

    boolean differ(Confirmation confirmed) {
        return resources.values().stream().anyMatch(each -> each.isHeld() && each.correction(confirmed) != null);
    }

    /** Puts each held resource back to a confirmed tick. */
    void rewind(Confirmation confirmed) {
        for (Resource resource : resources.values()) {
            if (resource.isHeld()) {
                Object value =
                        Objects.requireNonNullElse(resource.correction(confirmed), resource.guess(confirmed.tick()));
                resource.guesses.clear();
                resource.guesses.put(Long.MIN_VALUE, value);
                resource.guesses.put(confirmed.tick(), value);
                resource.write(value);
            }
        }
    }

    /** Forgets the guesses that a confirmation has settled, and lets go of the resources that have no others. */
    void settle(Confirmation confirmed) {
        for (Resource resource : resources.values()) {
            if (resource.isHeld()) {
                long unchanged = confirmed.tick() - resource.guesses.lastKey();
                if (unchanged >= (resource.truth(confirmed) != null ? 0 : MAX_UNCHECKED_TICKS)) {
                    resource.release();
                } else {
                    long current = Objects.requireNonNull(resource.guesses.floorKey(confirmed.tick()));
                    resource.guesses
                            .subMap(Long.MIN_VALUE, false, current, false)
                            .clear();
                }
            }
        }
    }

    void releaseAll() {
        if (resources.isEmpty()) {
            return;
        }
        for (Resource resource : resources.values()) {
            if (resource.isHeld()) {
                resource.release();
            }
        }
    }

    /** Forgets an earlier connection's values. */
    void startOver() {
        releaseAll();
        resources.values().forEach(resource -> resource.samples = null);
    }

    private final class Resource {
        final StateType type;
        final ColumnWatch watch;

        /** By tick, what each tick that changed it left. The first entry is what the first of them found. */
        final TreeMap<Long, Object> guesses = new TreeMap<>();

        @Nullable
        SampleHistory samples;

        /** A copy of the world's value as of the last look. */
        @Nullable
        Object value;

        Resource(StateType type, ColumnWatch watch) {
            this.type = type;
            this.watch = watch;
        }

        // One that the server has removed is held no longer.
        boolean isHeld() {
            if (!guesses.isEmpty() && watch.blocks().get(0).size() == 0) {
                guesses.clear();
            }
            return !guesses.isEmpty();
        }

        void look() {
            ColumnWatch.Block block = watch.blocks().get(0);
            if (block.size() == 0) {
                value = null;
            } else if (value == null || block.isChanged(0)) {
                value = copy(block.value(0));
                watch.markSeen();
            }
        }

        Object guess(long tick) {
            return Objects.requireNonNull(guesses.floorEntry(tick)).getValue();
        }

        @Nullable
        Sample truth(Confirmation confirmed) {
            Sample sample = samples == null ? null : samples.atOrBefore(confirmed.revision());
            boolean current = sample != null
                    && (confirmed.isComplete() || sample.revision == confirmed.revision())
                    && confirmed.revision() % type.rule().everyTicks() == 0;
            return current ? sample : null;
        }

        /** Returns the server's value, if it is known to be other than the guess. */
        @Nullable
        Object correction(Confirmation confirmed) {
            Sample truth = truth(confirmed);
            return truth == null || areEqual(type.quantized().roundTrip(guess(confirmed.tick())), truth.value(type))
                    ? null
                    : truth.decode(type);
        }

        void release() {
            guesses.clear();
            write(Objects.requireNonNull(samples).newest().value(type));
        }

        void write(Object wanted) {
            look();
            if (value == null || !areEqual(value, wanted)) {
                world.insertResource(copy(wanted));
            }
        }

        boolean areEqual(Object left, Object right) {
            return type.type().valueType().compare(left, right) == 0;
        }

        private Object copy(Object original) {
            return type.type().valueType().freeze(original);
        }
    }
}
