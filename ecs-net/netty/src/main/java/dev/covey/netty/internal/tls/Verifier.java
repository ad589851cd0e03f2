package dev.covey.netty.internal.tls;

import dev.covey.ecs.platform.Platform;
import dev.covey.netty.internal.link.LogText;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Checks servers' certificates. Netty's QUIC keeps only an error code, so it remembers why it refused an engine. That cannot serve
 * for TLS over TCP, as Android passes another engine than the one it handed out. There the reason travels in the exception.
 */
public final class Verifier extends X509ExtendedTrustManager {
    private interface Check {
        void check(X509Certificate[] chain, String authType, SSLEngine engine, String host) throws CertificateException;
    }

    private final Check check;
    private final Map<SSLEngine, String> hosts = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<SSLEngine, String> refusals = Collections.synchronizedMap(new WeakHashMap<>());

    private Verifier(Check check) {
        this.check = check;
    }

    /** Trusts exactly these certificates, whatever their names and dates. */
    public static Verifier pinning(List<String> fingerprints) {
        return new Verifier((chain, authType, engine, host) -> {
            if (!fingerprints.contains(Fingerprints.of(chain[0]))) {
                throw new CertificateException("it is not the pinned one");
            }
        });
    }

    /** Trusts what a store's authorities, or with null the JDK's, have issued for the host that the engine names. */
    public static Verifier trusting(@Nullable KeyStore authorities) {
        try {
            TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
            factory.init(authorities);
            X509ExtendedTrustManager jdk = (X509ExtendedTrustManager) factory.getTrustManagers()[0];
            return new Verifier((chain, authType, engine, host) -> {
                if (isTlsName(host)) {
                    jdk.checkServerTrusted(chain, authType, engine);
                } else {
                    jdk.checkServerTrusted(chain, authType);
                }
                // Not every Android's engine checks the name when it is asked to.
                if (!isTlsName(host) || !Platform.isJvm()) {
                    ServerNames.require(chain[0], host);
                }
            });
        } catch (GeneralSecurityException failure) {
            throw new IllegalArgumentException("Cannot use the trust store: " + failure.getMessage(), failure);
        }
    }

    public static Verifier trustingOnly(List<X509Certificate> authorities) {
        try {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (X509Certificate authority : authorities) {
                store.setCertificateEntry(Fingerprints.of(authority), authority);
            }
            return trusting(store);
        } catch (GeneralSecurityException | IOException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns false for a name with an underscore, as Docker gives, which the JDK neither sends nor matches. */
    public static boolean isTlsName(String host) {
        return host.indexOf('_') < 0;
    }

    /** Names the host that a QUIC engine is about to connect to, which it may not know itself. */
    public void expect(SSLEngine engine, String host) {
        hosts.put(engine, host);
    }

    /** Returns why an engine's handshake was refused here, if it was. */
    public Optional<String> refusal(@Nullable SSLEngine engine) {
        return Optional.ofNullable(refusals.get(engine));
    }

    /** Returns why a handshake was refused here, if that is what caused a failure. */
    public static Optional<String> refusalBehind(@Nullable Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal) {
                return Optional.ofNullable(cause.getMessage());
            }
        }
        return Optional.empty();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        try {
            check.check(chain, authType, engine, Objects.requireNonNullElseGet(hosts.get(engine), engine::getPeerHost));
        } catch (CertificateException | RuntimeException refused) {
            String reason =
                    "the server's certificate is not trusted: " + LogText.cause(refused) + ". Its fingerprint is "
                            + Fingerprints.of(chain[0]) + "; pin that only if the server's owner confirms it.";
            refusals.put(engine, reason);
            throw new Refusal(reason, refused);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unsupported();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unsupported();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw unsupported();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unsupported();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unsupported();
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    private static CertificateException unsupported() {
        return new CertificateException(
                "Only a server's certificate is checked, and only with the engine that names its host.");
    }

    private static final class Refusal extends CertificateException {
        private static final long serialVersionUID = 1;

        Refusal(String reason, Exception cause) {
            super(reason, cause);
        }
    }
}
