package dev.covey.netty.internal.tls;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.X509Certificate;
import java.util.List;

/** A server's private key, with its certificate and then those that vouch for it. */
public record Identity(PrivateKey key, List<X509Certificate> chain) {
    /** Returns an identity, after checking that the key is the certificate's. Otherwise every handshake would fail obscurely. */
    static Identity checked(PrivateKey key, List<X509Certificate> chain) throws GeneralSecurityException {
        String algorithm = switch (key.getAlgorithm()) {
            case "EC" -> "SHA256withECDSA";
            case "RSA" -> "SHA256withRSA";
            default ->
                throw new GeneralSecurityException("the key is of type " + key.getAlgorithm() + ". Use EC or RSA");
        };
        Signature signature = Signature.getInstance(algorithm);
        signature.initSign(key);
        byte[] signed = signature.sign();
        if (!verifies(signature, signed, chain.get(0))) {
            throw new GeneralSecurityException("the key does not belong to the first certificate");
        }
        return new Identity(key, List.copyOf(chain));
    }

    private static boolean verifies(Signature signature, byte[] signed, X509Certificate certificate) {
        try {
            signature.initVerify(certificate.getPublicKey());
            return signature.verify(signed);
        } catch (InvalidKeyException | SignatureException otherTypeOrSize) {
            return false;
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
