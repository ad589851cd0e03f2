package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Figures;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageFiguresTest extends InBrowser {
    private static final String GRID = ".grid td";

    @Test
    void aPastTickShowsTheTablesPanelsAndTimesThatItHad() {
        App app = Fleet.create()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        FleetSystems.sail().named("tack").runIf(Conditions.everyTicks(2)));
        app.diagnostics()
                .publish(
                        "Tolls",
                        () -> new Figures(
                                        "Port",
                                        List.of("Gold", "Depth"),
                                        List.of(
                                                Figures.row("Bay", (double) app.tickCount(), 3),
                                                Figures.row("Cove", 10, 4)))
                                .withTotals(0)
                                .withNote("Since tick 0."));
        open(app, App::tick);
        stepBy(3, "3");
        String tables = game.client().read("tables").ok().body();
        browser.click("#tab-tables");
        browser.await("the tables", () -> !browser.all(GRID).isEmpty());
        List<String> shown = browser.texts(GRID);
        stepBy(1, "4");

        browser.click("#back");
        browser.click("#tab-panels");
        browser.expect(GRID + ", .note", "Bay", "3", "3", "Cove", "10", "4", "Total", "13", "", "Since tick 0.");
        browser.click("#tab-schedule");
        browser.expect(".node:last-child :is(h3, .time)", "tack", "ran earlier");
        browser.expect(".ranking .id", "in this tick");
        browser.click("#tab-tables");
        browser.expect(GRID, shown.toArray(String[]::new));
        assertThat(game.client().read("tables", "at", 3).body()).isEqualTo(tables);
        assertThat(game.client().read("schedule", "at", 3).all("systems.runs")).containsExactly("1", "1", "1", "0");
        assertThat(game.client().read("schedule", "at", 2).all("systems.runs")).containsOnly("1");
    }

    @Test
    void theScheduleRanksSystemsAndSaysHowTheyRan() {
        open(
                Fleet.create()
                        .addSystems(
                                Schedules.FIXED_LAST,
                                PageFiguresTestSystems.dredge().named("dredge"))
                        .addSystems(Schedules.PAUSED, FleetSystems.sail()),
                App::tick);
        browser.click("#tab-schedule");
        stepBy(130, "130");
        browser.expect(".ranking .id", "per tick, over the last 70 ticks");
        browser.expect(".ranking tr:first-child td:nth-child(-n+2)", "dredge", "FIXED_LAST");
        assertThat(browser.texts(".node p")).startsWith("on one thread because the app has no more");
        assertThat(browser.all(".node.split")).isEmpty();

        browser.click(".choices [title=STARTUP]");
        browser.expect(".node :is(h3, .time)", "Fleet.launch", "ran earlier");
        browser.click(".choices [title=PAUSED]");
        browser.expect(".node :is(h3, .time)", "Fleet.sail", "not run");
    }

    @Test
    void aSystemIsCalledSplitOnlyIfItWas() {
        try (App app =
                Fleet.create().threads(2).parallelThreshold(Duration.ofDays(1)).startup()) {
            Client client = Client.of(app);
            client.read("status").ok();
            app.tick();
            assertThat(client.read("schedule").all("systems.threading"))
                    .startsWith("on one thread, until it has more work");
            app.parallelThreshold(Duration.ZERO).tick();
            assertThat(client.read("schedule").all("systems.threading").get(0)).startsWith("split across threads, in ");
        }
    }

    // Thousands of times the work of any other system.
    @GameSystem
    static void dredge(FixedTime time) {
        long silt = time.tick() | 1;
        for (int i = 0; i < 5_000_000; i++) {
            silt ^= silt << 13;
            silt ^= silt >>> 7;
        }
        assertThat(silt).isNotZero();
    }

    private void stepBy(int ticks, String reached) {
        game.client().post("step", "ticks", ticks).ok();
        browser.expect("#tick", reached);
    }
}
