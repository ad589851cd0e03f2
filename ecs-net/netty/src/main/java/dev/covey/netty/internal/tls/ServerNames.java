package dev.covey.netty.internal.tls;

import io.netty.util.NetUtil;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Matches a host with a certificate's subject alternative names, where the platform's TLS may not. */
final class ServerNames {
    private static final int DNS_NAME = 2;
    private static final int IP_ADDRESS = 7;

    private ServerNames() {}

    static void require(X509Certificate certificate, String host) throws CertificateException {
        Collection<List<?>> names = certificate.getSubjectAlternativeNames();
        if (names == null || names.stream().noneMatch(name -> covers(name, host))) {
            throw new CertificateException("none of its subject alternative names is " + host);
        }
    }

    /** Takes a name as the certificate gives it: its kind, and then its value. */
    static boolean covers(List<?> name, String host) {
        if (!(name.get(1) instanceof String value)) {
            return false;
        }
        byte[] address = NetUtil.createByteArrayFromIpAddressString(host);
        if (address != null) {
            return name.get(0).equals(IP_ADDRESS)
                    && Arrays.equals(address, NetUtil.createByteArrayFromIpAddressString(value));
        }
        return name.get(0).equals(DNS_NAME) && (value.equalsIgnoreCase(host) || isWildcardOf(value, host));
    }

    /** No public authority issues a name with an underscore, so its wildcards must not cover one. */
    private static boolean isWildcardOf(String name, String host) {
        int dot = host.indexOf('.');
        return Verifier.isTlsName(host)
                && dot > 0
                && host.lastIndexOf('.') > dot
                && name.equalsIgnoreCase("*" + host.substring(dot));
    }
}
