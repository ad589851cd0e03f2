package dev.covey.netty;

import dev.covey.net.transport.ClientTransport;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(NettyWatch.class)
class TransportManualTest {
    @TempDir
    Path folder;

    @Test
    void aDevelopmentServerIsPinned() throws Exception {
        int port = 0;
        // snippet: development
        SocketServer server = Protocol.QUIC.listen(port); // On loopback, with a certificate of its own making.
        Trust trust = Trust.fingerprint(server.fingerprint().orElseThrow());
        ClientTransport client = Protocol.QUIC.connect("127.0.0.1", server.port(), trust);
        // snippet: end
        try (Rig rig = new Rig()) {
            rig.assertWorks(rig.link(rig.own(server), rig.own(client)));
        }
    }

    @Test
    void aProductionServerHasItsOwnCertificate() throws Exception {
        String host = Rig.HOST;
        int port = 0;
        CertificateTest.pem(
                folder.resolve("chain.pem"),
                "CERTIFICATE",
                Rig.CERTIFICATE.identity().chain().get(0).getEncoded());
        CertificateTest.pem(
                folder.resolve("key.pem"),
                "PRIVATE KEY",
                Rig.CERTIFICATE.identity().key().getEncoded());
        // snippet: production
        ServerOptions options = new ServerOptions()
                .host(host)
                .certificate(ServerCertificate.fromPem(folder.resolve("chain.pem"), folder.resolve("key.pem")))
                .maxConnections(256);
        SocketServer server = Protocol.QUIC.listen(port, options);
        // snippet: end
        try (Rig rig = new Rig()) {
            rig.assertWorks(rig.link(rig.own(server), rig.connect(Protocol.QUIC, server.port())));
        }
    }
}
