package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.replay.SnapshotRing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What presentation's {@code @Added} sees of ticks that are run again. */
class RollbackAdditionsTest {
    private static final Bolt RED = new Bolt(1, 10);
    private static final Bolt BLUE = new Bolt(2, 10);

    private final Map<Long, Consumer<World>> script = new HashMap<>();
    private final List<Bolt> seen = new ArrayList<>();
    private final List<Sprite> discarded = new ArrayList<>();
    private final Map<Entity, Bolt> byId = new HashMap<>();
    private final App app = new App()
            .onDiscard(Sprite.class, discarded::add)
            .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("act", this::act))
            .addSystems(Schedules.UPDATE, RollbackAdditionsTestSystems.dress(this));
    private final World world = app.world();
    private SnapshotRing ring;

    @Component
    record Bolt(int team, float x) {}

    @Component
    @Transient
    static final class Sprite {
        final Bolt of;

        Sprite(Bolt of) {
            this.of = of;
        }
    }

    @GameSystem
    @Added(Bolt.class)
    void dress(Entity self, Bolt bolt, Commands commands) {
        seen.add(bolt);
        byId.put(self, bolt);
        commands.insert(self, new Sprite(bolt));
        commands.spawn(new TransientEntity(), new Name("glow"), new ChildOf(self));
    }

    @GameSystem
    void erase(RemovedComponents<Bolt> gone) {
        gone.forEach(byId::remove);
    }

    @Test
    void anEntityThatIsSpawnedAgainIsSeenOnceAndKeepsWhatItWasGiven() {
        script.put(2L, all -> all.spawn(RED));
        run(4);
        script.put(2L, all -> all.spawn(new Bolt(1, 10.5f)));
        correct();
        correct();
        assertThat(seen).containsExactly(RED);
        assertThat(discarded).isEmpty();
        assertEachIsDressed(1);
    }

    @Test
    void itIsKnownUnderAnotherIdAndTheEntityThatTookItsIdIsNew() {
        script.put(2L, all -> all.spawn(RED));
        run(4);
        script.put(1L, all -> all.spawn(BLUE));
        correct();
        assertThat(seen).containsExactly(RED, BLUE);
        assertThat(discarded).isEmpty();
        assertEachIsDressed(2);
    }

    @Test
    void aPresentationThatReadsRemovalsHearsOfEachNewId() {
        app.addSystems(Schedules.PRE_UPDATE, RollbackAdditionsTestSystems.erase(this));
        script.put(2L, all -> all.spawn(RED));
        run(4);
        correct();
        assertThat(seen).containsExactly(RED);
        script.put(1L, all -> all.spawn(BLUE));
        correct();
        assertThat(byId)
                .hasSize(2)
                .allSatisfy((entity, bolt) ->
                        assertThat(world.get(entity, Bolt.class)).isEqualTo(bolt));
        assertEachIsDressed(2);
    }

    @Test
    void oneThatIsNotSpawnedAgainLosesWhatItWasGiven() {
        script.put(2L, all -> all.spawn(RED));
        run(4);
        script.put(2L, all -> all.spawn(BLUE));
        correct();
        assertThat(seen).containsExactly(RED, BLUE);
        assertThat(discarded).map(sprite -> sprite.of).containsExactly(RED);
        assertEachIsDressed(1);
    }

    @Test
    void oneThatHadNotBeenSeenYetIsSeenAfterTheRerun() {
        script.put(2L, all -> all.spawn(RED));
        run(1);
        app.tick();
        correct();
        assertThat(seen).containsExactly(RED);
    }

    @Test
    void aComponentThatIsAddedAgainIsSeenOnceButALaterAdditionIsSeen() {
        Entity entity = world.spawn(new Name("old"));
        script.put(2L, all -> all.insert(entity, RED));
        script.put(5L, all -> {
            all.remove(entity, Bolt.class);
            all.insert(entity, BLUE);
        });
        run(4);
        ring.resimulate(4);
        run(1);
        assertThat(seen).containsExactly(RED, BLUE);
        correct();
        assertThat(seen).containsExactly(RED, BLUE);
    }

    @Test
    void whatWaitsForARerunIsDiscardedByAnUndoOrWithTheApp() {
        script.put(2L, all -> all.spawn(RED));
        run(4);
        ring.rewindTo(0);
        app.forgetFuture();
        assertThat(discarded).hasSize(1);
        assertThat(world.entities()).isEmpty();

        run(4);
        assertThat(seen).containsExactly(RED, RED);
        ring.rewindTo(0);
        app.close();
        assertThat(discarded).hasSize(2);
    }

    private void assertEachIsDressed(int bolts) {
        assertThat(world.entities()).hasSize(2 * bolts);
        assertThat(world.entities().stream().filter(entity -> world.has(entity, Bolt.class)))
                .hasSize(bolts)
                .allSatisfy(entity -> {
                    assertThat(world.get(entity, Sprite.class).of.team())
                            .isEqualTo(world.get(entity, Bolt.class).team());
                    assertThat(world.children(entity)).hasSize(1);
                });
    }

    private void act(World all) {
        script.getOrDefault(all.resource(FixedTime.class).tick(), none -> {}).accept(all);
    }

    private void run(int ticks) {
        ring = ring == null ? new SnapshotRing(app, 8) : ring;
        for (int i = 0; i < ticks; i++) {
            app.tick();
            app.present(0);
        }
    }

    private void correct() {
        ring.resimulate((int) app.tickCount());
        app.present(0);
    }
}
