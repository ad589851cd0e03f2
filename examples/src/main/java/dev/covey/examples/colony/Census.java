package dev.covey.examples.colony;

import dev.covey.ecs.World;
import java.util.EnumMap;

/** The colony in figures. */
public record Census(int day, Hour hour, int settlers, int friendships, int food, int wood) {
    public static Census of(World world) {
        Store store = world.entities().stream()
                .flatMap(entity -> world.find(entity, Store.class).stream())
                .findFirst()
                .orElseGet(() -> new Store(new EnumMap<>(Good.class)));
        return new Census(
                world.resource(Clock.class).day(),
                world.state(Hour.class).get(),
                world.index(Resident.class, "name").sorted().size(),
                world.links(Friendship.class).count(),
                store.amountOf(Good.FOOD),
                store.amountOf(Good.WOOD));
    }

    @Override
    public String toString() {
        return "day=" + day + " settlers=" + settlers + " friendships=" + friendships + " food=" + food + " wood="
                + wood;
    }
}
