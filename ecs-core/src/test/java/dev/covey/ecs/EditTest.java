package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.replay.SnapshotRing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditTest {
    private final App app = new App();
    private final Entity crate = app.world().spawn(new Crate(new Size(1, 2), Entity.NONE));

    @Test
    void anEditIsAStepThatRunsHooksAndNothingElse() {
        List<Object> seen = new ArrayList<>();
        app.onInsert(Crate.class, (world, entity, value) -> seen.add(value.size()))
                .addSystems(Schedules.PAUSED, EditTestSystems.fail())
                .follow(seen::add);
        Edit edit = new Edit(crate, "Crate", "size.height", "9");
        app.diagnostics().edit(edit);
        assertThat(seen).containsExactly(new Size(1, 9), new TickInput(List.of(edit), List.of(), true));
        assertThat(app.tickCount()).isZero();
    }

    @Test
    void aSentEditEntersWithTheNextTickUnlessItNoLongerFits() {
        app.send(new Edit(crate, "Crate", "size.width", "wide"));
        app.send(new Edit(crate, "Crate", "size.width", "5"));
        app.tick();
        assertThat(app.world().get(crate, Crate.class).size()).isEqualTo(new Size(5, 2));
        assertThat(app.tickCount()).isOne();
    }

    @Test
    void anEditThatPresentationSendsEntersWithTheNextTick() {
        Edit edit = new Edit(crate, "Crate", "size.width", "5");
        app.addSystems(Schedules.UPDATE, Systems.exclusive("slider", world -> world.send(edit)))
                .present(0);
        app.tick();
        assertThat(app.world().get(crate, Crate.class).size()).isEqualTo(new Size(5, 2));
    }

    @Test
    void aRollbackRepeatsEdits() {
        try (SnapshotRing ring = new SnapshotRing(app, 4)) {
            app.tick();
            app.diagnostics().edit(new Edit(crate, "Crate", "size.width", "5"));
            app.tick();
            long digest = app.digest();
            ring.resimulate(2);
            assertThat(app.digest()).isEqualTo(digest);
        }
    }

    @Test
    void transientDataIsEditedWithNoStepAndStaysOutOfTheSimulation() {
        Entity spark = app.world().spawn(new TransientEntity(), new Position(0, 0));
        app.follow(input -> {
            throw new AssertionError(input);
        });
        app.diagnostics().edit(new Edit(spark, World.typeOf(Position.class).name(), "x", "3"));
        assertThat(app.world().get(spark, Position.class).x()).isEqualTo(3);
        assertThatThrownBy(() -> app.diagnostics().edit(new Edit(crate, "Crate", "owner", spark.toString())))
                .hasMessageContaining("is transient");
    }

    @Test
    void aProbeThatHoldsFramesStopsTimeAndInput() {
        Subscription hold = app.diagnostics().attach(new Probe() {
            @Override
            public boolean beforeFrame(boolean ticking) {
                return false;
            }
        });
        app.send(new Edit(crate, "Crate", "size.width", "5"));
        assertThat(app.update(100_000_000)).isZero();
        app.paused(true).update(100_000_000);
        assertThat(app.world().get(crate, Crate.class).size().width()).isOne();
        hold.close();
        assertThat(app.paused(false).update(20_000_000)).isOne();
    }

    @GameSystem
    static void fail() {
        throw new IllegalStateException();
    }

    record Size(int width, int height) {}

    @Component
    @StableName("Crate")
    record Crate(Size size, Entity owner) {}
}
