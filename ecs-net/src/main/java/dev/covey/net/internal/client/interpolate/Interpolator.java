package dev.covey.net.internal.client.interpolate;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.World;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.transform.RemoteTransforms;
import dev.covey.net.internal.client.clock.InterpolationClock;
import dev.covey.net.internal.client.decode.Mirror;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.client.decode.SampleHistory;
import dev.covey.net.internal.client.predict.PredictionHistory;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says what to draw: the server's entities a little in the past, and the predicted ones between their last two ticks.
 * An entity that changes hands jumps in time from the one to the other, and glides over the difference.
 */
public final class Interpolator implements RemoteTransforms {
    private final Schema schema;
    private final Predicate<Entity> isPredicted;
    private final PredictionHistory history;
    private final CorrectionSmoothing smoothing;
    private final Teleports teleports;
    private final @Nullable StateType childOf;
    // The ids of the types whose values a game could write into.
    private final BitSet mutableTypes = new BitSet();
    // Those of the latest connection, or null before the first.
    private @Nullable Mirror mirror;
    private @Nullable InterpolationClock clock;
    private double lastShownRevision = Double.NaN;
    // Kept here, as a system that draws may not ask the world for them.
    private double overstep;
    private long tick;
    // The predicted entities as the latest beat left them.
    private Map<Entity, List<Object>> predicted = Map.of();

    public Interpolator(
            App app,
            Schema schema,
            Predicate<Entity> isPredicted,
            PredictionHistory history,
            CorrectionSmoothing smoothing) {
        app.addSystems(
                Schedules.FIRST,
                Systems.exclusive(
                        "Interpolation.beginFrame",
                        world -> overstep = world.resource(VirtualTime.class).overstepFraction()));
        this.schema = schema;
        this.isPredicted = isPredicted;
        this.history = history;
        this.smoothing = smoothing;
        teleports = new Teleports(schema);
        childOf = schema.state(World.handleOf(ChildOf.class));
        for (StateType type : schema.states()) {
            mutableTypes.set(type.id(), type.type().valueType().holdsMutable());
        }
        app.world().insertResource(RemoteTransforms.class, this);
    }

    /** A transform is relative to a parent, and the entity has its newest one. So a value from under another parent is passed over. */
    @Override
    @SuppressWarnings("unchecked") // What comes back is of the same class.
    public <T> T toDraw(Entity entity, T current) {
        Object value = Objects.requireNonNull(current);
        StateType type = schema.state(World.handleOfValue(value));
        if (type == null || childOf == null || mirror == null || clock == null) {
            return (T) of(entity, value);
        }
        if (isPredicted.test(entity) || Replica.isLocal(entity)) {
            boolean sameParent = Objects.equals(
                    parentIn(history.entitiesAt(tick - 1).getOrDefault(entity, List.of())),
                    parentIn(predicted.getOrDefault(entity, List.of())));
            return sameParent ? (T) of(entity, value) : current;
        }
        SampleHistory samples = mirror.keys.get(entity.toBits());
        Sample shown = samples == null ? null : samples.atOrBefore((long) (clock.revision() + overstep));
        if (samples == null || shown == null || hasSameParent(shown, samples.newest(), childOf)) {
            return (T) of(entity, value);
        }
        while (shown != null && !hasSameParent(shown, samples.newest(), childOf)) {
            shown = samples.after(shown.revision);
        }
        return shown != null && shown.has(type) ? (T) shown.value(type) : current;
    }

    public Object of(Entity entity, Object current) {
        StateType type = schema.state(World.handleOfValue(current));
        if (type == null || mirror == null || clock == null) {
            return current;
        }

        if (isPredicted.test(entity) || Replica.isLocal(entity)) {
            Object between = between(entity, type, current, overstep);
            return smoothing.apply(
                    entity, type, between, Teleports.markIn(predicted.getOrDefault(entity, List.of())), overstep);
        }
        lastShownRevision = clock.revision() + overstep;
        SampleHistory samples = type.rule().once() ? null : mirror.keys.get(entity.toBits());
        try {
            Object shown = samples == null ? null : valueAt(samples, type, lastShownRevision);
            if (samples == null || shown == null) {
                return current;
            }
            // A sample keeps what it has decoded, so the game gets a copy.
            if (mutableTypes.get(type.id())) {
                shown = type.type().valueType().freeze(shown);
            }
            return smoothing.isIdle()
                    ? shown
                    : smoothing.apply(
                            entity,
                            type,
                            shown,
                            teleports.markIn(samples.atOrBefore((long) lastShownRevision)),
                            overstep);
        } catch (FormatException e) {
            // Samples are decoded when first needed. A bad one ends the connection when it is applied, not the drawing.
            return current;
        }
    }

