package dev.covey.examples.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.examples.dungeon.Item.Kind;
import dev.covey.examples.dungeon.Order.Act;
import dev.covey.rng.RngComponent;
import dev.covey.rng.WyRand;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DungeonTest {
    private final App app = Dungeon.create(42).startup();
    private final World world = app.world();
    private final Entity hero = Adventurer.of(world).entity();

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void isDeterministic() {
        assertThatCode(() -> DeterminismCheck.of(Dungeon::create)
                        .seeds(42)
                        .ticks(200)
                        .player(game -> game.input(Autopilot.next(game.world())))
                        .verify())
                .doesNotThrowAnyException();
    }

    @Property(tries = 300)
    void everyFloorHasRoomForAllAndCanBeWalkedThrough(@ForAll long seed) {
        Level level = Level.solidRock();
        List<Room> rooms = Room.digAll(level, new WyRand(seed));
        level.survey(rooms.get(0).middle());
        assertThat(rooms).hasSizeGreaterThan(3).allMatch(room -> level.isOpen(room.middle()));
        assertThat(Level.PLACES.stream().filter(level::isOpen))
                .allMatch(place -> level.steps(place) < Level.UNREACHABLE);
    }

    @Test
    void aFloorDependsOnTheSeedAndNotOnTheWayThere() {
        while (world.state(Floor.class).get() == Floor.CELLARS) {
            give(Autopilot.next(world));
        }
        assertThat(layoutOfTheWarrens(42)).isEqualTo(layout(world)).isNotEqualTo(layoutOfTheWarrens(43));
    }

    @Test
    void leavingAFloorKeepsOnlyTheHeroAndThePack() {
        List<Entity> before = world.entities();
        world.nextState(Floor.class).set(Floor.WARRENS);
        app.tick();
        assertThat(before.stream().filter(world::isAlive))
                .containsExactlyInAnyOrder(hero, packOf(hero).get(0));
    }

    @Test
    void monstersWaitForTheHeroAndNeitherAWallNorAnEmptySlotCostsATurn() {
        clearFloor();
        spawn(Species.SKELETON, 1);
        new Level(world.resource(TileGrid.class)).dig(at(-1), Level.Terrain.ROCK);
        Stream.of(new Order(Act.NONE), new Order(Act.WEST), new Order(Act.USE, 5), new Order(Act.DROP, -1))
                .forEach(this::give);
        assertThat(world.resource(Journal.class).turn()).isZero();
        assertThat(world.get(hero, Health.class).points()).isEqualTo(30);

        give(new Order(Act.WAIT));
        assertThat(world.get(hero, Health.class).points()).isBetween(24, 27);
    }

    @Test
    void aSlainMonsterDropsItsLootWhichCountsWhileItIsCarried() {
        clearFloor();
        Entity rat = spawn(Species.RAT, 1);
        world.insert(rat, new Health(1, 4));
        Entity sword = world.spawn(new Item(Kind.SWORD, 3), new CarriedBy(rat));
        give(new Order(Act.EAST));
        assertThat(world.isAlive(rat)).isFalse();

        give(new Order(Act.EAST));
        assertThat(packOf(hero)).endsWith(sword);
        assertThat(world.get(hero, Hero.class).attack()).isEqualTo(5);

        give(new Order(Act.DROP, 1));
        assertThat(world.get(sword, Place.class)).isEqualTo(at(0));
        assertThat(world.get(hero, Hero.class).attack()).isEqualTo(2);
    }

    @Test
    void aFullPackLeavesAnItemLying() {
        clearFloor();
        world.spawnBatch(Hero.PACK_SLOTS - 2, new Item(Kind.MAP, 0), new CarriedBy(hero));
        List<Entity> lying = world.spawnBatch(2, new Item(Kind.POTION, 1), at(1));
        give(new Order(Act.EAST));
        assertThat(packOf(hero)).hasSize(Hero.PACK_SLOTS).containsAnyElementsOf(lying);
        assertThat(world.resource(Journal.class).lines()).endsWith("Your pack has no room for the potion.");
    }

    @Test
    void potionsHealScrollsBurnWhatIsInSightAndMapsReveal() {
        clearFloor();
        Entity near = spawn(Species.OGRE, 2);
        Entity hidden = spawn(Species.OGRE, Level.SIGHT + 3);
        world.insert(hero, new Health(10, 30));
        give(new Order(Act.USE, 0));
        assertThat(world.get(hero, Health.class).points()).isEqualTo(25);

        world.spawn(new Item(Kind.FIRE_SCROLL, 9), new CarriedBy(hero));
        world.spawn(new Item(Kind.MAP, 0), new CarriedBy(hero));
        give(new Order(Act.USE, 0));
        assertThat(Stream.of(near, hidden)
                        .map(ogre -> world.get(ogre, Health.class).points()))
                .containsExactly(19, 28);

        give(new Order(Act.USE, 0));
        Level level = new Level(world.resource(TileGrid.class));
        assertThat(Level.PLACES.stream().filter(level::isOpen).map(level::sight))
                .doesNotContain(Level.Sight.UNKNOWN);
        assertThat(packOf(hero)).isEmpty();
    }

    @Test
    void aHurtGoblinRunsAwayAndTheDragonStrikesFromAfar() {
        clearFloor();
        Entity goblin = spawn(Species.GOBLIN, 1);
        world.insert(goblin, new Health(2, 10));
        Entity dragon = spawn(Species.DRAGON, -2);
        give(new Order(Act.WAIT));
        assertThat(new Level(world.resource(TileGrid.class)).steps(world.get(goblin, Place.class)))
                .isEqualTo(2);
        assertThat(world.get(dragon, Place.class)).isEqualTo(at(-2));
        assertThat(world.resource(Journal.class).lines()).last().asString().startsWith("The dragon hurts you");
    }

    @Test
    void theDeadTakeNoMoreTurns() {
        clearFloor();
        spawn(Species.SKELETON, 1);
        world.insert(hero, new Health(1, 30));
        give(new Order(Act.WAIT));
        give(new Order(Act.WAIT));
        assertThat(world.state(Fate.class).get()).isEqualTo(Fate.DIED);
        assertThat(world.resource(Journal.class).turn()).isOne();
    }

    private void give(Order order) {
        app.input(order);
        app.tick();
    }

    private void clearFloor() {
        world.despawnAll(world.query(Foe.class));
    }

    private Place at(int right) {
        return world.get(hero, Place.class).plus(right, 0);
    }

    private Entity spawn(Species species, int right) {
        return world.spawn(
                new Monster(species, true),
                new Health(species.health, species.health),
                at(right),
                RngComponent.seeded(1));
    }

    private List<Entity> packOf(Entity carrier) {
        return world.relations(CarriedBy.class).sources(carrier);
    }

    private static List<Object> layoutOfTheWarrens(long seed) {
        try (App straightDown = Dungeon.create(seed).startup()) {
            straightDown.world().nextState(Floor.class).set(Floor.WARRENS);
            straightDown.tick();
            return layout(straightDown.world());
        }
    }

    private static List<Object> layout(World of) {
        Level level = new Level(of.resource(TileGrid.class));
        return List.of(
                Level.PLACES.stream().map(level::terrain).toList(),
                of.query(Foe.class).stream().collect(Collectors.toMap(Foe::place, Foe::monster)));
    }
}
