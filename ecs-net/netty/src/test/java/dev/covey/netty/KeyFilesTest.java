package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates and keys as people save, paste and mix them up. */
class KeyFilesTest {
    @TempDir
    Path folder;

    private String fingerprint;
    private String key;
    private String certificate;

    @BeforeEach
    void makeCertificate() throws IOException {
        Path file = folder.resolve("made.pem");
        fingerprint = ServerCertificate.selfSigned(file).fingerprint();
        String text = Files.readString(file);
        key = text.substring(0, text.indexOf("-----BEGIN CERTIFICATE"));
        certificate = text.substring(key.length());
    }

    static Stream<UnaryOperator<String>> layouts() {
        return Stream.of(
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> text.replace("\n", " "),
                text -> text.replace("\n", ""),
                text -> text.replace("\n", "\u00a0\n"),
                text -> text.indent(4),
                text -> text.replace("-----BEGIN", "Bag Attributes\nsubject=CN = caf\u00e9-1\n-----BEGIN"));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void spaceAndTextBetweenBlocksDoNotMatter(UnaryOperator<String> layout) throws IOException {
        Path file = write(layout.apply(certificate + key));

        assertThat(ServerCertificate.fromPem(file, file).fingerprint()).isEqualTo(fingerprint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(Charset encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("windows.pem"), "\ufeff" + key + certificate, encoding);

        assertThat(ServerCertificate.fromPem(file, file).fingerprint()).isEqualTo(fingerprint);
    }

    @Test
    void aDamagedBlockIsNotSkipped() throws IOException {
        assertRefused(certificate + certificate.substring(0, 200), "block 2 is cut short");
        assertRefused(certificate.substring(0, 200) + certificate, "block 1 is cut short");
        assertRefused(certificate + certificate.substring(1), "lost its BEGIN");
        assertRefused(certificate + certificate.replaceFirst("\n.*\n", "\n"), "block 2", "is damaged");
        assertRefused(certificate.replace("\n", "\\n"), "block 1 ", "is not Base64");
    }

    @Test
    void anAuthorityThatIsCommentedOutIsNotTrusted() throws IOException {
        assertRefused(certificate.replaceAll("(?m)^", "# "), "block 1 ", "is not Base64");
    }

    @ParameterizedTest
    @CsvSource({
        "encrypted-pkcs8.pem, its key is encrypted",
        "encrypted-sec1.pem, its key is encrypted",
        "secp256k1.pem, the key is EC on secp256k1",
        "ed448.pem, the key is Ed448",
        "rsa-512.pem, the key is RSA of 512 bits"
    })
    void aKeyThatCannotServeIsRefusedByName(String name, String message) throws Exception {
        Path file = CertificateTest.resource(name);

        assertThatThrownBy(() -> ServerCertificate.fromPem(file, file))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll(name, message);
    }

    @Test
    void aBlockThatIsNotNeededIsIgnored() throws IOException {
        Path file = write(certificate + key + "-----BEGIN DH PARAMETERS-----\nMAA=\n-----END DH PARAMETERS-----\n");

        assertThat(ServerCertificate.fromPem(file, file).fingerprint()).isEqualTo(fingerprint);
    }

    @Test
    void aFileWithTwoKeysIsRefused() throws IOException {
        Path file = write(key + key + certificate);

        assertThatThrownBy(() -> ServerCertificate.fromPem(file, file)).hasMessageContaining("2 private keys");
    }

    @Test
    void anotherCertificatesKeyIsRefusedWhateverItsSize() throws Exception {
        ServerCertificate rsa =
                ServerCertificate.fromKeyStore(CertificateTest.resource("localhost.p12"), "secret".toCharArray());
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(1024);
        Path chain = CertificateTest.pem(
                folder.resolve("chain.pem"),
                "CERTIFICATE",
                rsa.identity().chain().get(0).getEncoded());
        Path other = CertificateTest.pem(
                folder.resolve("key.pem"),
                "PRIVATE KEY",
                generator.generateKeyPair().getPrivate().getEncoded());

        assertThatThrownBy(() -> ServerCertificate.fromPem(chain, other))
                .hasMessageContaining("key.pem: the key does not belong");
        CertificateTest.pem(
                other, "PRIVATE KEY", Rig.CERTIFICATE.identity().key().getEncoded());
        assertThatThrownBy(() -> ServerCertificate.fromPem(write(certificate), other))
                .hasMessageContaining("key.pem: the key does not belong");
    }

    @Test
    void aWrongPasswordIsNamed() {
        assertThatThrownBy(() ->
                        ServerCertificate.fromKeyStore(CertificateTest.resource("localhost.p12"), new char[] {'x'}))
                .hasMessageContaining("password was incorrect");
    }

    @Test
    void aFileOfAnotherKindIsNamed() throws Exception {
        Path pem = write(key + certificate);

        assertThatThrownBy(() -> ServerCertificate.fromKeyStore(pem, new char[] {'x'}))
                .hasMessageContaining("not a PKCS #12 or JKS file");
        assertThatThrownBy(() -> Trust.authorities(CertificateTest.resource("localhost.p12")))
                .hasMessageContaining("not a PEM file");
        assertRefused("", "it is empty");
        assertRefused(" ".repeat((1 << 20) + 1), "larger than 1048576");
        assertRefused(key, "no BEGIN CERTIFICATE block, only PRIVATE KEY");
    }

    @Test
    void aMissingFileOrFolderIsNamed() {
        assertThatThrownBy(() -> Trust.authorities(folder.resolve("none"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> ServerCertificate.selfSigned(folder.resolve("missing/server.pem")))
                .hasMessageContaining("its folder does not exist");
    }

    private void assertRefused(String text, String... parts) throws IOException {
        Path file = write(text);

        assertThatThrownBy(() -> Trust.authorities(file))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining(file.toString())
                .hasMessageContainingAll(parts);
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("given.pem"), text);
    }
}
