package dev.covey.netty.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addresses are only values, from the ranges for documentation; no socket is opened. */
class AddressQuotasTest {
    private static final long SECOND = 1_000_000_000;

    private final AddressQuotas quotas = new AddressQuotas(1, 0);

    private static InetAddress address(String literal) {
        return NetUtil.createInetAddressFromIpAddressString(literal);
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.1,192.0.2.1,false",
        "192.0.2.1,192.0.2.2,true",
        "2001:db8::1,2001:db8::2,false",
        "2001:db8::1,2001:db8:0:1::1,true",
        "127.0.0.1,127.0.0.1,true"
    })
    void aHeldPlaceCountsAgainstItsSubscriber(String holder, String next, boolean allowed) {
        quotas.add(address(holder));
        assertThat(quotas.allows(address(next), 5 * SECOND)).isEqualTo(allowed);
    }

    @Test
    void leavingAndReturningIsLimitedToo() {
        InetAddress client = address("192.0.2.1");
        quotas.add(client);
        quotas.remove(client);
        assertThat(quotas.allows(client, SECOND - 1)).isFalse();
        assertThat(quotas.allows(client, SECOND)).isTrue();
    }
}
