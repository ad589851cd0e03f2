package dev.covey.ecs.internal.message;

import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's channels, by the stable names of their types. It also knows how long presentation has had no turn, which
 * decides when its backlog is cut.
 */
public final class Channels {
    // An app that runs this many steps by itself with no frame may never run one, so presentation's backlog is limited
    // from then on.
    private static final int STEPS_BETWEEN_FRAMES = 64;

    private final Map<String, Channel> byName = new TreeMap<>();
    private final Effects effects = new Effects();
    private Channel[] sorted = new Channel[0];
    private long stepsSinceFrame;

    public Effects effects() {
        return effects;
    }

    public Channel of(Class<?> message) {
        return of(TypeHandles.require(message, Trait.MESSAGE));
    }

    public Channel of(TypeHandle<Object> handle) {
        DataType<Object> type = handle.type();
        Channel channel = byName.get(type.name());
        if (channel == null) {
            channel = new Channel(handle, effects);
            byName.put(type.name(), channel);
            sorted = byName.values().toArray(Channel[]::new);
        } else if (channel.handle() != handle) {
            TypeHandles.requireSame(type.name(), channel.handle(), handle);
        }
        return channel;
    }

    public @Nullable Channel named(String name) {
        return byName.get(name);
    }

    /** Returns the channels, sorted by name. */
    public Channel[] all() {
        return sorted;
    }

    /** Says that this many ticks are about to run inside a frame, so that presentation has its turn right after them. */
    public void expectFrameAfter(int ticks) {
        stepsSinceFrame = -ticks;
    }

    public void beginStep(boolean isStartup) {
        for (Channel channel : sorted) {
            channel.beginStep(isStartup);
        }
    }

    public void abandonStep() {
        effects.abandonStep();
        for (Channel channel : sorted) {
            channel.abandonStep();
        }
    }

    public void endStep(boolean paused) {
        stepsSinceFrame++;
        for (Channel channel : sorted) {
            channel.endStep(paused, stepsSinceFrame > STEPS_BETWEEN_FRAMES);
        }
    }

    /** Returns what drops the messages that now wait for presentation and name an entity, for when ids have changed their meaning. */
    public Runnable prepareToForgetEntities() {
        effects.settle();
        List<Runnable> drops =
                Stream.of(sorted).map(Channel::prepareToForgetEntities).toList();
        return () -> drops.forEach(Runnable::run);
    }

    public void compact() {
        for (Channel channel : sorted) {
            channel.simulation().compact();
            channel.presentation().compact();
        }
    }

    public void endFrame() {
        for (Channel channel : sorted) {
            channel.presentation().trim();
        }
    }
}
