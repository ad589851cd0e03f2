package dev.covey.examples.colony;

import dev.covey.definitions.Definitions;
import dev.covey.definitions.PrefabName;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Index;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.Links;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Requires;
import dev.covey.ecs.Res;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Vec2;
import dev.covey.rng.GlobalRng;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Wood becomes huts, spare food draws newcomers, and hunger drives the loneliest away. */
final class Growth {
    private static final int SPARE_MEALS = 2;

    private Growth() {}

    @GameSystem
    static void build(
            StoreMut store,
            Index<Plot, Integer> byCost,
            Query<Site> sites,
            Res<Definitions> definitions,
            Commands commands,
            MessageWriter<News> news) {
        List<Entity> affordable = byCost.between(0, store.get().amountOf(Good.WOOD));
        if (!affordable.isEmpty()) {
            Entity cheapest = affordable.get(0);
            Site site = sites.get(cheapest);
            store.set(store.get().plus(Good.WOOD, -site.plot().wood()));
            definitions
                    .get()
                    .prefab(site.plot().builds())
                    .spawn(commands, site.place().toTransform());
            commands.despawn(cheapest);
            news.send(new News("A " + site.plot().builds() + " is built."));
        }
    }

    @GameSystem
    static void welcome(
            Hearth hearth,
            Store store,
            Index<Resident, String> byName,
            Index<Resident, Entity> byHome,
            Query<House> houses,
            GlobalRng dice,
            Res<Definitions> definitions,
            Commands commands,
            MessageWriter<News> news) {
        if (store.amountOf(Good.FOOD) < (byName.sorted().size() + SPARE_MEALS) * hearth.meal()) {
            return;
        }
        Optional<String> prefab = dice.sample(hearth.newcomers());
        Optional<String> name = dice.sample(hearth.names().stream()
                .filter(each -> byName.all(each).isEmpty())
                .toList());
        Optional<Entity> home = houses.stream()
                .filter(house -> byHome.all(house.entity()).size() < house.hut().beds())
                .map(House::entity)
                .findFirst();
        if (prefab.isPresent() && name.isPresent() && home.isPresent()) {
            definitions.get().prefab(prefab.get()).spawn(commands, new Resident(name.get(), home.get()));
            news.send(new News(name.get() + " the " + prefab.get() + " arrives."));
        }
    }

    @GameSystem
    static void dine(
            Hearth hearth,
            StoreMut store,
            Query<Friends.Guest> guests,
            Links<Friendship> friendships,
            Commands commands,
            MessageWriter<News> news) {
        int food = store.get().amountOf(Good.FOOD);
        int needed = guests.count() * hearth.meal();
        store.set(store.get().plus(Good.FOOD, -Math.min(food, needed)));
        if (food < needed) {
            Entity loneliest = guests.entities().stream()
                    .min(Comparator.comparingInt(
                            guest -> friendships.targets(guest).size()))
                    .orElseThrow();
            news.send(new News(guests.get(loneliest).resident().name() + " leaves hungry."));
            commands.despawn(loneliest);
        }
    }

    /** A place to sleep. Its door is relative to it. */
    @Component
    @Requires(Transform2.class)
    record Hut(int beds, Vec2 door) {}

    /** Ground on which a prefab is built, once there is wood enough. */
    @Component
    @Requires(Transform2.class)
    record Plot(@PrefabName String builds, @Indexed int wood) {}

    @QueryData
    interface Site {
        Plot plot();

        GlobalTransform2 place();
    }
}
