package dev.covey.net;

import dev.covey.ecs.Component;
import java.util.List;
import java.util.Set;

/**
 * Hides an entity and its descendants from some clients. A client always sees the entities that name it as their {@link Owner}.
 *
 * @param clients the ids of some clients
 * @param listedSee whether those are the only ones who see it, or the only ones who do not
 */
@Component
public record Visibility(Set<Integer> clients, boolean listedSee) {
    /** Shows an entity to these clients alone. */
    public static Visibility only(Integer... clients) {
        return new Visibility(Set.copyOf(List.of(clients)), true);
    }

    /** Shows an entity to all but these clients. */
    public static Visibility except(Integer... clients) {
        return new Visibility(Set.copyOf(List.of(clients)), false);
    }

    /** Returns whether a client may see the entity. */
    public boolean admits(int client) {
        return clients.contains(client) == listedSee;
    }
}
