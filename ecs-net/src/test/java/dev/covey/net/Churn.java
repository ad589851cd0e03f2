package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Bag;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Follows;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Score;
import dev.covey.net.Things.Slow;
import dev.covey.net.Things.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
            Owner.class,
            Predicted.class,
            ChildOf.class);

    private final SplittableRandom random;
    private final Rig rig;
    private final World world;
    private final boolean nearSighted;

    // Every value that each entity has had, exactly and after quantising.
    private final Set<List<Object>> history = new HashSet<>();
    private final Map<List<Object>, Integer> newestRevisions = new HashMap<>();
    private final Map<Player, Supplier<List<News>>> news = new HashMap<>();
    private int serial;
    private int newsSent;

    private Churn(long seed) {
        random = new SplittableRandom(seed);
        nearSighted = random.nextBoolean();
        rig = new Rig(seed, plugin -> {
            plugin.replicate(ChildOf.class).bytesPerTick(random.nextInt(3) == 0 ? 150 + random.nextInt(400) : 65_536);
            if (nearSighted) {
                plugin.interest(Interest.radius(Spot.class, SIGHT).margin(0));
            }
        });
        world = rig.world;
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
            for (int changes = random.nextInt(5); changes > 0; changes--) {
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
        switch (random.nextInt(16)) {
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
            case 11 -> {
                if (!entity.equals(other)
                        && !world.relations(ChildOf.class).ancestors(other).contains(entity)) {
                    world.insert(entity, new ChildOf(other));
                }
            }
            case 12 -> world.insertResource(new Score(++serial, random.nextInt(2)));
            case 13 -> world.send(new News(newsSent++, entity));
            default ->
                entities.forEach(each -> world.find(each, Spot.class)
                        .ifPresent(spot ->
                                world.insert(each, new Spot(spot.x() + random.nextFloat(-3, 3), spot.y() + 0.1f))));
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
    }

    private void checkHoldsOnlyTruth(Player player) {
        for (Entity entity : player.world().entities()) {
            for (Object value : player.world().componentsOf(entity)) {
                if (!history.contains(
                        value instanceof Hand ? List.of(entity, value, player.id()) : List.of(entity, value))) {
                    throw new AssertionError(entity + " never had " + value + " for client " + player.id());
                }
                // What a client predicts comes from the latest frame that it has in full, so that may lag.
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
                .filter(entity -> isVisible(entity, player.id()))
                .forEach(entity -> expected.put(entity, shown(entity, player.id())));
        expected.values().removeIf(List::isEmpty);
        expected.values()
                .forEach(values -> values.removeIf(
                        value -> value instanceof ChildOf child && !expected.containsKey(child.parent())));
        Map<Entity, List<Object>> held = player.world().entities().stream()
                .collect(Collectors.toMap(entity -> entity, player.world()::componentsOf));
        return held.equals(expected)
                && player.world().findResource(Score.class).equals(world.findResource(Score.class));
    }

    private boolean isVisible(Entity entity, int client) {
        if (owns(client, entity)) {
            return true;
        }
        boolean near = !nearSighted
                || !world.has(entity, Spot.class)
                || world.entities().stream().anyMatch(eye -> owns(client, eye) && sees(eye, entity));
        return near
                && world.find(entity, Visibility.class)
                        .map(rule -> rule.admits(client))
                        .orElse(true);
    }

    private boolean sees(Entity eye, Entity entity) {
        Spot to = world.get(entity, Spot.class);
        return world.find(eye, Spot.class)
                .filter(from -> (to.x() - from.x()) * (to.x() - from.x()) + (to.y() - from.y()) * (to.y() - from.y())
                        <= SIGHT * SIGHT)
                .isPresent();
    }

    private List<Object> shown(Entity entity, int client) {
        boolean owned = owns(client, entity);
        return world.componentsOf(entity).stream()
                .filter(value -> REPLICATED.contains(value.getClass())
                        && (owned || !(value instanceof Hand || value instanceof Predicted)))
                .map(value -> owned && world.has(entity, Predicted.class) ? value : ServerPlugin.quantized(value))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private boolean owns(int client, Entity entity) {
        return world.find(entity, Owner.class).equals(Optional.of(new Owner(client)));
    }
}
