package dev.covey.inspector;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, used by CSS selector. Each call waits until the page is ready for it. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    // Selenium warns that it lacks DevTools bindings, which go unused here. A logger must be held to keep its level.
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;

    /** Skips the test if Chromium or its driver is not on the path, or fails it if {@code COVEY_REQUIRE_TOOLS} is set. */
    Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(tool("chromium"))
                .addArguments(
                        "--headless",
                        "--window-size=1440,960",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(tool("chromedriver"))
                        .build(),
                options);
    }

    void open(URI address) {
        driver.get("about:blank");
        complaints();
        driver.get(address.toString());
    }

    /** Gives the page exactly this width, which may be less than a window can have. */
    void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 820, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Presses keys on whatever has the focus. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void visitAnotherTab() {
        String home = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        driver.executeCdpCommand("Page.bringToFront", Map.of());
        driver.close();
        driver.switchTo().window(home);
    }

    void click(String selector) {
        await(selector + " to be enabled", () -> {
            Optional<WebElement> found =
                    all(selector).stream().filter(WebElement::isEnabled).findFirst();
            found.ifPresent(WebElement::click);
            return found.isPresent();
        });
    }

    /** Replaces what a field holds. */
    void type(String selector, CharSequence... keys) {
        click(selector);
        WebElement field = all(selector).get(0);
        field.sendKeys(Keys.chord(Keys.CONTROL, "a"));
        field.sendKeys(keys);
    }

    /** Waits until the elements show exactly these texts or, if they are fields, hold them. */
    void expect(String selector, String... texts) {
        await(selector + " to show " + List.of(texts), () -> texts(selector).equals(List.of(texts)));
    }

    List<String> texts(String selector) {
        return ((List<?>) driver.executeScript(
                        "return [...document.querySelectorAll(arguments[0])].map(e => e.matches('input, select, textarea') ? e.value : e.textContent)",
                        selector))
                .stream().map(Object::toString).toList();
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Returns the script errors and policy violations since the last call. A refused call is not one. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches(".*/api/.*Failed to load resource.*"))
                .toList();
    }

    void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!holds(condition)) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError(
                        "Waited in vain for " + what + ". " + complaints() + " The page says " + texts("body"));
            }
        }
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static boolean holds(BooleanSupplier condition) {
        try {
            return condition.getAsBoolean();
        } catch (StaleElementReferenceException redrawn) {
            return false;
        }
    }

    private static File tool(String name) {
        Optional<File> found = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("COVEY_REQUIRE_TOOLS") != null, name + " is not on the PATH");
        return found.orElseThrow(
                () -> new AssertionError(name + " is not on the PATH, and COVEY_REQUIRE_TOOLS is set"));
    }
}
