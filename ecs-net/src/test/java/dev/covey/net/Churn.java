package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Bag;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Follows;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Inside;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Score;
import dev.covey.net.Things.Skin;
import dev.covey.net.Things.Slow;
import dev.covey.net.Things.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One seeded run: a drawn mix of faults, a world in upheaval, and mirrors that are checked on every tick. */
final class Churn {
    private static final int TICKS = 120;
    private static final int MAX_ENTITIES = 24;
    private static final float SIGHT = 60;
    private static final List<Class<?>> REPLICATED = List.of(
            Spot.class,
            Health.class,
            Flag.class,
            Label.class,
            Bag.class,
            Follows.class,
            Hand.class,
            Slow.class,
            Skin.class,
            Disabled.class,
            Owner.class,
            Predicted.class,
            ChildOf.class);
    private static final List<Class<?>> RULES = List.of(
            Visibility.class,
            InRoom.class,
            RoomMember.class,
            TeamOnly.class,
            TeamMember.class,
            KeepWhenHidden.class,
            Inside.class,
            ChildOf.class);

    private final SplittableRandom random;
    private final Rig rig;
    private final World world;
    private final SightModel model;

    // Every value that each entity has had, exactly and after quantising.
    private final Set<List<Object>> history = new HashSet<>();
    private final Map<List<Object>, Integer> newestRevisions = new HashMap<>();
    private final Map<Player, Supplier<List<News>>> news = new HashMap<>();
    private int serial;
    private int newsSent;

    private Churn(long seed) {
        random = new SplittableRandom(seed);
        boolean nearSighted = random.nextBoolean();
        boolean sharedByTeams = random.nextBoolean();
        rig = new Rig(seed, plugin -> {
            plugin.replicate(ChildOf.class).bytesPerTick(random.nextInt(3) == 0 ? 150 + random.nextInt(400) : 65_536);
            if (nearSighted) {
                Interest near = Interest.radius(Spot.class, SIGHT).margin(0).around(Flag.class);
                plugin.interest(sharedByTeams ? near.sharedByTeams() : near);
            }
        });
        world = rig.world;
        model = new SightModel(world, nearSighted ? SIGHT : 0, sharedByTeams);
        rig.server.reusePolicy(random.nextInt(4) == 0 ? ReusePolicy.FIFO : ReusePolicy.LIFO);
        rig.network.quality(LinkQuality.perfect()
                .loss(random.nextDouble(0.3))
                .bursts(random.nextInt(4) == 0 ? 0.02 : 0, 5)
                .duplicates(random.nextDouble(0.2))
                .reordering(random.nextDouble(0.3))
                .latencyTicks(random.nextInt(random.nextInt(8) == 0 ? 25 : 6))
                .jitterTicks(random.nextInt(6)));
    }

    static void run(long seed) {
        Churn churn = new Churn(seed);
        try (Rig rig = churn.rig) {
            churn.play();
            assertThat(rig.players)
                    .allMatch(player -> player.plugin().stats().divergences() == 0, "never needed healing");
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("seed=" + seed + ": " + e.getMessage(), e);
        }
    }

    private void play() {
        Player first = join();
        rig.until(() -> first.plugin().id().isPresent());
        for (int tick = 0; tick < TICKS; tick++) {
            for (int changes = random.nextInt(9); changes > 0; changes--) {
                change();
            }
            if (tick == TICKS / 3) {
                // A crowd makes the server encode records once for all.
                IntStream.range(0, random.nextInt(16) == 0 ? 24 : 1).forEach(i -> join());
            }
            tick();
        }
        for (int waited = 0; !isExact(); waited++) {
            assertThat(waited).as("ticks until the mirrors are exact").isLessThan(2000);
            tick();
        }
        for (int i = 0; i < 20; i++) {
            tick();
        }
        assertThat(news.get(first).get())
                .extracting(News::number)
                .containsExactlyElementsOf(IntStream.range(0, newsSent).boxed().toList());
    }

