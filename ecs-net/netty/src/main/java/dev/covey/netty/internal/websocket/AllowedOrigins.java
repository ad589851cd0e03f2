package dev.covey.netty.internal.websocket;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The web sites whose pages may connect, each spelled as a browser spells it in the Origin header. */
public record AllowedOrigins(Set<String> origins) {
    public static final AllowedOrigins NONE = new AllowedOrigins(Set.of());

    private static final Pattern ORIGIN = Pattern.compile("[a-z][a-z0-9+.-]*://([\\w.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?");

    /** Accepts capitals, a final slash and a scheme's usual port, all of which a browser leaves out. */
    public static AllowedOrigins of(Collection<String> origins) {
        return new AllowedOrigins(
                origins.stream().map(AllowedOrigins::normalize).collect(Collectors.toSet()));
    }

    private static String normalize(String given) {
        String origin = given.toLowerCase(Locale.ROOT).replaceFirst("/$", "");
        if (!ORIGIN.matcher(origin).matches()) {
            throw new IllegalArgumentException(
                    "\"" + given + "\" is not an origin. Give a page's scheme, host and port,"
                            + " with no path or wildcard, such as https://example.org or http://localhost:8000.");
        }
        return origin.replaceFirst("^(http://.*):80$", "$1").replaceFirst("^(https://.*):443$", "$1");
    }

    public boolean isEmpty() {
        return origins.isEmpty();
    }

    boolean contains(String origin) {
        return origins.contains(origin);
    }
}
