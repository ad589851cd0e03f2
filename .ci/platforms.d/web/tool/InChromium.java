import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs the main method that TeaVM has built into a folder in headless Chromium, and prints what it printed.
 *
 * <p>Usage: {@code InChromium FOLDER SCRIPT ARGUMENTS_FILE}, where that file has an argument on each line.
 */
public final class InChromium {
    private static final String PAGE = """
            <!doctype html><meta charset="utf-8"><script src="%s"></script><script type="module">
            const lines = [];
            console.info = console.log = console.error = line => lines.push(line);
            let outcome = "passed";
            try {
              const given = (await (await fetch("arguments")).text()).split("\\n").filter(line => line);
              if (window.TeaVM) (await TeaVM.wasmGC.load("classes.wasm")).exports.main(given);
              else await new Promise((pass, fail) => main(given, result => result instanceof Error ? fail(result) : pass()));
            } catch (thrown) {
              outcome = "failed";
              lines.push(thrown.message, thrown.stack);
            }
            fetch(outcome, {method: "POST", body: lines.join("\\n")});
            </script>
            """;

    private record Outcome(boolean passed, String output) {}

    private InChromium() {}

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        Files.writeString(folder.resolve("index.html"), PAGE.formatted(args[1]));
        Files.write(folder.resolve("arguments"), Files.readAllBytes(Path.of(args[2])));
        CompletableFuture<Outcome> ended = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> answer(exchange, folder, ended));
        server.start();
        Process browser = open("http://127.0.0.1:" + server.getAddress().getPort() + "/index.html", folder);
        Outcome outcome;
        try {
            outcome = ended.get(3, TimeUnit.MINUTES);
        } finally {
            List<ProcessHandle> all = Stream.concat(Stream.of(browser.toHandle()), browser.descendants())
                    .collect(Collectors.toList());
            all.forEach(ProcessHandle::destroyForcibly);
            server.stop(0);
        }
        (outcome.passed() ? System.out : System.err).write((outcome.output() + "\n").getBytes(StandardCharsets.UTF_8));
        System.exit(outcome.passed() ? 0 : 1);
    }

    private static Process open(String url, Path folder) throws IOException {
        return new ProcessBuilder(
                        "chromium",
                        "--headless",
                        "--no-sandbox", // Chromium does not start as root without it.
                        "--no-first-run",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage",
                        "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                        url)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("chromium.log").toFile())
                .start();
    }

    private static void answer(HttpExchange exchange, Path folder, CompletableFuture<Outcome> ended) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = folder.resolve(path.substring(path.lastIndexOf('/') + 1));
            if (exchange.getRequestMethod().equals("POST")) {
                String output = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
                ended.complete(new Outcome(path.equals("/passed"), output));
            } else if (Files.isRegularFile(file)) {
                if (path.endsWith(".wasm")) {
                    exchange.getResponseHeaders().set("Content-Type", "application/wasm");
                }
                exchange.sendResponseHeaders(200, 0);
                Files.copy(file, exchange.getResponseBody());
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }
}
