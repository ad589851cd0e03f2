package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.ClientTransport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(NettyWatch.class)
@ParameterizedClass
@EnumSource(names = {"QUIC", "WEBSOCKET"})
class CertificateTest {
    private static final char[] PASSWORD = "secret".toCharArray();

    private final Rig rig = new Rig();
    private final Protocol protocol;

    @TempDir
    Path folder;

    CertificateTest(Protocol protocol) {
        this.protocol = protocol;
    }

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    @Test
    void aDevelopmentCertificateInAFileOutlastsARestartAndIsPrivate() throws IOException {
        Path file = folder.resolve("server.pem");
        String first = ServerCertificate.selfSigned(file).fingerprint();

        assertThat(ServerCertificate.selfSigned(file).fingerprint()).isEqualTo(first);
        assertThat(folder.toFile().list()).containsExactly("server.pem");
        if (Files.getFileStore(file).supportsFileAttributeView("posix")) {
            assertThat(Files.getPosixFilePermissions(file))
                    .allMatch(right -> right.name().startsWith("OWNER"));
        }
    }

    static Path pem(Path file, String label, byte[] der) throws IOException {
        return Files.writeString(
                file,
                "-----BEGIN " + label + "-----\n" + Base64.getMimeEncoder().encodeToString(der) + "\n-----END " + label
                        + "-----\n");
    }

    private Path certificateFile(ServerCertificate certificate) throws Exception {
        return pem(
                folder.resolve("chain.pem"),
                "CERTIFICATE",
                certificate.identity().chain().get(0).getEncoded());
    }

    private String refusal(ServerCertificate certificate, Trust trust) {
        SocketServer server = rig.listen(protocol, options -> options.certificate(certificate));
        String reason = rig.ending(
                rig.own(protocol.connect(Rig.HOST, server.port(), trust)).open());
        rig.until("the handshake to be forgotten", () -> server.statistics().handshakes() == 0);
        assertThat(server.accept()).isNull();
        assertThat(reason).contains("certificate is not trusted", certificate.fingerprint());
        return reason;
    }

