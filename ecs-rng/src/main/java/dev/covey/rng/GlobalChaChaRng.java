package dev.covey.rng;

import dev.covey.ecs.Resource;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Handwritten;
import dev.covey.ecs.spi.TypeHandle;
import org.jspecify.annotations.Nullable;

/**
 * The world's {@link ChaCha8}. As a system parameter it counts as a write, so such a system runs on one thread.
 * {@code world.resource} returns a copy: insert it again to keep what was drawn. Saves and replays hold its state.
 */
@Resource
@Handwritten
public final class GlobalChaChaRng extends ChaChaView<GlobalChaChaRng> {
    static final TypeHandle<GlobalChaChaRng> HANDLE =
            handle("dev.covey.rng.GlobalChaChaRng", GlobalChaChaRng.class, Trait.RESOURCE, GlobalChaChaRng::new);

    private GlobalChaChaRng(@Nullable States<GlobalChaChaRng> column, ChaCha8 generator) {
        super(column, generator);
    }

    /** Returns a generator with the stream of {@code new ChaCha8(seed)}. */
    public static GlobalChaChaRng seeded(byte[] seed) {
        return new GlobalChaChaRng(null, new ChaCha8(seed));
    }
}
