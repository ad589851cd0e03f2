package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static dev.covey.ecs.Schedules.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Likes;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TransientDataTest {
    private final List<Object> discarded = new ArrayList<>();
    private final App app = new App().onDiscard(Sprite.class, discarded::add).onDiscard(Canvas.class, discarded::add);
    private final World world = app.world();

    @Test
    void transientDataMovesNoRowAndChangesNoDigest() {
        List<Entity> all = world.spawnBatch(3, new Health(1));
        long before = app.digest();
        world.insert(all.get(0), new Sprite());
        world.insertResource(new Canvas());
        Entity cosmetic = world.spawn(new TransientEntity(), new Health(2), new Burning(1), new ChildOf(all.get(1)));
        assertThat(app.digest()).isEqualTo(before);
        assertThat(world.query(Patient.class).entities())
                .containsExactlyInAnyOrder(cosmetic, all.get(0), all.get(1), all.get(2))
                .containsSequence(all);

        List<Object> seen = new ArrayList<>();
        app.addSystems(
                        FIXED_UPDATE,
                        Systems.exclusive(
                                "look",
                                each -> seen.addAll(List.of(
                                        each.entityCount(),
                                        each.query(Patient.class).count(),
                                        each.children(all.get(1))))))
                .tick();
        assertThat(seen).containsExactly(3, 3, List.of());
    }

    @Test
    void everyWayOfDroppingAValueDiscardsItExactlyOnce() {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        Snapshot empty = app.snapshot();
        List<Consumer<Entity>> ways = List.of(
                entity -> world.remove(entity, Sprite.class),
                world::despawn,
                entity -> world.clearEntities(),
                entity -> app.restore(empty),
                entity -> Saves.load(app, new ByteArrayInputStream(save.toByteArray())),
                entity -> app.close());
        for (Consumer<Entity> drop : ways) {
            Sprite first = new Sprite();
            Sprite second = new Sprite() {};
            Entity entity = world.spawn(first);
            world.insert(entity, first);
            world.insert(entity, second);
            drop.accept(entity);
            assertThat(discarded).containsExactly(first, second);
            discarded.clear();
        }
        app.close();
        assertThat(discarded).isEmpty();
    }

    @Test
    void resourcesAndValuesInDroppedCommandsAreDiscardedToo() {
        List<Object> values = List.of(new Sprite(), new Canvas(), new Canvas());
        world.commands().insert(Entity.NONE, values.get(0));
        world.flush();
        world.insertResource(values.get(1));
        world.insertResource(values.get(2));
        app.close();
        assertThat(discarded).isEqualTo(values);
    }

    @Test
    void theValuesOfACommandThatThrowsAreDiscardedOnceWhetherOrNotTheyWereStored() {
        app.onAdd(Health.class, (each, entity, health) -> {
            throw new IllegalStateException("after storing");
        });
        Sprite refused = new Sprite();
        Sprite stored = new Sprite();

        world.commands().spawn(refused, new Burning(1), new Burning(2));
        assertThatThrownBy(world::flush).hasMessageContaining("given twice");
        world.commands().spawn(stored, new Health(1));
        assertThatThrownBy(world::flush).hasMessage("after storing");
        world.flush();
        assertThat(discarded).containsExactly(refused);

        app.close();
        assertThat(discarded).containsExactly(refused, stored);
    }

    @Test
    void theValuesOfACommandAreDiscardedIfAHookWritesAndThenThrowsBeforeTheyAreStored() {
        Entity entity = world.spawn(new Health(1), new Burning(1), new Name("old"));
        app.onReplace(Health.class, (each, replaced, health) -> {
            each.insert(replaced, new Burning(2), new Name("new"));
            throw new IllegalStateException("before storing");
        });
        Sprite refused = new Sprite();

        world.commands().insert(entity, refused, new Health(2));
        assertThatThrownBy(world::flush).hasMessage("before storing");
        app.close();
        assertThat(discarded).containsExactly(refused);
    }

    @Test
    void theCommandsOfAFailedTickAreDiscardedAndNeverApplied() {
        List<Object> values = List.of(new Sprite(), new Canvas());
        app.addSystems(FIXED_UPDATE, Systems.exclusive("fail", each -> {
            each.commands().spawn(values.get(0));
            each.commands().insertResource(values.get(1));
            throw new IllegalStateException("no");
        }));
        Snapshot before = app.snapshot();

        assertThatThrownBy(app::tick).hasRootCauseMessage("no");
        app.restore(before);
        world.flush();

        assertThat(world.entityCount()).isZero();
        assertThat(world.findResource(Canvas.class)).isEmpty();
        assertThat(discarded).isEqualTo(values);
    }

    @Test
    void aDiscardHookThatThrowsStopsNeitherTheChangeNorOtherHooks() {
        app.onDiscard(Sprite.class, sprite -> {
            throw new IllegalStateException("no");
        });
        Entity root = world.spawn(new Sprite());
        world.spawn(new Sprite(), new ChildOf(world.spawn(new ChildOf(root))));
        assertThatThrownBy(() -> world.despawn(root)).hasMessage("no");
        assertThat(world.entityCount()).isZero();
        world.spawnBatch(3, number -> new Sprite());
        assertThatThrownBy(app::close).hasMessage("no");
        assertThat(discarded).hasSize(5).doesNotHaveDuplicates();
    }

    @Test
    void anotherTimelinesEntityWithTheSameIdDoesNotKeepTheSprite() {
        Entity old = world.spawn(new Sprite());
        Snapshot fork = app.snapshot();
        Entity goblin = world.spawn(new Name("goblin"));
        Snapshot withGoblin = app.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        app.restore(fork);
        assertThat(world.spawn(new Name("dragon"), new Sprite())).isEqualTo(goblin);

        RestoreReport report = app.restore(withGoblin);
        assertThat(report.vanished()).containsExactly(goblin);
        assertThat(report.returned()).containsExactly(goblin);
        assertThat(world.componentsOf(goblin)).containsExactly(new Name("goblin"));
        assertThat(world.has(old, Sprite.class)).isTrue();

        Saves.load(app, new ByteArrayInputStream(save.toByteArray()));
        assertThat(app.restore(withGoblin).vanished()).containsExactly(old, goblin);
    }

    @Test
    void whileTicksAreFollowedNoReactionToTransientDataReachesTheSimulation() {
        Consumer<World> score = each -> each.insertResource(new Score(1));
        List<Plugin> leaks = List.of(
                each -> each.onRemove(Burning.class, (inner, entity, value) -> score.accept(inner)),
                each -> each.onRemove(
                        Burning.class,
                        (inner, entity, value) -> inner.commands().queue(score)),
                each -> each.onRemove(
                        Sprite.class,
                        (inner, entity, value) -> inner.query(Patient.class)
                                .forEach(patient -> patient.health().points(2))),
                each -> each.addObserver(String.class, Sprite.class, (inner, on) -> score.accept(inner)),
                each -> each.addObserver(String.class, (inner, on) -> inner.query(Drawn.class)),
                each -> each.addObserver(String.class, (inner, on) -> inner.remove(on.target(), Sprite.class)));
        for (Plugin leak : leaks) {
            App each = new App().addPlugins(leak);
            Entity parent = each.world().spawn(new Health(1), new Sprite());
            each.world().spawn(new TransientEntity(), new Burning(1), new ChildOf(parent));
            each.addSystems(FIXED_UPDATE, Systems.exclusive("kill", inner -> {
                        inner.trigger("hit", parent);
                        inner.despawn(parent);
                    }))
                    .follow(input -> {});
            assertThatThrownBy(each::tick).hasCauseInstanceOf(HiddenStateException.class);
        }
    }

    @Test
    void onlyMessagesThatTheSimulationKeepsMustNotNameTransientEntities() {
        Entity spark = world.spawn(new TransientEntity());
        assertThat(app.trySend(new Struck(spark))).isTrue();
        app.tick();
        app.addSystems(
                FIXED_UPDATE,
                Systems.exclusive("send", each -> each.send(new Struck(spark)))
                        .runIf(Conditions.onMessage(Struck.class).or(Conditions.runOnce())));
        assertThatThrownBy(() -> app.send(new Struck(spark))).hasMessageContaining("is transient");
        assertThatThrownBy(app::tick).hasMessageContaining("is transient");
    }

    @Test
    void aPlainResourceThatTheSimulationReadsIsStateOnceItIsReplaced() {
        app.insertResource(new StringBuilder())
                .addSystems(FIXED_UPDATE, TransientDataTestSystems.consult())
                .tick();
        app.insertResource(new StringBuilder("other"));
        assertThatThrownBy(app::snapshot).hasMessageContaining("Code between ticks can change java.lang.StringBuilder");
    }

    @Test
    void rebuildingMayNotChangeSimulatedStateAndItsFailureStopsTheGame() {
        app.addSystems(Schedules.RESTORED, Systems.exclusive("cheat", World::spawn));
        assertThatThrownBy(() -> app.restore(app.snapshot())).hasCauseInstanceOf(HiddenStateException.class);
        assertThatThrownBy(app::tick).hasMessageContaining("cheat failed to rebuild");
    }

    @Test
    void aWrongPredictionIsRolledBackWithASignalToRebuildTheVisuals() {
        app.addSystems(Schedules.RESTORED, TransientDataTestSystems.dress());
        Entity kept = world.spawn(new Sprite());
        Entity hero = world.spawn(new Health(1), new Sprite());
        Entity halo = world.spawn(new TransientEntity(), new ChildOf(hero));
        Entity shadow = world.spawn(new TransientEntity(), new ChildOf(kept));
        Snapshot before = app.snapshot();

        world.despawn(hero);
        Entity ghost = world.spawn(new Sprite());
        Entity trail = world.spawn(new TransientEntity(), new ChildOf(ghost), new Sprite());
        Entity fan = world.spawn(new TransientEntity(), new Likes(ghost));
        RestoreReport report = app.restore(before);
        assertThat(report.vanished()).containsExactly(ghost);
        assertThat(report.returned()).containsExactly(hero);

        assertThat(world.entities())
                .containsExactlyInAnyOrder(kept, hero, shadow, fan)
                .doesNotContain(halo, trail);
        assertThat(List.of(world.children(hero), world.children(kept))).containsExactly(List.of(), List.of(shadow));
        assertThat(List.of(world.has(hero, Sprite.class), world.has(kept, Sprite.class), world.has(fan, Likes.class)))
                .containsExactly(true, true, false);
        assertThat(discarded).hasSize(3);
    }

    @Test
    void gamesWithHiddenStateRunButCannotBeRecordedOrRolledBack() {
        Map<String, Plugin> games = new LinkedHashMap<>();
        games.put(
                "heal runs outside the simulation but writes dev.covey.ecs.fixture.Health",
                each -> each.addSystems(UPDATE, TransientDataTestSystems.heal()));
        games.put(
                "animate is part of the simulation but uses dev.covey.ecs.fixture.Sprite",
                each -> each.addSystems(FIXED_UPDATE, TransientDataTestSystems.animate()));
        games.put(
                "tally can change java.lang.StringBuilder",
                each -> each.addSystems(FIXED_UPDATE, TransientDataTestSystems.tally()));
        games.put(
                "remember can change local",
                each -> each.addSystems(FIXED_UPDATE, TransientDataTestSystems.remember()));
        games.put(
                "tally writes java.lang.StringBuilder outside the simulation",
                each -> each.addSystems(UPDATE, TransientDataTestSystems.tally())
                        .addSystems(FIXED_UPDATE, TransientDataTestSystems.consult()));
        games.forEach((message, game) -> {
            App each = new App().insertResource(new StringBuilder()).addPlugins(game);
            assertThat(each.update(20_000_000)).isOne();
            assertThatThrownBy(() -> new SnapshotRing(each, 2))
                    .isInstanceOf(HiddenStateException.class)
                    .hasMessageContaining(message);
            assertThatThrownBy(() -> Recorder.start(each, OutputStream.nullOutputStream(), RecordOptions.defaults()))
                    .hasMessageContaining(message);
        });
    }

    @Test
    void aSaveRefusesWhatItWouldSilentlyOmitAndTakesWhatIsOnlyRead() {
        app.insertResource(new StringBuilder()).addSystems(FIXED_UPDATE, TransientDataTestSystems.consult());
        assertThat(app.snapshot().tick()).isZero();
        app.addSystems(Schedules.STARTUP, Systems.exclusive("build", each -> each.insertResource(new BitSet())))
                .tick();
        assertThatThrownBy(() -> Saves.write(app, OutputStream.nullOutputStream()))
                .isInstanceOf(HiddenStateException.class)
                .hasMessageContaining("build can change java.util.BitSet");
    }

    @Test
    void whileTicksAreFollowedAWriteThroughTheWorldIsRefusedBeforeItHappens() {
        List<Consumer<World>> writes = List.of(
                World::spawn,
                World::clearEntities,
                each -> each.removeResource(Score.class),
                each -> each.insertResource(new Score(1)),
                each -> each.insert(Entity.fromBits(0), new Burning(1)),
                each -> each.remove(Entity.fromBits(0), Health.class),
                each -> each.query(Patient.class)
                        .forEach(patient -> patient.health().points(2)));
        for (Consumer<World> write : writes) {
            App each = new App().insertResource(new Score(0)).addSystems(UPDATE, Systems.exclusive("cheat", write));
            each.world().spawn(new Health(1));
            Subscription following = each.startup().follow(input -> {});
            long before = each.digest();
            assertThatThrownBy(() -> each.present(0))
                    .hasCauseInstanceOf(HiddenStateException.class)
                    .hasMessageContaining("cheat changes simulated state");
            assertThat(each.digest()).isEqualTo(before);
            following.close();
            each.present(0);
            assertThat(each.digest()).isNotEqualTo(before);
        }
    }

    @GameSystem
    static void dress(Res<RestoreReport> report, Commands commands) {
        report.get().returned().forEach(entity -> commands.insert(entity, new Sprite()));
    }

    @GameSystem
    static void heal(HealthMut health) {
        health.points(1);
    }

    @GameSystem
    static void animate(Sprite sprite) {
        sprite.draws++;
    }

    @GameSystem
    static void tally(ResMut<StringBuilder> text) {
        text.get().append('x');
    }

    @GameSystem
    static void consult(Res<StringBuilder> text) {
        assertThat(text.get()).doesNotContain("y");
    }

    @GameSystem
    static void remember(Local<StringBuilder> seen) {
        seen.get().append(1);
    }

    @Transient
    static final class Canvas {}

    @QueryData
    interface Drawn {
        Sprite sprite();
    }

    @Message
    record Struck(Entity entity) {}
}
