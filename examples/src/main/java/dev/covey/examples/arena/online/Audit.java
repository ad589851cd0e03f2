package dev.covey.examples.arena.online;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.net.Owner;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import dev.covey.rng.RngComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares clients' worlds with their server's, once that has stopped moving.
 *
 * @param compared how many components and resources should be on a client, or are
 * @param mismatches a line for each that is missing, extra or different
 */
public record Audit(int compared, List<String> mismatches) {
    public static Audit of(Host host, List<Guest> guests) {
        int compared = 0;
        List<String> mismatches = new ArrayList<>();
        for (Guest guest : guests) {
            int id = guest.client().id().orElse(-1);
            Map<String, Object> due = due(host, id);
            Map<String, Object> held = contents(guest.app().world(), entity -> true, (entity, value) -> value);
            Set<String> keys = new TreeSet<>(due.keySet());
            keys.addAll(held.keySet());
            compared += keys.size();
            keys.stream()
                    .filter(key -> !Objects.equals(due.get(key), held.get(key)))
                    .forEach(key -> mismatches.add(
                            "Client " + id + " has " + held.get(key) + " for " + key + ", and not " + due.get(key)));
        }
        return new Audit(compared, mismatches);
    }

    private static Map<String, Object> due(Host host, int client) {
        World world = host.app().world();
        return contents(world, entity -> host.server().isVisible(entity, client), (entity, value) -> {
            if (world.find(entity, Owner.class).equals(Optional.of(new Owner(client)))) {
                return value; // All that a player owns here is predicted, and so is sent exactly.
            }
            Replicated rule = value.getClass().getAnnotation(Replicated.class);
            return rule == null || rule.ownerOnly() ? null : ServerPlugin.quantized(value);
        });
    }

    private static Map<String, Object> contents(
            World world, Predicate<Entity> included, BiFunction<Entity, Object, @Nullable Object> asSent) {
        Map<String, Object> contents = new HashMap<>();
        for (Class<?> resource : List.of(Pitch.class, Scoreboard.class)) {
            world.findResource(resource).ifPresent(value -> contents.put(resource.getSimpleName(), value));
        }
        for (Entity entity : world.entities().stream().filter(included).toList()) {
            for (Object value : world.componentsOf(entity)) {
                boolean travels =
                        value instanceof RngComponent || value.getClass().isAnnotationPresent(Replicated.class);
                Object sent = travels ? asSent.apply(entity, value) : null;
                if (sent != null) {
                    contents.put(value.getClass().getSimpleName() + " of " + entity, sent);
                }
            }
        }
        return contents;
    }
}
