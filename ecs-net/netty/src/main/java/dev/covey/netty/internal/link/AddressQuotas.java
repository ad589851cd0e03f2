package dev.covey.netty.internal.link;

import dev.covey.ecs.platform.Hex;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Limits the connections that one address holds, and as many new ones a second. An IPv6 address counts by its /64, which one
 * subscriber has whole. Loopback is exempt: bots and reverse proxies come from there.
 */
final class AddressQuotas {
    private static final int IPV6_PREFIX_BYTES = 8;

    private final int limit;
    private final Map<String, Integer> held = new HashMap<>();
    private final Map<String, Integer> recent = new HashMap<>();
    private long recentSinceNanos;

    AddressQuotas(int limit, long nowNanos) {
        this.limit = limit;
        this.recentSinceNanos = nowNanos;
    }

    boolean allows(InetAddress address, long nowNanos) {
        if (nowNanos - recentSinceNanos >= TimeUnit.SECONDS.toNanos(1)) {
            recent.clear();
            recentSinceNanos = nowNanos;
        }
        String key = key(address);
        return address.isLoopbackAddress()
                || (held.getOrDefault(key, 0) < limit && recent.getOrDefault(key, 0) < limit);
    }

    void add(InetAddress address) {
        held.merge(key(address), 1, Integer::sum);
        recent.merge(key(address), 1, Integer::sum);
    }

    void remove(InetAddress address) {
        held.computeIfPresent(key(address), (key, count) -> count == 1 ? null : count - 1);
    }

    private static String key(InetAddress address) {
        byte[] bytes = address.getAddress();
        return Hex.of(Arrays.copyOf(bytes, address instanceof Inet6Address ? IPV6_PREFIX_BYTES : bytes.length));
    }
}
