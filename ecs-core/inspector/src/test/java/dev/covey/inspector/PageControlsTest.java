package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.ExternalControl;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

class PageControlsTest extends InBrowser {
    private static final String STANCE = "[data-field=stance] select";

    @ParameterizedTest
    @ValueSource(ints = {1400, 800, 700, 500, 360})
    void valuesAndTheTimelineCanBeReadAtAnyWidth(int width) {
        browser.resize(width);
        open(Fleet.create(), App::tick);
        game.client().post("step", "ticks", 150).ok();
        browser.expect("#tick", "150");
        find("flag", "Flagship");

        Rectangle field = browser.all(PLANKS).get(0).getRect();
        assertThat(field.width).isGreaterThan(80);
        assertThat(field.x + field.width).isLessThan(width);
        assertThat(field.y + field.height)
                .isLessThan(browser.all("footer").get(0).getRect().y);
        List<Rectangle> labels =
                browser.all(".scale span").stream().map(WebElement::getRect).toList();
        assertThat(labels.get(0).x + labels.get(0).width).isLessThan(labels.get(1).x);
        assertThat(labels.get(1).x + labels.get(1).width).isLessThan(labels.get(2).x);
        assertThat(overflowing(".scale, .scale span, footer, main, body")).isEmpty();
        for (String tab : List.of("resources", "tables", "schedule", "panels")) {
            browser.click("#tab-" + tab);
            browser.await("the tab's content", () -> !browser.all(".wide > *").isEmpty());
            assertThat(overflowing("main, body")).as(tab).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClickOnTheOldestEndOfAFullTimelineShowsTheOldestTick(boolean mayPause) {
        App app = Fleet.create();
        if (!mayPause) {
            app.diagnostics().declareControl(ExternalControl.live("Its server decides."));
        }
        open(new RunningGame(app, InspectorPlugin.onPort(0).historyTicks(10), RunningGame::frame));
        game.client().post("resume").ok();
        browser.await(
                "a full history", () -> browser.texts(".memory").toString().contains("10 ticks"));
        WebElement scrub = browser.all("#scrub").get(0);
        new Actions(browser.driver)
                .moveToElement(scrub, 2 - scrub.getRect().width / 2, 0)
                .click()
                .perform();

        browser.expect("#mode", "history");
        browser.await(
                "the oldest tick",
                () -> browser.texts("#tick, .scale :first-child").stream()
                                .distinct()
                                .count()
                        == 1);
        browser.expect(".notices .error");
        browser.expect("#mode", "history");
    }

    @Test
    void recordAsksBeforeItForgetsTheHistory() {
        open(Fleet.create(), App::tick);
        game.client().post("step", "ticks", 5).ok();
        browser.expect("#tick", "5");
        browser.click("#record");
        browser.click("#decline");
        browser.expect(".question");
        assertThat(game.client().read("status").number("history.ticks")).isEqualTo(6);

        browser.click("#record");
        browser.click("#agree");
        browser.expect("#record[aria-pressed=false]", "Record");
        assertThat(game.client().read("status").number("history.ticks")).isZero();
    }

    @Test
    void afterTheGameHasGoneThereIsNoRateAndNothingReacts() {
        open(Fleet.create(), RunningGame::frame);
        find("flag", "Flagship");
        browser.press(" ");
        browser.await(
                "a rate and a timeline", () -> browser.all("#rate, #scrub").size() == 2);
        game.close();
        browser.expect("#mode", "ended");
        browser.expect("#rate");
        List<String> page = browser.texts("body");
        browser.driver.executeScript("""
                const real = fetch;
                window.posts = 0;
                window.fetch = (url, options) => (posts += options ? 1 : 0, real(url, options));
                """);
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, " ");

        assertThat(browser.driver.executeScript("return posts")).isEqualTo(0L);
        assertThat(browser.texts("body")).isEqualTo(page);
        assertThat(browser.all("footer :is(button, input):enabled, .field :is(input, select):enabled:not([readonly])"))
                .isEmpty();
    }

    @Test
    void aReloadKeepsTheChoices() {
        open(Fleet.create(), App::tick);
        game.client().post("step", "ticks", 3).ok();
        browser.click("#filter option[value=Ablaze]");
        find("40", "Sloop 40");
        browser.expect("#tick", "3");
        browser.click("#back");
        browser.expect(X, "2.0");
        browser.click("#tab-tables");

        browser.driver.navigate().refresh();
        browser.expect(".top nav .selected", "Tables");
        browser.click("#tab-entities");
        browser.expect(
                "#search, .term button:first-child, .row.selected .name, " + X, "40", "with Ablaze", "Sloop 40", "2.0");
    }

    @Test
    void aFocusedFieldSaysThatItIsHeldAndWhatTheGameHas() {
        open(Fleet.create(), App::tick);
        find("flag", "Flagship");
        browser.click(X);
        game.client().post("step", "ticks", 2).ok();
        browser.expect(X + ".held, .editing", "0.0", "editing · now 2.0");
        browser.press(Keys.ESCAPE);
        browser.expect(X + ":not(.held), .editing", "2.0");
    }

    @Test
    void arrowsMoveThroughTheRowsAndOneTabLeadsToTheFirstField() {
        open(Fleet.create(), App::tick);
        browser.click("#filter option[value=Place]");
        browser.expect(".tree > .pager span", "1–50 of 121");
        browser.click("[data-id='4:0'] .pick");
        browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP);
        browser.expect(".details h2", "Sloop 2");
        browser.press(Keys.TAB);
        browser.expect(PLANKS + ":focus", "10");
    }

    @Test
    void aListActsOnlyOnEnterWhenItIsUsedWithTheKeys() {
        open(Fleet.create(), App::tick);
        find("flag", "Flagship");
        browser.all("#filter").get(0).sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        browser.expect("#filter.held, .term", "Hull");
        browser.press(Keys.ENTER);
        browser.expect(".term button:first-child", "with Hull");

        browser.all(STANCE).get(0).sendKeys(Keys.ARROW_DOWN);
        browser.expect(STANCE + ", .editing", "RAM", "editing · now HOLD");
        browser.press(Keys.ESCAPE);
        browser.expect(STANCE + ", .editing", "HOLD");
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);
        browser.expect(STANCE + ", .editing", "RAM");
        assertThat(game.stop()
                        .world()
                        .get(Entity.fromBits(0), Fleet.Orders.class)
                        .stance())
                .isEqualTo(Fleet.Stance.RAM);
    }

    private static List<?> overflowing(String selector) {
        return (List<?>) browser.driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.scrollWidth > e.clientWidth).map(e => e.tagName + e.className)",
                selector);
    }
}
