package dev.covey.netty.internal.tls;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECKey;
import java.security.interfaces.RSAKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;

/**
 * A server's private key, with its certificate and then each one's issuer. The key is of a kind that both QUIC and WebSocket
 * serve, so an identity that exists does not fail in a handshake.
 */
public record Identity(PrivateKey key, List<X509Certificate> chain) {
    private static final int MIN_RSA_BITS = 1024;

    /** What a key signs to show which certificate is its own. */
    private static final byte SAMPLE = 1;

    /** The low bits of the orders of P-256, P-384 and P-521. The JDK's keys do not give their curve's name. */
    private static final Set<Integer> CURVE_ORDERS = Set.of(0xFC632551, 0xCCC52973, 0x91386409);

    private static final Comparator<X509Certificate> IN_DATE_FIRST = Comparator.comparing(Identity::isOutOfDate);

    /** Finds the key's certificate and its issuers among some that may be in any order, repeated or unrelated. */
    static Identity assemble(PrivateKey key, List<X509Certificate> certificates) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(signatureAlgorithm(key));
        signature.initSign(key);
        signature.update(SAMPLE);
        byte[] signed = signature.sign();
        Optional<X509Certificate> next = certificates.stream()
                .filter(certificate -> verifies(signature, signed, certificate))
                .min(IN_DATE_FIRST);
        if (next.isEmpty()) {
            throw new GeneralSecurityException("the key does not belong to any certificate of the chain");
        }
        List<X509Certificate> chain = new ArrayList<>();
        while (next.isPresent()) {
            X509Certificate last = next.get();
            chain.add(last);
            // A root that another has signed comes before its self-signed twin, since it leads to more authorities.
            next = certificates.stream()
                    .filter(issuer -> !isSelfIssued(last) && !chain.contains(issuer) && issued(issuer, last))
                    .min(IN_DATE_FIRST.thenComparing(Identity::isSelfIssued));
        }
        return new Identity(key, List.copyOf(chain));
    }

    // The JDK gives both Edwards curves one name, and Android 8 lacks the interface that tells them apart.
    private static boolean isEd25519(PrivateKey key) {
        return PrivateKeyInfo.getInstance(key.getEncoded())
                .getPrivateKeyAlgorithm()
                .getAlgorithm()
                .getId()
                .equals("1.3.101.112");
    }

    private static String signatureAlgorithm(PrivateKey key) throws GeneralSecurityException {
        String kind = key.getAlgorithm();
        if (key instanceof ECKey ec) {
            if (CURVE_ORDERS.contains(ec.getParams().getOrder().intValue())) {
                return "SHA256withECDSA";
            }
            kind = "EC on " + ec.getParams();
        } else if (kind.startsWith("Ed")) {
            kind = isEd25519(key) ? "Ed25519" : "Ed448";
            if (kind.equals("Ed25519")) {
                return kind;
            }
        } else if (key instanceof RSAKey rsa && kind.equals("RSA")) {
            if (rsa.getModulus().bitLength() >= MIN_RSA_BITS) {
                return "SHA256withRSA";
            }
            kind = "RSA of " + rsa.getModulus().bitLength() + " bits";
        }
        throw new GeneralSecurityException("the key is " + kind
                + ". Use EC on P-256, P-384 or P-521, Ed25519, or RSA of " + MIN_RSA_BITS + " bits or more");
    }

    private static boolean verifies(Signature signature, byte[] signed, X509Certificate certificate) {
        try {
            signature.initVerify(certificate.getPublicKey());
            signature.update(SAMPLE);
            return signature.verify(signed);
        } catch (InvalidKeyException | SignatureException otherTypeOrSize) {
            return false;
        }
    }

    private static boolean issued(X509Certificate issuer, X509Certificate certificate) {
        if (!issuer.getSubjectX500Principal().equals(certificate.getIssuerX500Principal())) {
            return false;
        }
        try {
            certificate.verify(issuer.getPublicKey());
            return true;
        } catch (GeneralSecurityException sameNameOtherKey) {
            return false;
        }
    }

    private static boolean isSelfIssued(X509Certificate certificate) {
        return issued(certificate, certificate);
    }

    private static boolean isOutOfDate(X509Certificate certificate) {
        try {
            certificate.checkValidity();
            return false;
        } catch (GeneralSecurityException expiredOrEarly) {
            return true;
        }
    }

    public X509Certificate[] chainArray() {
        return chain.toArray(X509Certificate[]::new);
    }

    public String fingerprint() {
        return Fingerprints.of(chain.get(0));
    }

    /** Leaves the key out. */
    @Override
    public String toString() {
        return fingerprint();
    }
}
