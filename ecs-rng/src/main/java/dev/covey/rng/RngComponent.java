package dev.covey.rng;

import dev.covey.ecs.Component;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Handwritten;
import dev.covey.ecs.spi.TypeBinding;
import org.jspecify.annotations.Nullable;

/**
 * An entity's own {@link WyRand}, so that what it draws depends on neither other entities nor threads. As a system
 * parameter or query data it is the stored generator, and counts as a write. {@code world.get} returns a copy.
 */
@Component
@Handwritten
public final class RngComponent extends WyRandView<RngComponent> {
    static final TypeBinding<RngComponent> BINDING = binding(RngComponent.class, Trait.COMPONENT, RngComponent::new);

    private RngComponent(@Nullable States<RngComponent> column, long state) {
        super(column, state);
    }

    /** Returns a generator whose seed is drawn from another. */
    public static RngComponent from(Rng source) {
        return seeded(source.nextLong());
    }

    /** Returns a generator with the stream of {@code new WyRand(seed)}. */
    public static RngComponent seeded(long seed) {
        return new RngComponent(null, WyRand.stateOf(seed));
    }
}