    @Test
    void aDevelopmentServerLogsTheFingerprintThatClientsPin() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
        Logger logger = Logger.getLogger("dev.covey.netty");
        logger.addHandler(handler);
        SocketServer server = rig.own(protocol.listen(0));
        logger.removeHandler(handler);
        handler.flush();
        String printed = log.toString(StandardCharsets.UTF_8).split("fingerprint=")[1];
        assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
        rig.assertWorks(rig.link(
                server,
                rig.own(protocol.connect("localhost", server.port(), Trust.fingerprint("0".repeat(64), printed)))));
    }

    @Test
    void aFingerprintCanBePinnedAsOpenSslPrintsIt() {
        byte[] hash = HexFormat.of().parseHex(Rig.CERTIFICATE.fingerprint());
        String line = "sha256 Fingerprint="
                + HexFormat.ofDelimiter(":").withUpperCase().formatHex(hash) + "\r\n";
        SocketServer server = rig.listen(protocol, options -> options);

        rig.assertWorks(rig.link(server, rig.own(protocol.connect(Rig.HOST, server.port(), Trust.fingerprint(line)))));
    }

    @Test
    void anotherFingerprintIsRefused() {
        assertThat(refusal(ServerCertificate.selfSigned(), Rig.TRUST)).contains("not the pinned one");
    }

    @Test
    void theJdksAuthoritiesRefuseASelfSignedCertificate() {
        refusal(Rig.CERTIFICATE, Trust.system());
    }

    @Test
    void pemFilesServeAndVerify() throws Exception {
        Path chain = certificateFile(Rig.CERTIFICATE);
        Path key = pem(
                folder.resolve("key.pem"),
                "PRIVATE KEY",
                Rig.CERTIFICATE.identity().key().getEncoded());
        SocketServer server =
                rig.listen(protocol, options -> options.certificate(ServerCertificate.fromPem(chain, key)));
        for (String host : List.of("localhost", Rig.HOST)) {
            rig.assertWorks(rig.link(server, rig.own(protocol.connect(host, server.port(), Trust.authorities(chain)))));
        }
    }

    @Test
    void anAuthoritysCertificateServesOnlyItsHostAndItsDates() throws Exception {
        Trust authority = Trust.authorities(resource("authority.pem"));
        ServerCertificate forLocalhost = ServerCertificate.fromKeyStore(resource("localhost.p12"), PASSWORD);
        SocketServer server = rig.listen(protocol, options -> options.certificate(forLocalhost));
        rig.assertWorks(rig.link(server, rig.own(protocol.connect("localhost", server.port(), authority))));
        assertThat(refusal(forLocalhost, authority)).contains("matching IP address 127.0.0.1");
        assertThat(refusal(ServerCertificate.fromKeyStore(resource("expired.p12"), PASSWORD), authority))
                .contains("NotAfter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rsa-pkcs1.pem", "p256-sec1.pem", "p384.pem", "p521.pem", "ed25519.pem"})
    void keysServeAsOpenSslWritesThem(String name) throws Exception {
        Path file = resource(name);
        SocketServer server =
                rig.listen(protocol, options -> options.certificate(ServerCertificate.fromPem(file, file)));

        rig.assertWorks(rig.link(server, rig.own(protocol.connect(Rig.HOST, server.port(), Trust.authorities(file)))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"leaf issuer", "root issuer leaf", "leaf leaf issuer", "issuer authority leaf root issuer"})
    void aChainServesInAnyOrder(String names) throws Exception {
        StringBuilder text = new StringBuilder();
        for (String name : names.split(" ", -1)) {
            text.append(Files.readString(resource(name + ".pem")));
        }
        ServerCertificate certificate = ServerCertificate.fromPem(
                Files.writeString(folder.resolve("fullchain.pem"), text), resource("leaf-key.pem"));
        SocketServer server = rig.listen(protocol, options -> options.certificate(certificate));
        Trust root = Trust.authorities(resource("root.pem"));

        rig.assertWorks(rig.link(server, rig.own(protocol.connect(Rig.HOST, server.port(), root))));
    }

    @Test
    void aRenewalIsTakenUpOnceBothFilesAreThere() throws Exception {
        Path chain = Files.copy(resource("p384.pem"), folder.resolve("fullchain.pem"));
        Path key = Files.copy(resource("p384.pem"), folder.resolve("privkey.pem"));
        SocketServer server =
                rig.listen(protocol, options -> options.certificate(ServerCertificate.fromPem(chain, key)));
        ClientTransport trustsOld = rig.own(protocol.connect(Rig.HOST, server.port(), Trust.authorities(chain)));
        Rig.Pair before = rig.link(server, trustsOld);
        Path renewed = resource("rsa-pkcs1.pem");

        Files.copy(renewed, chain, StandardCopyOption.REPLACE_EXISTING);
        rig.assertWorks(rig.link(server, trustsOld));
        Files.delete(key);
        rig.assertWorks(rig.link(server, trustsOld));
        Files.copy(renewed, key);

        rig.assertWorks(
                rig.link(server, rig.own(protocol.connect(Rig.HOST, server.port(), Trust.authorities(renewed)))));
        assertThat(server.fingerprint())
                .contains(ServerCertificate.fromPem(renewed, renewed).fingerprint());
        rig.assertWorks(before);
    }

    @Test
    void aKeyStoreIsRenewedThoughItsPasswordWasWiped() throws Exception {
        Path store = Files.copy(resource("expired.p12"), folder.resolve("server.p12"));
        char[] password = PASSWORD.clone();
        ServerCertificate certificate = ServerCertificate.fromKeyStore(store, password);
        Arrays.fill(password, ' ');
        SocketServer server = rig.listen(protocol, options -> options.certificate(certificate));

        Files.copy(resource("localhost.p12"), store, StandardCopyOption.REPLACE_EXISTING);

        Trust authority = Trust.authorities(resource("authority.pem"));
        rig.assertWorks(rig.link(server, rig.own(protocol.connect("localhost", server.port(), authority))));
    }

    @Test
    void aNameWithAnUnderscoreIsVerified() throws Exception {
        Path file = resource("p384.pem");
        SocketServer server =
                rig.listen(protocol, options -> options.certificate(ServerCertificate.fromPem(file, file)));
        ClientOptions options = new ClientOptions().trust(Trust.authorities(file));
        options.names = host -> List.of(server.address().getAddress());

        rig.assertWorks(rig.link(server, rig.own(protocol.connect("Game_server_1", server.port(), options))));
        assertThat(rig.ending(rig.own(protocol.connect("game_server_2", server.port(), options))
                        .open()))
                .contains("none of its subject alternative names is game_server_2");
        options.trust(Trust.authorities(resource("root.pem")));
        assertThat(rig.ending(rig.own(protocol.connect("game_server_1", server.port(), options))
                        .open()))
                .contains("certificate is not trusted");
    }

    static Path resource(String name) throws Exception {
        return Path.of(CertificateTest.class.getResource(name).toURI());
    }
}
