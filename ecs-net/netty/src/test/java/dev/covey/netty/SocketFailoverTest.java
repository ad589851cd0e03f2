package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;
import dev.covey.net.failover.LoggedServer;
import dev.covey.net.transport.ClientTransport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A client with a list of addresses moves from a leader that has frozen to the next, over real sockets. */
@ExtendWith(NettyWatch.class)
class SocketFailoverTest {
    private final List<byte[]> uncommitted = new ArrayList<>();
    private final List<LoggedServer> running = new ArrayList<>();

    @Message
    @ToServer
    record Ask(int number) {}

    @Message
    @ToClients
    record Answer(int number) {}

    @GameSystem
    static void answer(MessageReader<Ask> asks, MessageWriter<Answer> answers) {
        asks.forEach(ask -> answers.send(new Answer(ask.number())));
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    @Timeout(60)
    void eachMessageArrivesOnceThroughTwoFailovers(Protocol protocol) {
        List<App> apps = new ArrayList<>();
        List<ClientTransport> addresses = new ArrayList<>();
        for (int node = 0; node < 3; node++) {
            SocketServer server = protocol.listen(0);
            addresses.add(server.fingerprint()
                    .map(print -> protocol.connect(Rig.HOST, server.port(), Trust.fingerprint(print)))
                    .orElseGet(() -> protocol.connect(Rig.HOST, server.port())));
            apps.add(new App()
                    .threads(1)
                    .addPlugins(new ServerPlugin(server))
                    .addSystems(Schedules.FIXED_UPDATE, SocketFailoverTestSystems.answer()));
            running.add(LoggedServer.of(apps.get(node)));
        }
        ClientPlugin plugin = new ClientPlugin(addresses).failoverAfter(Duration.ofMillis(300));
        try (App client = new App().threads(1).addPlugins(plugin)) {
            MessageReader<Answer> reader = client.pluginAccess().messages(Answer.class);
            List<Integer> answers = new ArrayList<>();
            int asked = 0;
            while (!running.isEmpty()) {
                running.get(0).lead(uncommitted::add);
                for (int wanted = asked + 5; answers.size() < wanted; asked++) {
                    client.send(new Ask(asked));
                    tick(client);
                    reader.forEach(answer -> answers.add(answer.number()));
                }
                assertThat(plugin.id()).hasValue(0);
                running.remove(0);
                uncommitted.clear();
            }

            assertThat(answers)
                    .isEqualTo(IntStream.range(0, answers.size()).boxed().toList());
        } finally {
            apps.forEach(App::close);
        }
    }

    // The game runs at its own rate, as its sockets do.
    private void tick(App client) {
        long tickNanos = client.world().resource(FixedTime.class).deltaNanos();
        uncommitted.forEach(entry -> running.forEach(node -> node.apply(entry)));
        uncommitted.clear();
        running.forEach(node -> node.update(tickNanos));
        client.tick();
        LockSupport.parkNanos(tickNanos);
    }
}