    private Player join() {
        Player player = rig.add(plugin -> plugin.replicate(ChildOf.class));
        news.put(player, Rig.heard(player.app(), News.class));
        return player;
    }

    private void change() {
        List<Entity> entities = world.entities();
        if (entities.size() < 2 || random.nextInt(MAX_ENTITIES) >= entities.size() + 4) {
            world.spawn(
                    new Health(++serial),
                    new Spot(random.nextFloat(100), random.nextFloat(100)),
                    new Label("", serial));
            return;
        }
        Entity entity = entities.get(random.nextInt(entities.size()));
        Entity other = entities.get(random.nextInt(entities.size()));
        switch (random.nextInt(36)) {
            case 0, 1 -> world.despawn(entity);
            case 2 -> world.remove(entity, REPLICATED.get(random.nextInt(REPLICATED.size())));
            case 3 -> world.insert(entity, new Health(random.nextInt(3)));
            case 4 ->
                world.insert(
                        entity, new Label("n".repeat(random.nextInt(random.nextInt(10) == 0 ? 2000 : 9)), ++serial));
            case 5 -> world.insert(entity, new Bag(List.of(random.nextInt(2))), new Flag());
            case 6 -> world.insert(entity, new Follows(other), new Slow(++serial));
            case 7 -> world.insert(entity, new Hand("c" + ++serial, serial));
            case 8 -> world.insert(entity, new Owner(random.nextInt(3)));
            case 9 -> world.insert(entity, new Predicted());
            case 10 ->
                world.insert(entity, random.nextBoolean() ? Visibility.only(random.nextInt(2)) : Visibility.except());
            case 11, 30, 31 ->
                link(entity, entities.get(random.nextInt(1 + random.nextInt(entities.size()))), ChildOf::new);
            case 32 -> link(entity, other, Inside::new);
            case 33, 18 -> {
                if (world.has(entity, ChildOf.class)) {
                    world.reorder(entity, ChildOf.class, random.nextInt(3));
                }
            }
            case 19 -> world.insert(entity, InRoom.of("room" + random.nextInt(2), "room" + random.nextInt(3)));
            case 20 -> world.insert(entity, new Owner(random.nextInt(3)), RoomMember.of("room" + random.nextInt(3)));
            case 21 -> world.insert(entity, new TeamOnly("team" + random.nextInt(2)));
            case 22 -> world.insert(entity, new TeamMember("team" + random.nextInt(2)), new Flag());
            case 23 -> world.insert(entity, new KeepWhenHidden());
            case 24 -> world.insert(entity, new Disabled());
            case 25, 26 -> world.remove(entity, RULES.get(random.nextInt(RULES.size())));
            case 27, 28 -> {
                world.remove(entity, Skin.class);
                world.insert(entity, new Skin(++serial, "skin" + serial));
            }
            case 29 -> world.insert(entity, new Owner(random.nextInt(3)), new Flag());
            case 12 -> world.insertResource(new Score(++serial, random.nextInt(2)));
            case 13 -> world.send(new News(newsSent++, entity));
            case 14, 15, 16, 17 -> entities.stream().limit(4).forEach(this::rummage);
            default ->
                entities.forEach(each -> world.find(each, Spot.class)
                        .ifPresent(spot ->
                                world.insert(each, new Spot(spot.x() + random.nextFloat(-3, 3), spot.y() + 0.1f))));
        }
    }

    private void rummage(Entity entity) {
        List<Integer> items =
                new ArrayList<>(world.find(entity, Bag.class).map(Bag::items).orElse(List.of()));
        for (int added = items.size() < 10 ? random.nextInt(400) : random.nextInt(3); added > 0; added--) {
            items.add(random.nextInt(items.size() + 1), random.nextInt(1000));
        }
        if (!items.isEmpty()) {
            items.remove(random.nextInt(items.size()));
        }
        world.insert(entity, new Bag(items));
    }

    private void link(Entity source, Entity target, Function<Entity, Object> relationship) {
        Object link = relationship.apply(target);
        if (!source.equals(target)
                && !world.relations(link.getClass()).ancestors(target).contains(source)) {
            world.insert(source, link);
        }
    }