    public void endBeat(long latestTick) {
        tick = latestTick;
        if (predicted.isEmpty() && history.entitiesAt(tick).isEmpty()) {
            return;
        }
        Map<Entity, List<Object>> before = predicted;
        predicted = history.entitiesAt(tick).entrySet().stream()
                .filter(each -> Replica.isLocal(each.getKey()) || isPredicted.test(each.getKey()))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        predicted.forEach((entity, values) -> {
            if (!before.containsKey(entity)) {
                smoothing.glide(
                        entity,
                        asInterpolated(entity, true),
                        values.stream()
                                .map(value -> between(entity, typeOf(value), value, 0))
                                .toList());
            }
        });
        before.forEach((entity, values) -> {
            if (!isPredicted.test(entity)) {
                smoothing.glide(entity, values, asInterpolated(entity, false));
            }
        });
    }

    public void show(Mirror nextMirror, InterpolationClock nextClock) {
        mirror = nextMirror;
        clock = nextClock;
        lastShownRevision = Double.NaN;
        predicted = Map.of();
    }

    /** Returns the moment that the player last saw, and so acted on. For a client that draws nothing, it is the latest. */
    public double lastShownRevision() {
        double latest = clock == null ? 0 : clock.revision() - 1;
        return Math.abs(lastShownRevision - latest) <= Records.BASELINE_REVISIONS ? lastShownRevision : latest;
    }

    /** Returns a predicted component between its last two ticks. */
    private Object between(Entity entity, StateType type, Object current, double fraction) {
        List<Object> earlier = history.entitiesAt(tick - 1).getOrDefault(entity, List.of());
        if (!Teleports.isBetween(
                Teleports.markIn(earlier), Teleports.markIn(predicted.getOrDefault(entity, List.of())))) {
            for (Object previous : earlier) {
                if (World.handleOfValue(previous) == type.handle()) {
                    return type.quantized().shift(current, current, previous, 1 - fraction);
                }
            }
        }
        return current;
    }

    /**
     * Returns an entity's components as they are drawn at the start of this beat if it is not predicted.
     *
     * @param onlyIfItWas whether to return none for an entity that was not in view as another's
     */
    private List<Object> asInterpolated(Entity entity, boolean onlyIfItWas) {
        SampleHistory samples = mirror == null ? null : mirror.keys.get(entity.toBits());
        if (samples == null || clock == null) {
            return List.of();
        }
        double moment = clock.revision();
        Sample sample = samples.atOrBefore(Math.max((long) moment, samples.enteredRevision()));
        if (sample == null || (onlyIfItWas && sample.layout.exact)) {
            return List.of();
        }
        try {
            return Stream.of(sample.layout.types)
                    .filter(type -> !type.rule().once())
                    .map(type -> valueAt(samples, type, moment))
                    .filter(Objects::nonNull)
                    .toList();
        } catch (FormatException e) {
            return List.of();
        }
    }

    private StateType typeOf(Object replicated) {
        return Objects.requireNonNull(schema.state(World.handleOfValue(replicated)));
    }

    /** Returns a component between the two samples around a moment, or null if there is none to show. */
    private @Nullable Object valueAt(SampleHistory samples, StateType type, double moment) {
        // A type with a rate limit is captured in every nth revision, so it is drawn that much later.
        int period = type.rule().everyTicks();
        double time = Math.max(moment - period + 1, (double) floor(samples.enteredRevision(), period));
        long lastRevisionOfPeriod = floor((long) Math.floor(time), period) + period - 1;
        Sample before = samples.atOrBefore(lastRevisionOfPeriod);
        Sample after = samples.after(lastRevisionOfPeriod);
        if (before == null || !before.has(type)) {
            return after != null && after.has(type) ? after.value(type) : null;
        }
        if (after == null || !after.has(type) || after.agreesWith(before, type)) {
            return before.value(type);
        }
        // The mark is sent at once, so it may be newer than a value with a rate limit beside it.
        Sample captured = samples.atOrBefore(floor(before.revision, period));
        if (Teleports.isBetween(teleports.markIn(captured == null ? before : captured), teleports.markIn(after))) {
            return before.value(type);
        }
        long end = floor(after.revision, period);
        long start = floor(Math.max(before.revision, Math.min(after.previousHeldUntil(), end - 1)), period);
        Object from = before.value(type);
        return type.quantized().shift(from, from, after.value(type), Math.max(0, (time - start) / (end - start)));
    }

    static @Nullable Object parentIn(List<Object> components) {
        for (Object component : components) {
            if (component instanceof ChildOf) {
                return component;
            }
        }
        return null;
    }

    private static boolean hasSameParent(Sample one, Sample other, StateType childOf) {
        return one.has(childOf)
                ? other.has(childOf) && one.value(childOf).equals(other.value(childOf))
                : !other.has(childOf);
    }

    private static long floor(long revision, int period) {
        return revision - Math.floorMod(revision, period);
    }
}
