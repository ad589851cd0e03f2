package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Links;
import dev.covey.ecs.OfAncestor;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.ScheduleReport;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LinkedSystemsTest {
    private final App app = new App().threads(3).parallelThreshold(Duration.ZERO);
    private final World world = app.world();

    @QueryData
    interface Crush {
        Entity source();

        AdmiresMut admires();

        @OfTarget(Admires.class)
        Cheer theirs();
    }

    @QueryData
    interface Ward {
        @OfAncestor(Trails.class)
        BannerRef banner();
    }

    @GameSystem
    static void fade(Entity self, AdmiresMut admires, @OfTarget(Admires.class) Cheer theirs, Commands commands) {
        admires.strength(admires.strength() - 1 - theirs.level() % 2);
        if (admires.strength() <= 0) {
            commands.unlink(self, Admires.class, admires.whom());
            commands.link(self, new Knows(admires.whom(), 1));
        }
    }

    @GameSystem
    static void count(Entity self, CheerMut cheer, Links<Admires> admires, Links<Knows> knows) {
        cheer.level(admires.sources(self).size() + knows.from(self).size());
    }

    @GameSystem
    @With(Banner.class)
    static void flatter(Admires admires, SeenMut mine, @OfTarget(Admires.class) CheerMut theirs) {
        mine.value(mine.value() + 1);
        theirs.level(theirs.level() + admires.strength());
    }

    @GameSystem
    static void age(KnowsMut knows) {
        knows.years(knows.years() + 1);
    }

    @GameSystem
    @Changed(Admires.class)
    static void notice(Admires admires, SeenMut seen) {
        seen.value(seen.value() + admires.strength());
    }

    @GameSystem
    static void stray(Entity self, AdmiresMut admires) {
        admires.set(new Admires(self, 0));
    }

    @GameSystem
    @Without(Cheer.class)
    static void copyParent(SeenMut seen, @OfTarget Cheer parents) {
        seen.value(parents.level());
    }

    @GameSystem
    static void inherit(SeenMut seen, @OfAncestor @Nullable Cheer nearest) {
        seen.value(nearest == null ? -1 : nearest.level());
    }

    @GameSystem
    static void cheerUp(CheerMut cheer) {
        cheer.level(cheer.level() + 1);
    }

    @GameSystem
    static void outdo(CheerMut own, @OfTarget Cheer parents) {
        own.level(parents.level() + 1);
    }

    @GameSystem
    static void requite(Entity self, AdmiresMut admires, Links<Admires> all) {
        all.find(admires.whom(), self).ifPresent(back -> admires.strength(back.strength()));
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void systemsOverPairsAreSplitAndGiveTheSameWorldOnAnyThreads() {
        try (App single = new App().threads(1)) {
            for (App each : List.of(app, single)) {
                each.addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(LinkedSystemsTestSystems.fade(), LinkedSystemsTestSystems.count()));
                Random random = new Random(1);
                List<Entity> all = each.world().spawnBatch(200, new Cheer(0));
                for (int i = 0; i < 3000; i++) {
                    Entity whom = all.get((i + 1 + random.nextInt(199)) % 200);
                    each.world().link(all.get(i % 200), new Admires(whom, 1 + random.nextInt(12)));
                }
                for (int tick = 0; tick < 5; tick++) {
                    each.tick();
                }
            }
            assertThat(app.digest()).isEqualTo(single.digest());
        }
        assertThat(world.links(Admires.class).count()).isBetween(500, 2000);
        assertThat(entries()).allMatch(ScheduleReport.Entry::split);
    }

    @Test
    void otherComponentsAndFiltersAreTheSources() {
        add(LinkedSystemsTestSystems.flatter());
        Entity fan = world.spawn(new Seen(0), new Banner(1));
        Entity plain = world.spawn(new Seen(0));
        Entity star = world.spawn(new Cheer(0), new Banner(2));
        world.link(fan, new Admires(star, 5));
        world.link(fan, new Admires(plain, 7));
        world.link(plain, new Admires(star, 100));
        long before = app.digest();
        app.tick();
        assertThat(world.get(star, Cheer.class)).isEqualTo(new Cheer(5));
        assertThat(world.get(fan, Seen.class)).isEqualTo(new Seen(1));
        assertThat(app.digest()).isNotEqualTo(before);
        assertThat(entries().get(0).threading()).contains("many rows may share");
    }

    @Test
    void aSymmetricPairRunsOnceAndRestsWhileEitherEndIsDisabled() {
        add(LinkedSystemsTestSystems.age());
        Entity ann = world.spawn();
        Entity bob = world.spawn();
        world.link(ann, new Knows(bob, 0));
        app.tick();
        for (Entity end : List.of(ann, bob)) {
            world.insert(end, new Disabled());
            app.tick();
            world.remove(end, Disabled.class);
        }
        app.tick();
        assertThat(world.linksOf(bob)).containsExactly(new Knows(ann, 2));
    }

    @Test
    void aChangeIsSeenOnceEvenIfTheSourceWasDisabledThen() {
        add(LinkedSystemsTestSystems.notice());
        Entity ann = world.spawn(new Seen(0));
        Entity bob = world.spawn();
        world.link(ann, new Admires(bob, 1));
        app.tick();
        world.insert(ann, new Disabled());
        world.link(ann, new Admires(bob, 10));
        app.tick();
        app.tick();
        app.restore(app.snapshot());
        assertThat(world.get(ann, Seen.class)).isEqualTo(new Seen(1));
        world.remove(ann, Disabled.class);
        app.tick();
        app.tick();
        assertThat(world.get(ann, Seen.class)).isEqualTo(new Seen(11));
    }

    @Test
    void aViewCannotMoveAPair() {
        add(LinkedSystemsTestSystems.stray());
        world.link(world.spawn(), new Admires(world.spawn(), 1));
        assertThatThrownBy(app::tick).hasMessageContaining("entity 0:0").hasStackTraceContaining("Unlink it");
    }

    @Test
    void aQueryGoesThroughPairs() {
        Entity ann = world.spawn();
        Entity bob = world.spawn(new Cheer(4));
        world.link(ann, new Admires(bob, 1));
        world.link(bob, new Admires(ann, 1));
        Crush crush = world.query(Crush.class).single();
        crush.admires().strength(crush.theirs().level());
        assertThat(world.linksOf(crush.source())).containsExactly(new Admires(bob, 4));
        assertThatThrownBy(() -> world.despawnAll(world.query(Crush.class))).hasMessageContaining("not entities");
    }

    @Test
    void aTargetsComponentFollowsALinkThatIsPointedElsewhere() {
        add(LinkedSystemsTestSystems.copyParent());
        Entity with = world.spawn(new Cheer(3));
        Entity without = world.spawn();
        Entity child = world.spawn(new Seen(0), new ChildOf(without));
        app.tick();
        assertThat(world.get(child, Seen.class)).isEqualTo(new Seen(0));
        world.insert(child, new ChildOf(with));
        app.tick();
        assertThat(world.get(child, Seen.class)).isEqualTo(new Seen(3));
    }

    @Test
    void theNearestAncestorIsFoundAtAnyDepth() {
        add(LinkedSystemsTestSystems.inherit());
        Entity[] chain = new Entity[50_000];
        chain[0] = world.spawn(new Seen(0), new Cheer(1));
        for (int i = 1; i < chain.length; i++) {
            chain[i] = world.spawn(new Seen(0), new ChildOf(chain[i - 1]));
        }
        world.insert(chain[100], new Cheer(2));
        app.tick();
        assertThat(List.of(0, 1, 100, 101, 49_999))
                .map(i -> world.get(chain[i], Seen.class).value())
                .containsExactly(-1, 1, 1, 2, 2);
        world.insert(chain[200], new ChildOf(chain[0]));
        app.tick();
        assertThat(world.get(chain[49_999], Seen.class)).isEqualTo(new Seen(1));
    }

    @Test
    void aSearchRoundALoopEndsAndNeverFindsItsStart() {
        List<Entity> ring = world.spawnBatch(40);
        for (int i = 0; i < ring.size(); i++) {
            world.insert(ring.get(i), new Trails(ring.get((i + 1) % ring.size())));
        }
        assertThat(world.query(Ward.class).count()).isZero();
        world.insert(ring.get(0), new Banner(7));
        assertThat(world.query(Ward.class).entities()).containsExactlyElementsOf(ring.subList(1, 40));
        assertThat(world.query(Ward.class).get(ring.get(1)).banner().colour()).isEqualTo(7);
    }

    @Test
    void theSchedulerKnowsOfWhatIsReadThroughLinks() {
        add(
                LinkedSystemsTestSystems.copyParent(),
                LinkedSystemsTestSystems.cheerUp(),
                LinkedSystemsTestSystems.outdo(),
                LinkedSystemsTestSystems.requite(),
                LinkedSystemsTestSystems.count());
        List<ScheduleReport.Entry> entries = entries();
        assertThat(entry(entries, "cheerUp").wave())
                .isGreaterThan(entry(entries, "copyParent").wave());
        assertThat(entry(entries, "outdo").threading()).contains("reads through a link");
        assertThat(entry(entries, "requite").threading()).contains("reads through a link");
        assertThat(report().ambiguities()).anyMatch(each -> each.data().contains(Admires.class.getName()));
    }

    private void add(SystemConfig... systems) {
        app.addSystems(Schedules.FIXED_UPDATE, systems);
    }

    private ScheduleReport report() {
        return app.diagnostics().report(Schedules.FIXED_UPDATE);
    }

    private List<ScheduleReport.Entry> entries() {
        return report().systems();
    }

    private static ScheduleReport.Entry entry(List<ScheduleReport.Entry> entries, String name) {
        return entries.stream()
                .filter(each -> each.name().endsWith("." + name))
                .findFirst()
                .orElseThrow();
    }
}
