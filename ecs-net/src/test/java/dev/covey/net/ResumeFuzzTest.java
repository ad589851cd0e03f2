package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Reply;
import dev.covey.net.Things.Request;
import dev.covey.net.internal.connection.Tamperer;
import dev.covey.net.transport.ClientTransport;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Two players drop with reliable messages on their way in both directions, and resume. An input's first byte says whether the server
 * or the first player lies, whether the players are guests, and whether the first comes back before the server has missed it. The
 * rest is a {@link Tamperer}'s script for what the liar sends from just before the drop.
 */
public class ResumeFuzzTest {
    private static final int LIES_FROM = 8;
    private static final int DROP = 10;
    private static final int REPAIR = 18;
    private static final int LAST_MESSAGE = 26;
    private static final int TICKS = 36;
    private static final Duration TIMEOUT = Duration.ofMillis(500);
    private static final LinkQuality CUT = LinkQuality.perfect().partitioned(true);

    private static final Logger LOG = Logger.getLogger("dev.covey.net");

    @BeforeAll
    public static void fuzzerInitialize() {
        LOG.setLevel(Level.OFF);
    }

    @AfterAll
    static void logAgain() {
        LOG.setLevel(null);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        resumes(input);
    }

    @Test
    void aLieThrowsNowhereAndTakesNothingFromAnotherPlayer() throws IOException {
        for (byte mode = 0; mode < 8; mode++) {
            assertThat(resumes(new byte[] {mode})).as("mode %d", mode).isTrue();
        }
        Corpus.replay("Resume", ResumeFuzzTest::resumes);
    }

    private static boolean resumes(byte[] input) {
        int mode = input.length == 0 ? 0 : input[0];
        boolean serverLies = (mode & 1) != 0;
        boolean guests = (mode & 2) != 0;
        boolean missed = (mode & 4) == 0;
        Tamperer liar = new Tamperer(Arrays.copyOfRange(input, Math.min(1, input.length), input.length));
        SimulatedNetwork network = new SimulatedNetwork(1).ticksPerSecond(10);
        ClientTransport first = network.connect();
        ServerPlugin host = new ServerPlugin(serverLies ? liar.around(network.listen()) : network.listen())
                .timeout(missed ? TIMEOUT : TIMEOUT.multipliedBy(10));
        try (App server = new App().threads(1).addPlugins(host);
                Visitor one = new Visitor(serverLies ? first : liar.around(first), guests ? "" : "one", 0);
                Visitor two = new Visitor(network.connect(), guests ? "" : "another", 1)) {
            Supplier<List<Request>> requests = Rig.heard(server, Request.class);
            Entity secret = server.world().spawn(new Owner(1), new Hand("ace", 1));
            for (int tick = 0; tick < TICKS; tick++) {
                liar.pause(tick < LIES_FROM);
                network.quality(tick >= DROP && tick < REPAIR ? CUT : LinkQuality.perfect());
                if (tick >= LIES_FROM - 1 && tick <= LAST_MESSAGE) {
                    List.of(one, two).forEach(visitor -> visitor.exchange(server));
                }
                server.tick();
                requests.get();
                network.tick();
                one.tick();
                if (tick > 0) {
                    two.tick();
                }
                assertThat(serverLies
                                || one.app.world().find(secret, Hand.class).isEmpty())
                        .as("the other's hand is hidden")
                        .isTrue();
            }
            assertThat(serverLies || two.lostNothing(requests.get()))
                    .as("the bystander has resumed")
                    .isTrue();
            return one.lostNothing(requests.get());
        }
    }

    private static final class Visitor implements AutoCloseable {
        final ClientPlugin plugin;
        final App app;
        final int number;
        final Supplier<List<Reply>> replies;
        int sent;

        Visitor(ClientTransport transport, String token, int number) {
            this.number = number;
            plugin = new ClientPlugin(transport).token(token).timeout(TIMEOUT).maxEntityIndex(1000);
            app = new App().threads(1).addPlugins(plugin);
            replies = Rig.heard(app, Reply.class);
        }

        void exchange(App server) {
            app.send(new Request(0, sent, Entity.NONE, 0, text(sent)));
            server.send(new Reply(number, text(sent++)));
        }

        void tick() {
            app.tick();
            replies.get();
        }

        boolean lostNothing(List<Request> requests) {
            List<String> all = IntStream.range(0, sent).mapToObj(Visitor::text).toList();
            return plugin.id().orElse(-1) == number
                    && replies.get().stream().map(Reply::text).toList().equals(all)
                    && requests.stream()
                            .filter(request -> request.from() == number)
                            .map(Request::text)
                            .toList()
                            .equals(all);
        }

        // Some take several fragments, so that the drop can fall inside one.
        static String text(int serial) {
            return serial + "x".repeat(serial % 8 == 2 ? 2000 : 1);
        }

        @Override
        public void close() {
            app.close();
        }
    }
}
