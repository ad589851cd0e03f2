package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import org.jspecify.annotations.Nullable;

/** Says what to draw: the server's entities a little in the past, and the predicted ones between their last two ticks. */
public final class Display {

    private final Schema schema;
    private final Predictor predictor;
    private @Nullable Conversation conversation;
    private double lastShownFrame = Double.NaN;
    // Kept here, as a system that draws may not ask the world for them.
    private double overstep;
    private long tick;

    Display(App app, Schema schema, Predictor predictor) {
        app.addSystems(
                Schedules.FIRST,
                Systems.exclusive(
                        "Interpolation.beginFrame",
                        world -> overstep = world.resource(VirtualTime.class).overstepFraction()));
        this.schema = schema;
        this.predictor = predictor;
    }

    public Object of(Entity entity, Object current) {
        StateType type = schema.state(current.getClass());
        Inflow inflow = conversation == null ? null : conversation.inflow();
        if (type == null || conversation == null || inflow == null) {
            return current;
        }

        if (predictor.predicts(entity) || Replica.isLocal(entity)) {
            Object previous = predictor.history.valueAt(tick - 1, entity, type.javaClass());
            Object between =
                    previous == null ? current : type.quantized().shift(current, current, previous, 1 - overstep);
            return predictor.smoothing.apply(entity, type, between, overstep);
        }
        lastShownFrame = conversation.playout.frame() + overstep;
        Trail trail = type.rule().once() ? null : inflow.mirror.keys.get(entity.toBits());
        try {
            Object shown = trail == null ? null : Playout.valueAt(trail, type, lastShownFrame);
            return shown == null ? current : shown;
        } catch (FormatException e) {
            // Samples are decoded when first needed. A bad one ends the connection when it is applied, not the drawing.
            return current;
        }
    }

    void endBeat(long latestTick) {
        tick = latestTick;
    }

    void show(Conversation next) {
        conversation = next;
        lastShownFrame = Double.NaN;
    }

    /** Returns the moment that the player last saw, and so acted on. For a client that draws nothing, it is the latest. */
    double lastShownFrame() {
        double latest = conversation == null ? 0 : conversation.playout.frame() - 1;
        return Math.abs(lastShownFrame - latest) <= Records.BASELINE_FRAMES ? lastShownFrame : latest;
    }
}
