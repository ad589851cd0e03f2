package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class PageFailureTest extends InBrowser {
    private static final String ERROR = ".failure summary";
    private static final String AGROUND = "java.lang.IllegalStateException: <b>aground</b>";

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEditThatMakesASystemThrowLaterIsShownAndUndone(boolean frames, @TempDir Path folder) {
        App app = charted();
        Recorder recorder = Recorder.start(app, folder.resolve("wreck.replay"));
        open(app, frames ? RunningGame::frame : App::tick);
        find("flag", "Flagship");
        browser.click("#step");
        browser.expect(X, "1.0");
        browser.type(X, "-4", Keys.ENTER);
        browser.expect(X, "-4.0");
        browser.click("#pause");

        browser.expect("#mode", "failed");
        browser.expect(ERROR, "PageFailureTest.sound failed on entity 0:0: " + AGROUND);
        assertThat(browser.texts(".failure pre").get(0)).contains("PageFailureTest.java:");
        browser.expect(
                ".failure .primary", "Rewind to tick 1, before your edit", "Rewind to tick 3, before the failure");
        game.client().post("step", "ticks", 1).isRefusal(409, "The game has failed");
        browser.click("#undo-edit");
        browser.expect("#mode, " + X + ", " + ERROR, "paused", "1.0");
        browser.click("#step");
        browser.expect(X, "2.0");

        long digest = game.stop().digest();
        recorder.close();
        try (App plain = charted();
                Playback playback = Replay.read(folder.resolve("wreck.replay")).play(plain)) {
            assertThat(playback.verify()).isEmpty();
            assertThat(plain.digest()).isEqualTo(digest);
        }
    }

    @Test
    void anEditThatMakesAHookThrowIsShownAndUndone() {
        App app = Fleet.create().startup();
        app.onInsert(Fleet.Place.class, (world, entity, place) -> requireAfloat(place));
        open(app, RunningGame::frame);
        find("flag", "Flagship");
        browser.type(X, "-1", Keys.ENTER);
        browser.await("the error", () -> browser.texts(ERROR).toString().contains("<b>aground</b>"));
        browser.click("#undo-edit");
        browser.expect("#mode, " + X, "paused", "0.0");
    }

    @Test
    void anEditThatMakesPresentationThrowIsShownAndUndone() {
        open(Fleet.create().addSystems(Schedules.UPDATE, PageFailureTestSystems.sound()), RunningGame::frame);
        find("flag", "Flagship");
        browser.type(X, "-1", Keys.ENTER);
        browser.click("#undo-edit");
        browser.expect("#mode, " + X, "paused", "0.0");
    }

    @Test
    void aFailureThatIsLetThroughReachesTheGame() {
        open(charted(), RunningGame::frame);
        find("flag", "Flagship");
        browser.type(X, "-2", Keys.ENTER);
        browser.expect(X, "-2.0");
        browser.click("#step");
        browser.click("#fail");
        assertThat(game.awaitCrash()).isInstanceOf(SystemFailedException.class).hasMessageContaining(AGROUND);
        game = null;
        browser.expect("#mode", "ended");
    }

    @Test
    void withNoPageOpenAFailureIsNotHeld() {
        try (App app = charted()
                .addPlugins(InspectorPlugin.onPort(0).announcingTo(address -> {}))
                .startup()) {
            app.world().insert(Entity.fromBits(0), new Fleet.Place(-2, 0));
            assertThatThrownBy(app::tick).isInstanceOf(SystemFailedException.class);
        }
    }

    @GameSystem
    static void sound(Entity ship, Fleet.Place place) {
        requireAfloat(place);
    }

    private static void requireAfloat(Fleet.Place place) {
        if (place.x() == -1) {
            throw new IllegalStateException("<b>aground</b>");
        }
    }

    private static App charted() {
        return Fleet.create()
                .addSystems(
                        Schedules.FIXED_UPDATE, PageFailureTestSystems.sound().named("PageFailureTest.sound"));
    }
}
