package dev.covey.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.ExternalControl;
import dev.covey.ecs.error.InvalidDataException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PageTextsTest extends InBrowser {
    private final Map<String, String> charts =
            new ConcurrentSkipListMap<>(Map.of("<b>bay</b>", "deep\r\nwide", "cove", ""));
    private final App app = Fleet.create();

    @Test
    void aTextIsRefusedWithAllItsErrorsAndThenTaken() {
        openChart("<b>bay</b>");
        browser.expect("textarea", "deep\nwide");
        browser.type("textarea", "reef\né reef");
        browser.click("#apply");
        browser.expect(".errors p", "Line 1 has a <i>reef</i>.", "Line 2 has a <i>reef</i>.", "cove is blank.");
        assertThat(charts).containsEntry("<b>bay</b>", "deep\r\nwide");

        browser.driver.navigate().refresh();
        browser.expect("textarea", "reef\né reef");
        browser.type("textarea", "calm & é\n100% +", Keys.chord(Keys.CONTROL, Keys.ENTER));
        browser.expect("#text-state", "accepted");
        assertThat(charts).containsEntry("<b>bay</b>", "calm & é\r\n100% +");
        browser.expect("#mode", "paused");
    }

    @Test
    void aChangeFromElsewhereIsShownAndNotOverwritten() {
        openChart("cove");
        browser.expect("textarea", "");
        String longText = "é".repeat(300_000);
        charts.put("cove", longText);
        browser.expect("textarea", longText);
        browser.type("textarea", "mine");
        charts.put("cove", "theirs");
        browser.click("#apply");
        browser.await("a refusal", () -> browser.texts(".errors p").toString().contains("has changed since"));
        browser.click("#revert");
        browser.expect("textarea", "theirs");
    }

    @Test
    void aReplicasTextsAreReadOnly() {
        app.diagnostics().declareControl(ExternalControl.recorded("A replay is playing."));
        openChart("cove");
        browser.expect("textarea[readonly]", "");
        game.client().post("write", "title", "Charts", "name", "cove").isRefusal(409, "A replay is playing.");
    }

    private void openChart(String name) {
        app.diagnostics().offerTexts("Charts", new Charts());
        open(app, App::tick);
        browser.expect("#tab-texts", "Charts");
        browser.click("#tab-texts");
        browser.click("[data-name='" + name + "']");
    }

    private final class Charts implements EditableTexts {
        @Override
        public List<String> names() {
            return List.copyOf(charts.keySet());
        }

        @Override
        public String read(String name) {
            return charts.get(name);
        }

        @Override
        public void write(String name, String text) {
            if (text.contains("reef")) {
                throw new InvalidDataException("Line 1 has a <i>reef</i>.\nLine 2 has a <i>reef</i>.");
            }
            charts.put(name, text);
        }

        @Override
        public List<String> problems() {
            return charts.get("cove").isEmpty() ? List.of("cove is blank.") : List.of();
        }
    }
}
