package dev.covey.ecs.internal.message;

import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Components;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A world's channels. */
public final class Channels {
    private final Map<String, Channel> byName = new TreeMap<>();
    private Channel[] sorted = new Channel[0];

    public Channel of(Class<?> message) {
        return of(Bindings.require(message, Trait.MESSAGE));
    }

    public Channel of(TypeBinding<Object> binding) {
        DataType<Object> type = binding.type();
        Channel channel = byName.get(type.name());
        if (channel == null) {
            channel = new Channel(binding);
            byName.put(type.name(), channel);
            sorted = byName.values().toArray(Channel[]::new);
        } else if (channel.binding().type().javaClass() != type.javaClass()) {
            throw Components.duplicateName(type.name(), channel.binding().type(), type);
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

    public void endTick() {
        for (Channel channel : sorted) {
            channel.endTick();
        }
    }

    public void endFrame() {
        for (Channel channel : sorted) {
            channel.presentation().trim();
        }
    }
}
