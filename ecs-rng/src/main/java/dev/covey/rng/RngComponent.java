package dev.covey.rng;

import dev.covey.ecs.Component;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Handwritten;
import dev.covey.ecs.spi.TypeHandle;
import org.jspecify.annotations.Nullable;

/**
 * An entity's own {@link WyRand}, so that what it draws depends on neither other entities nor threads. As a system
 * parameter or query data it is the stored generator, and counts as a write. {@code world.get} returns a copy.
 *
 * <p>An entity that gets one as a copy, from a clone, batch, scene or requirement, has a stream of its own, which follows
 * from the copied state and the entity's id.
 *
 * <pre>{@code
 * @GameSystem // Each entity draws from its own generator, so this can run on all cores.
 * static void wander(PositionMut position, RngComponent rng) {
 *     position.y(position.y() + rng.intBetween(-1, 1));
 * }
 * }</pre>
 */
@Component
@Handwritten
public final class RngComponent extends WyRandView<RngComponent> {
    static final TypeHandle<RngComponent> HANDLE =
            handle("dev.covey.rng.RngComponent", RngComponent.class, Trait.COMPONENT, RngComponent::new);

    private RngComponent(@Nullable States<RngComponent> column, long state) {
        super(column, state);
    }

    /** Returns a generator whose seed is drawn from another. */
    public static RngComponent from(Rng source) {
        return new RngComponent(null, WyRand.stateOf(source.nextLong()));
    }

    /** Returns the generator for a number. Neighbouring numbers, such as ids, give unrelated streams. */
    public static RngComponent seeded(long seed) {
        return copyOf(new WorldSeed(seed).derive());
    }

    /** Returns a generator with the same future as another, which it leaves as it is. */
    public static RngComponent copyOf(WyRand generator) {
        return new RngComponent(null, generator.state());
    }
}
