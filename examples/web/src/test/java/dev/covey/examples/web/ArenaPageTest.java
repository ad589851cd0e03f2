package dev.covey.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.World;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Shot;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Pass;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerCertificate;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WindowType;

/** The page, in Chromium, against a server on this JVM. */
class ArenaPageTest {
    private static final String PIXEL = """
            const [x, y] = [arguments[0] * 31, arguments[1] * 31];
            return [...document.getElementById("pitch").getContext("2d").getImageData(x, y, 1, 1).data];""";

    private static ServerCertificate trusted;
    private static PageBrowser browser;

    private SocketServer socket;
    private LiveMatch match;

    @BeforeAll
    static void startBrowser(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("server.pem");
        trusted = ServerCertificate.selfSigned(file);
        String pem = Files.readString(file);
        byte[] certificate =
                pem.substring(pem.indexOf("-----BEGIN CERTIFICATE")).getBytes(StandardCharsets.US_ASCII);
        byte[] key = CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(certificate))
                .getPublicKey()
                .getEncoded();
        browser = new PageBrowser(Base64.getEncoder()
                .encodeToString(MessageDigest.getInstance("SHA-256").digest(key)));
    }

    @AfterEach
    void endMatch() {
        browser.leave();
        if (match != null) {
            match.close();
        }
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void thePagePlaysWithPredictionBesideADesktopClient() {
        join();
        Guest desktop = match.addGuest(
                () -> new Guest(Protocol.PLAIN_WEBSOCKET.connect("127.0.0.1", socket.port()), Pass.OPEN));
        browser.await(
                "play", () -> match.ask(host -> host.board().phase(host.app().tickCount())) == Scoreboard.Phase.PLAY);
        browser.await("the kickoff to end", () -> browser.text("notice").isEmpty());
        Position home = onServer();

        // While the server stands still, only prediction can move the fighter.
        match.frozen = true;
        browser.keys().keyDown("w").perform();
        browser.await("the fighter to move", () -> onPage().y() < home.y() - 0.3);
        assertThat(onServer()).isEqualTo(home);
        match.frozen = false;
        browser.await("the server to follow", () -> onServer().y() < home.y() - 2);
        browser.keys().keyUp("w").perform();

        browser.await("all three to agree, with the fighter drawn there", () -> {
            Position truth = onServer();
            Object color = browser.driver.executeScript(PIXEL, truth.x() - 0.3, truth.y());
            return isNear(onPage(), truth)
                    && isNear(
                            match.ask(
                                    host -> LiveMatch.firstFighter(desktop.app().world())),
                            truth)
                    && color.equals(List.of(0xFFL, 0x54L, 0x68L, 0xFFL));
        });
        browser.keys().keyDown("f").perform();
        browser.await("a shot", () -> match.ask(host -> hasShot(desktop.app().world())));
        browser.keys().keyUp("f").perform();
    }

    @Test
    void aDropAndAReloadKeepThePlayer() {
        join();
        match.dropLinks();
        browser.await("a return", () -> arrivals().size() == 2);
        match.frozen = true; // A busy machine may take longer to reload than the server waits for a player.
        browser.driver.navigate().refresh();
        browser.expect("role", "Connecting");
        match.frozen = false;
        browser.expect("role", "Playing for Red");
        browser.await("another return", () -> arrivals().size() == 3);
        assertThat(arrivals()).allMatch(line -> line.startsWith("joined client=0 "));
    }

    @Test
    void aHiddenTabGoesOnWithNoPicturesOrTimers() {
        join();
        browser.driver.executeScript("""
                for (let id = setInterval(() => {}); id > 0; id--) clearInterval(id);
                window.sentWhileHidden = 0;
                const send = WebSocket.prototype.send;
                WebSocket.prototype.send = function (segment) {
                  sentWhileHidden += document.hidden && segment.length > 8;
                  send.call(this, segment);
                };""");
        String game = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB);
        long hiddenAt = match.ask(host -> host.app().tickCount());
        browser.await("180 ticks", () -> match.ask(host -> host.app().tickCount()) > hiddenAt + 180);
        browser.driver.close();
        browser.driver.switchTo().window(game);
        assertThat((Long) browser.driver.executeScript("return sentWhileHidden"))
                .isGreaterThan(20);
        assertThat(match.log).hasSize(1);
    }

    @Test
    void aServerRefusesPagesByDefault() {
        browser.open(serve(Protocol.PLAIN_WEBSOCKET, new ServerOptions(), Pass.OPEN));
        browser.expect("notice", "or does not list " + browser.origin() + " in ServerOptions.origins");
        assertThat(socket.statistics().refusals()).isPositive();
        assertThat(match.log).isEmpty();
    }

    @Test
    void aServerForAnotherSiteSaysSo() {
        browser.open(serve(Protocol.PLAIN_WEBSOCKET, new ServerOptions().origins("https://example.org"), Pass.OPEN));
        browser.expect("notice", "The server refuses pages from " + browser.origin());
        assertThat(match.log).isEmpty();
    }

    @Test
    void aWrongTokenIsShownAndTheRightOneJoins() {
        String address = serve(Protocol.PLAIN_WEBSOCKET, listing(), new Pass(Pass.VERSION, "sesame"));
        browser.open(address + "&token=barley");
        browser.expect("notice", "The server refused the token.");
        browser.expect("role", "Disconnected");
        browser.open(address + "&token=sesame");
        browser.expect("role", "Playing for Red");
    }

    @Test
    void tlsWorksWithATrustedCertificate() {
        browser.open(serve(Protocol.WEBSOCKET, listing().certificate(trusted), Pass.OPEN));
        browser.expect("role", "Playing for Red");
    }

    @Test
    void anUnknownCertificateIsNamedAsACause() {
        browser.open(serve(Protocol.WEBSOCKET, listing().certificate(ServerCertificate.selfSigned()), Pass.OPEN));
        browser.expect("notice", "has no certificate that this browser trusts");
        assertThat(match.log).isEmpty();
    }

    @Test
    void aBadAddressIsShownAsText() {
        browser.open("<b>here");
        browser.expect("notice", "The address \"<b>here\" must start with wss://");
        browser.open("ws://");
        browser.expect("notice", "the browser refuses this address");
    }

    private List<String> arrivals() {
        return match.log.stream().filter(line -> !line.startsWith("away")).toList();
    }

    private void join() {
        browser.open(serve(Protocol.PLAIN_WEBSOCKET, listing(), Pass.OPEN));
        browser.expect("role", "Playing for Red");
    }

    private String serve(Protocol protocol, ServerOptions options, Pass pass) {
        socket = protocol.listen(0, options);
        match = new LiveMatch(socket, pass);
        return (protocol == Protocol.WEBSOCKET ? "wss" : "ws") + "://127.0.0.1:" + socket.port();
    }

    private static ServerOptions listing() {
        return new ServerOptions().origins(browser.origin());
    }

    private Position onServer() {
        return match.ask(host -> LiveMatch.firstFighter(host.app().world()));
    }

    private static Position onPage() {
        String[] words = browser.text("place").split(",? ");
        return new Position(Float.parseFloat(words[1]), Float.parseFloat(words[2]));
    }

    private static boolean hasShot(World world) {
        return world.entities().stream().anyMatch(entity -> world.has(entity, Shot.class));
    }

    private static boolean isNear(Position one, Position other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y()) < 0.1;
    }
}
