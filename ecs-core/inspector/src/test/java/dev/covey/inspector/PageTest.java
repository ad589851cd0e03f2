package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Schedules;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class PageTest extends InBrowser {
    private static final String CARGO = "[data-field=cargo] input";

    @Test
    void findsEditsStepsScrubsAndRewinds() {
        open(Fleet.create(), App::tick);
        find("flag", "Flagship");
        browser.type(X, "40", Keys.ENTER);
        browser.expect("[data-field=x] input", "40.0");
        for (int tick = 1; tick <= 3; tick++) {
            browser.click("#step");
            browser.expect(X, 40 + tick + ".0");
        }
        browser.expect("#tick", "3");

        new Actions(browser.driver)
                .clickAndHold(browser.all("#scrub").get(0))
                .moveByOffset(-150, 0)
                .release()
                .perform();
        browser.expect("#tick", "1");
        browser.expect(X + "[readonly]", "41.0");
        browser.expect(".field.changed .was", "was 0.0");
        browser.expect(".changes h2", "Tick 1 changed");
        assertThat(browser.texts(".change .summary")).contains("Placex121");

        browser.click("#rewind");
        browser.expect("#mode", "paused");
        browser.expect(X + ":not([readonly])", "41.0");
        assertThat(game.client().read("status").number("tick")).isEqualTo(1);
    }

    @Test
    void aBadEditGetsAMessageBesideItsField() {
        open(Fleet.create(), RunningGame::frame);
        find("flag", "Flagship");
        browser.type(PLANKS, "-3", Keys.ENTER);
        browser.expect("[data-field=planks] .error", "Hull refuses that: planks=-3 is negative");
        browser.all(PLANKS).get(0).sendKeys(Keys.ESCAPE);
        browser.expect(PLANKS, "100");
        browser.expect(".error");
        browser.type(X, "1,5", Keys.ENTER);
        browser.expect(".error", "Expected a number with no comma, such as 1.5 or 1500, but found \"1,5\".");
    }

    @Test
    void editsEverySortOfFieldWhileTheGameRuns() {
        open(Fleet.create(), RunningGame::frame);
        find("flag", "Flagship");
        new Actions(browser.driver).sendKeys(" ").perform();
        browser.expect("#mode", "live");
        browser.type(CARGO, "[\"te");
        List<String> x = browser.texts(X);
        browser.await("the ship to move", () -> !browser.texts(X).equals(x));
        browser.all(CARGO).get(0).sendKeys("a\"]", Keys.ENTER);
        browser.click("[data-field=urgent] input");
        browser.click("[data-field=stance] option[value=RAM]");
        browser.type("[data-type=Name] input", "The \"Flag\" \\ é", Keys.ENTER);
        browser.expect(".details h2", "The \"Flag\" \\ é");
        assertThat(game.stop().world().get(Entity.fromBits(0), Fleet.Orders.class))
                .isEqualTo(new Fleet.Orders(Fleet.Stance.RAM, false, List.of("tea")));
        browser.driver.get("about:blank");
    }

    @Test
    void typingGoesOnWhileAComponentAboveItGoesAndComes() {
        AtomicBoolean hasHull = new AtomicBoolean(true);
        open(Fleet.create(), app -> {
            RunningGame.frame(app);
            if (hasHull.get()) {
                app.world().insert(Entity.fromBits(0), new Fleet.Hull(100));
            } else {
                app.world().remove(Entity.fromBits(0), Fleet.Hull.class);
            }
        });
        find("flag", "Flagship");
        browser.type(CARGO, "[\"t");
        hasHull.set(false);
        browser.expect(PLANKS);
        new Actions(browser.driver).sendKeys("e").perform();
        hasHull.set(true);
        browser.expect(PLANKS, "100");
        new Actions(browser.driver).sendKeys("a\" ]", Keys.ENTER).perform();
        browser.expect(CARGO, "[\"tea\"]");
    }

    @Test
    void whatIsBeingTypedOutlastsARedrawWhileAnotherWindowHasTheFocus() {
        open(Fleet.create(), RunningGame::frame);
        find("flag", "Flagship");
        browser.type(CARGO, "[\"te");
        browser.driver.executeScript("""
                document.activeElement.addEventListener('blur', () => {
                  document.querySelector('#tab-entities').click();
                  window.redrawn = true;
                });
                """);
        browser.visitAnotherTab();
        browser.await("a redraw", () -> browser.driver.executeScript("return window.redrawn") != null);
        assertThat(browser.texts(CARGO)).containsExactly("[\"te");
    }

    @Test
    void theReplyToOneEditLeavesWhatIsBeingTypedInAnotherField() {
        open(Fleet.create(), RunningGame::frame);
        find("flag", "Flagship");
        enterPlanksAndTypeCargo("09", "first");
        browser.expect(PLANKS, "9");
        assertThat(browser.texts(CARGO)).containsExactly("first");

        enterPlanksAndTypeCargo("-3", "second");
        browser.expect(".notices .error", "Hull refuses that: planks=-3 is negative");
        assertThat(browser.texts(CARGO)).containsExactly("second");
        browser.click("#tab-tables");
        browser.expect(".notices .error");
    }

    @Test
    void theArrowKeysStepWhileTheTimelineHasTheFocus() {
        open(Fleet.create(), RunningGame::frame);
        browser.click("#step");
        browser.expect("#tick", "1");
        browser.await("the timeline", () -> !browser.all("#scrub").isEmpty());
        browser.all("#scrub").get(0).sendKeys(Keys.ARROW_RIGHT);
        browser.expect("#tick", "2");
    }

    @Test
    void aNameThatHoldsHtmlStaysText() {
        App app = Fleet.create()
                .addSystems(Schedules.FIXED_UPDATE, FleetSystems.sail().named("<b>drift</b>"));
        app.diagnostics()
                .publish(
                        "<b>Tolls</b>",
                        () -> new Figures(
                                "<b>Port</b>", List.of("<b>Gold</b>"), List.of(Figures.row("<b>Bay</b>", 5))));
        open(app, App::tick);
        find("<b>", Fleet.HOSTILE_NAME);
        browser.expect("[data-type=Name] input", Fleet.HOSTILE_NAME);
        assertThat(browser.all("main :is(img, b, script)")).isEmpty();
        browser.click("#tab-schedule");
        browser.expect(".node h3", "Fleet.sail", "Fleet.gust", "Fleet.sink", "<b>drift</b>");
        browser.click("#tab-panels");
        browser.expect(".panel :is(h2, th, td)", "<b>Tolls</b>", "<b>Port</b>", "<b>Gold</b>", "<b>Bay</b>", "5");
        assertThat(browser.driver.getTitle()).isEqualTo("Covey inspector");
    }

    @Test
    void pagesOpensBranchesAndFilters() {
        open(Fleet.create(), App::tick);
        browser.expect(".tree > .pager span", "1–50 of 122");
        browser.click("[data-id='0:0'] .twist");
        browser.expect("[data-id='1:0'] .name", "Boat");
        browser.click("[title='Last page']");
        browser.expect(".tree > .pager span", "101–122 of 122");
        browser.click("#filter option[value=Ablaze]");
        browser.expect(".row .name", "Sloop 0", "Sloop 40", "Sloop 80");
        browser.click(".term button");
        browser.expect(".tree > .pager span", "1–50 of 120");
        browser.click("#tab-tables");
        browser.click(".grid .wrap");
        browser.expect(".term button:first-child", "with Hull", "with Place", "with Name");
        browser.click("#tab-resources");
        browser.expect("[data-type=Wind] input", "1.0");
    }

    // In one script, so that the reply cannot come before the typing.
    private static void enterPlanksAndTypeCargo(String planks, String cargo) {
        browser.type(PLANKS, planks);
        browser.driver.executeScript("""
                document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}));
                const next = document.querySelector(arguments[0]);
                next.focus();
                next.value = arguments[1];
                next.dispatchEvent(new Event('input'));
                """, CARGO, cargo);
    }
}
