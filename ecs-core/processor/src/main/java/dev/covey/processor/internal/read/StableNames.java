package dev.covey.processor.internal.read;

import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.MethodSymbol;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The stable names that a module's types and systems have taken. A claim returns an error if another has the name. */
public final class StableNames {
    private final Map<String, String> claimants = new HashMap<>();

    public Optional<String> claim(ClassSymbol type) {
        return claim("type " + type.stableName(), type.className().canonicalName());
    }

    public Optional<String> claim(MethodSymbol system) {
        return claim("system " + system.stableName(), system.owner().canonicalName() + "." + system.name());
    }

    private Optional<String> claim(String stableName, String claimant) {
        String earlier = claimants.putIfAbsent(stableName, claimant);
        return Optional.ofNullable(earlier)
                .filter(other -> !other.equals(claimant))
                .map(other -> other + " and " + claimant + " both have the stable name of " + stableName
                        + ". Change a @StableName.");
    }
}
