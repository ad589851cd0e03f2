package dev.covey.examples.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, and a web server for the page that Maven has built. */
final class PageBrowser implements AutoCloseable {
    private static final Path PAGE = Path.of("target", "page");
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;
    private final HttpServer web;

    /** Starts a browser that also trusts the certificate whose public key has this SHA-256, in Base64. */
    PageBrowser(String trustedKey) throws IOException {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(installed("chromium"));
        options.addArguments("--headless", "--no-sandbox", "--window-size=1280,900", "--disable-gpu");
        options.addArguments("--disable-component-update", "--disable-dev-shm-usage");
        options.addArguments("--ignore-certificate-errors-spki-list=" + trustedKey);
        // The driver would spare hidden tabs what a player's browser does to them.
        options.setExperimentalOption(
                "excludeSwitches",
                List.of("disable-background-timer-throttling", "disable-backgrounding-occluded-windows"));
        File executable = installed("chromedriver");
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(executable)
                        .build(),
                options);
        web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        web.createContext("/", PageBrowser::serve);
        web.start();
    }

    String origin() {
        return "http://127.0.0.1:" + web.getAddress().getPort();
    }

    void open(String server) {
        leave();
        driver.get(origin() + "/index.html#server=" + server);
    }

    void leave() {
        driver.get("about:blank");
    }

    Actions keys() {
        return new Actions(driver);
    }

    String text(String id) {
        return (String) driver.executeScript("return document.getElementById(arguments[0]).textContent", id);
    }

    void expect(String id, String part) {
        await("#" + id + " to show " + part, () -> text(id).contains(part));
    }

    void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("Waited in vain for " + what + ". The page says: "
                        + driver.findElement(By.tagName("body")).getText());
            }
        }
    }

    @Override
    public void close() {
        web.stop(0);
        driver.quit();
    }

    private static void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = new File(exchange.getRequestURI().getPath()).getName();
            if (name.endsWith(".wasm")) {
                exchange.getResponseHeaders().set("Content-Type", "application/wasm");
            }
            byte[] body = Files.readAllBytes(PAGE.resolve(name));
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static File installed(String program) {
        List<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .toList();
        if (found.isEmpty() && System.getenv("COVEY_REQUIRE_TOOLS") != null) {
            throw new AssertionError(program + " is not on the PATH, and COVEY_REQUIRE_TOOLS is set");
        }
        assumeTrue(!found.isEmpty(), program + " is not on the PATH");
        return found.get(0);
    }
}
