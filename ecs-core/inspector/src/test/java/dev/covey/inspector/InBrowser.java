package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Gives a class of tests one browser, and each test a game to open in it. A script error fails the test. */
@Timeout(120)
abstract class InBrowser {
    static final String X = "[data-type=Place] [data-field=x] input";
    static final String PLANKS = "[data-field=planks] input";

    static Browser browser;

    RunningGame game;

    // Not before all, where a missing browser would be reported without its reason.
    @BeforeEach
    void startBrowser() {
        browser = browser == null ? new Browser() : browser;
        browser.resize(1400);
    }

    @AfterEach
    void stopGame() {
        if (game != null) {
            game.close();
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    void open(App app, Consumer<App> turn) {
        open(new RunningGame(app, turn));
    }

    void open(RunningGame running) {
        game = running;
        browser.open(game.address());
    }

    static void find(String search, String name) {
        browser.type("#search", search);
        browser.expect(".row .name", name);
        browser.click(".row .pick");
        browser.expect(".details h2", name);
    }
}
