package dev.covey.rng;

import dev.covey.ecs.Component;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Handwritten;
import dev.covey.ecs.spi.TypeHandle;
import org.jspecify.annotations.Nullable;

/**
 * An entity's own {@link ChaCha8}, for draws that players must not predict. As a system parameter or query data it is the
 * stored generator, and counts as a write. {@code world.get} returns a copy. Saves and replays hold its state.
 *
 * <p>An entity that gets one as a copy, from a clone, batch, scene or requirement, has a stream of its own, which tells
 * nothing about the original's or any other copy's.
 */
@Component
@Handwritten
public final class ChaChaRngComponent extends ChaChaView<ChaChaRngComponent> {
    static final TypeHandle<ChaChaRngComponent> HANDLE = handle(
            "dev.covey.rng.ChaChaRngComponent", ChaChaRngComponent.class, Trait.COMPONENT, ChaChaRngComponent::new);

    private ChaChaRngComponent(@Nullable States<ChaChaRngComponent> column, ChaCha8 generator) {
        super(column, generator);
    }

    /** Returns a generator whose seed is drawn from another secure one. */
    public static ChaChaRngComponent from(SecureRng source) {
        return new ChaChaRngComponent(null, ChaCha8.seededFrom(source));
    }

    /** Returns a generator with the stream of {@code new ChaCha8(seed)}. */
    public static ChaChaRngComponent seeded(byte[] seed) {
        return new ChaChaRngComponent(null, new ChaCha8(seed));
    }
}
