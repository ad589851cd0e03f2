package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A client's links to a server other than the one that it was made for. */
class OtherServerTest {
    @ParameterizedTest
    @EnumSource
    void aClientReachesAnotherServerByItsAddress(Protocol protocol) throws Exception {
        try (Rig rig = new Rig()) {
            SocketServer home = rig.listen(protocol, options -> options);
            SocketServer other = rig.listen(protocol, options -> options);

            Link link = rig.connect(protocol, home.port()).open(Rig.HOST + ":" + other.port());

            rig.until("the link opens", link::isOpen);
            rig.assertWorks(new Rig.Pair(link, rig.accept(other)));
            assertThat(home.accept()).isNull();
        }
    }

    @Test
    void anAddressNeedsAHostAndAPort() throws Exception {
        try (Rig rig = new Rig()) {
            ClientTransport client = rig.connect(
                    Protocol.PLAIN_WEBSOCKET,
                    rig.listen(Protocol.PLAIN_WEBSOCKET, options -> options).port());

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> client.open(Rig.HOST))
                    .withMessageContaining("is not host:port");
            assertThatIllegalArgumentException().isThrownBy(() -> client.open(":7777"));
        }
    }
}
