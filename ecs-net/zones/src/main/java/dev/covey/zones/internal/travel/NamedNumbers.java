package dev.covey.zones.internal.travel;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.save.SceneParts;
import dev.covey.net.Owner;
import dev.covey.net.Visibility;
import dev.covey.zones.internal.ledger.Offered.Seat;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The player numbers in a scene's {@link Owner}s and {@link Visibility}s. A player's number differs from zone to zone. */
final class NamedNumbers {
    private NamedNumbers() {}

    /** Returns the numbers, each with whether it owns a member. */
    static SortedMap<Integer, Boolean> in(SceneParts scene) {
        SortedMap<Integer, Boolean> owns = new TreeMap<>();
        for (List<Object> member : scene.members()) {
            for (Object component : member) {
                if (component instanceof Owner owner) {
                    owns.put(owner.client(), true);
                } else if (component instanceof Visibility visibility) {
                    visibility.clients().forEach(number -> owns.putIfAbsent(number, false));
                }
            }
        }
        return owns.subMap(0, Inputs.MAX_PLAYERS);
    }

    /** Returns the scene with other numbers. What a player with no seat owned has no owner. */
    static SceneParts replace(SceneParts scene, Map<Integer, Integer> numbers) {
        List<List<Object>> members = scene.members().stream()
                .map(member -> member.stream()
                        .flatMap(component -> replace(component, numbers))
                        .toList())
                .toList();
        return new SceneParts(members, scene.outsiders(), scene.linkOrders());
    }

    private static Stream<Object> replace(Object component, Map<Integer, Integer> numbers) {
        if (component instanceof Owner owner && numbers.containsKey(owner.client())) {
            int number = numbers.get(owner.client());
            return number == Seat.NOBODY ? Stream.empty() : Stream.of(new Owner(number));
        }
        if (component instanceof Visibility visibility) {
            Set<Integer> clients = new HashSet<>();
            visibility.clients().forEach(number -> clients.add(numbers.getOrDefault(number, number)));
            clients.remove(Seat.NOBODY);
            return Stream.of(new Visibility(clients, visibility.listedSee()));
        }
        return Stream.of(component);
    }
}
