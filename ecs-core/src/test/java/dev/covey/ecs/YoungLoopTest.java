package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.SystemFailedException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In its early runs a system gets its rows a few at a time, for the JIT's sake. A game cannot tell. */
class YoungLoopTest {
    private static final int ROWS = 1000;
    private static final int TICKS_TO_GROW_OLD = 40;

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void eachRowIsVisitedOnceAndInOrder(int threads) {
        try (App app = game(threads)) {
            List<Entity> expected = app.world().query(Awake.class).entities();
            assertThat(expected).hasSizeBetween(ROWS / 2, ROWS - 1);
            List<Entity> visited = new ArrayList<>();
            app.onInsert(Visited.class, (world, entity, value) -> visited.add(entity));
            for (int tick = 0; tick < TICKS_TO_GROW_OLD; tick++) {
                visited.clear();
                app.tick();
                assertThat(visited).as("tick %d", tick).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, TICKS_TO_GROW_OLD})
    void theFirstRowThatFailsIsTheOneNamed(int ticksBefore) {
        try (App app = game(1)) {
            for (int tick = 0; tick < ticksBefore; tick++) {
                app.tick();
            }
            List<Entity> rows = app.world().query(Awake.class).entities();
            app.world().insert(rows.get(70), new Cell(true));
            app.world().insert(rows.get(600), new Cell(true));
            assertThatThrownBy(app::tick)
                    .isInstanceOf(SystemFailedException.class)
                    .hasMessageContaining("on entity " + rows.get(70));
        }
    }

    // Two tables, whose rows are broken into runs that end at other places than the calls do.
    private static App game(int threads) {
        App app = new App().threads(threads).addSystems(Schedules.FIXED_UPDATE, YoungLoopTestSystems.visit());
        for (int row = 0; row < ROWS; row++) {
            Entity entity = app.world().spawn(new Cell(false), new Visited());
            if (row % 3 == 0) {
                app.world().insert(entity, new Name("third"));
            }
            if (row % 71 == 0) {
                app.world().insert(entity, new Asleep());
            }
        }
        return app;
    }

    @GameSystem
    @Without(Asleep.class)
    static void visit(Entity self, Cell cell, Commands commands) {
        if (cell.broken()) {
            throw new IllegalStateException("broken");
        }
        commands.insert(self, new Visited());
    }

    @QueryData
    @Without(Asleep.class)
    interface Awake {
        Cell cell();
    }

    @Component
    record Cell(boolean broken) {}

    @Component
    record Visited() {}

    @Component(sparse = true)
    record Asleep() {}
}
