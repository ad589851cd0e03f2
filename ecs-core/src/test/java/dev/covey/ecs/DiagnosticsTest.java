package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Aim;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticsTest {
    private final App app = new App()
            .insertResource(new Score(0))
            .addSystems(Schedules.FIXED_UPDATE, ScheduleTestSystems.sum().named("sum"));

    @Test
    void dumpsAreReadableAndKeepTextOnItsLine() {
        Entity entity = app.world().spawn(new Name("a\n\u001b[2Jb"), new Health(3), new Aim(Entity.NONE));
        app.world().spawn(new Position(1, 2));
        assertThat(app.diagnostics().dump(1)).isEqualTo("""
                tick 0, 2 entities
                resource FixedTime(tick=0, deltaNanos=16666666, deltaSeconds=0.016666668, elapsedNanos=0)
                resource Score(points=0)
                0:0 Name(value="a\\u000a\\u001b[2Jb") Aim(at=none) Health(points=3)
                and 1 more
                """);
        app.world().despawn(entity);
        assertThat(app.diagnostics().dump(entity)).isEqualTo("0:0 (dead)");
        assertThat(app.diagnostics().view().cells())
                .extracting(cell -> cell.value(0))
                .contains(new Score(0));
        assertThat(app.diagnostics().view().tables())
                .singleElement()
                .extracting(TableView::bytes)
                .isEqualTo(12L * (8 + 8));
    }

    @Test
    void profilingCountsTheRunsWhileItIsOn() {
        app.world().spawnBatch(1000, new Health(1));
        for (boolean on : new boolean[] {false, true, false}) {
            app.diagnostics().profile(on);
            app.tick();
            app.tick();
        }
        SystemTime time = app.diagnostics().times().get(0);
        assertThat(List.of(time.schedule(), time.system(), time.runs()))
                .containsExactly(Schedules.FIXED_UPDATE, "sum", 2L);
        assertThat(time.totalNanos()).isPositive();
    }

    @Test
    void flightRecorderGetsAnEventPerTickAndSystem(@TempDir Path folder) throws IOException {
        app.world().spawnBatch(7, new Health(1));
        try (Recording recording = new Recording()) {
            recording.start();
            app.tick();
            recording.dump(folder.resolve("tick.jfr"));
        }
        Map<String, RecordedEvent> events = RecordingFile.readAllEvents(folder.resolve("tick.jfr")).stream()
                .collect(Collectors.toMap(
                        event -> event.getEventType().getName(), Function.identity(), (first, second) -> first));
        assertThat(events.get("dev.covey.Tick").getLong("tick")).isOne();
        assertThat(List.<Object>of(
                        events.get("dev.covey.System").getString("system"),
                        events.get("dev.covey.System").getInt("rows")))
                .containsExactly("sum", 7);
    }
}