    private void tick() {
        for (Entity entity : world.entities()) {
            for (Object value : world.componentsOf(entity)) {
                if (history.add(List.of(entity, value)) && value instanceof Spot) {
                    history.add(List.of(entity, ServerPlugin.quantized(value)));
                }
                if (value instanceof Hand && world.has(entity, Owner.class)) {
                    history.add(List.of(
                            entity, value, world.get(entity, Owner.class).client()));
                }
            }
        }
        rig.tick();
        rig.players.forEach(this::checkHoldsOnlyTruth);
        rig.serverPlugin.clients().stream().limit(3).forEach(client -> checkView(client.id()));
    }

    private void checkView(int client) {
        for (Entity entity : world.entities()) {
            boolean expected = model.isVisible(entity, client)
                    && sent(entity, client).anyMatch(value -> !(value instanceof Disabled));
            if (rig.serverPlugin.isVisible(entity, client) != expected) {
                throw new AssertionError("whether client " + client + " sees " + entity + " should be " + expected);
            }
        }
    }

    private void checkHoldsOnlyTruth(Player player) {
        for (Entity entity : player.world().entities()) {
            for (Object value : player.world().componentsOf(entity)) {
                if (!(value instanceof OutOfView)
                        && !history.contains(
                                value instanceof Hand ? List.of(entity, value, player.id()) : List.of(entity, value))) {
                    throw new AssertionError(entity + " never had " + value + " for client " + player.id());
                }
                // What a client predicts comes from the latest revision that it has in full, so that may lag.
                if (value instanceof Label label && !player.world().has(entity, Predicted.class)) {
                    int newest = newestRevisions.merge(List.of(player, entity), label.revision(), Math::max);
                    assertThat(label.revision())
                            .as("the revision of %s", entity)
                            .isEqualTo(newest);
                }
            }
        }
    }

    private boolean isExact() {
        return news.get(rig.players.get(0)).get().size() == newsSent
                && rig.players.stream().allMatch(player -> player.plugin().id().isPresent() && isExact(player));
    }

    private boolean isExact(Player player) {
        Map<Entity, List<Object>> expected = new HashMap<>();
        world.entities().stream()
                .filter(entity -> model.isVisible(entity, player.id()))
                .forEach(entity -> expected.put(entity, shown(entity, player.id())));
        expected.values().removeIf(List::isEmpty);
        Map<Entity, List<Object>> held = new HashMap<>();
        for (Entity entity : player.world().entities()) {
            if (!player.world().has(entity, OutOfView.class) || !world.has(entity, KeepWhenHidden.class)) {
                held.put(entity, new ArrayList<>(player.world().componentsOf(entity)));
            }
        }
        Stream.concat(expected.values().stream(), held.values().stream())
                .forEach(values -> values.removeIf(
                        value -> value instanceof ChildOf child && !expected.containsKey(child.parent())));
        return held.equals(expected)
                && expected.keySet().stream()
                        .allMatch(parent -> childrenAmong(world, parent, expected.keySet())
                                .equals(childrenAmong(player.world(), parent, expected.keySet())))
                && player.world().findResource(Score.class).equals(world.findResource(Score.class));
    }

    private static List<Entity> childrenAmong(World world, Entity parent, Set<Entity> visible) {
        return world.children(parent).stream().filter(visible::contains).toList();
    }

    private List<Object> shown(Entity entity, int client) {
        boolean exact = model.owns(client, entity) && world.has(entity, Predicted.class);
        List<Object> values = sent(entity, client)
                .map(value -> exact ? value : ServerPlugin.quantized(value))
                .collect(Collectors.toCollection(ArrayList::new));
        return values.equals(List.of(new Disabled())) ? List.of() : values;
    }

    private Stream<Object> sent(Entity entity, int client) {
        return world.componentsOf(entity).stream()
                .filter(value -> REPLICATED.contains(value.getClass()))
                .filter(value -> !(value instanceof Hand || value instanceof Predicted) || model.owns(client, entity));
    }
}
