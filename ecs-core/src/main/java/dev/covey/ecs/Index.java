package dev.covey.ecs;

import dev.covey.ecs.error.InvalidDataException;
import java.util.List;

/**
 * Finds entities by the value of an {@link Indexed} field. Take it as a system's parameter, or from {@link World#index}. It
 * sees every write so far, and the same entities that a query would.
 *
 * <pre>{@code
 * @Component
 * record Citizen(
 *         @Indexed(unique = true) String name,
 *         @Indexed Entity home,
 *         @Indexed int age) {}
 *
 * @Component
 * record House(int residents) {}
 *
 * @GameSystem
 * static void census(Entity self, TownTest_HouseMut house, Index<Citizen, Entity> byHome) {
 *     house.residents(byHome.all(self).size());
 * }
 * }</pre>
 *
 * <p>Entities with the same value come in the order of their ids. A list is unmodifiable, and later writes do not alter it.
 * Numbers are compared as numbers, so {@code -0.0} is {@code 0.0}. All NaNs are one value, which sorts last.
 *
 * @param <C> the component
 * @param <K> the field's type, boxed
 */
@SuppressWarnings("UnusedTypeParameter") // It tells the processor which component is meant.
public interface Index<C, K> {
    /** Returns the entities that have a value. */
    List<Entity> all(K value);

    /** Does the same for a field that is a number, with no boxing. */
    List<Entity> all(long value);

    /** Does the same for a {@code float} or {@code double} field, with no boxing. */
    List<Entity> all(double value);

    /**
     * Returns the entity that has a {@linkplain Indexed#unique unique} value, or {@link Entity#NONE}.
     *
     * @throws InvalidDataException if several have it. A network client gets the first instead, as the two halves of a swap
     *     may reach it apart.
     */
    Entity one(K value);

    /** Does the same for a field that is a number, with no boxing. */
    Entity one(long value);

    /** Returns the entities whose value is from {@code min} to {@code max}, both included, in the order of {@link #sorted}. */
    List<Entity> between(K min, K max);

    /** Does the same for a field that is a number, with no boxing. */
    List<Entity> between(long min, long max);

    /** Does the same for a {@code float} or {@code double} field, with no boxing. No value is in a range that ends at NaN. */
    List<Entity> between(double min, double max);

    /** Returns all of its entities, by ascending value and then by id. */
    List<Entity> sorted();
}
