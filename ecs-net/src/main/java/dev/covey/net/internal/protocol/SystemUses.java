package dev.covey.net.internal.protocol;

import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.schema.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which of the types that go to clients each system of one side's simulation uses.
 *
 * <p>A client runs some of the server's systems in order to predict. If such a system uses a type that only one side has, the two
 * compute different things, so that type is not one that can be skipped.
 */
public final class SystemUses {
    // Every system has this fact, so that one which uses nothing is listed too.
    private static final String RUNS = "a system";

    private final Map<String, List<String>> bySystem = new LinkedHashMap<>();

    public SystemUses(Schema schema, PluginAccess access) {
        access.typesBySystem()
                .forEach((system, types) -> bySystem.put(
                        system,
                        types.stream()
                                .filter(schema::goesToClients)
                                .map(type -> type.type().name())
                                .toList()));
    }

    /** Adds them to a client's description, a part for each system. */
    public GameDescription addTo(GameDescription description) {
        bySystem.forEach((system, types) ->
                description.add(partOf(system), List.of(RUNS)).add(partOf(system), types));
        return description;
    }

    /** Returns why a server with these systems would not agree with a client's predictions. */
    Optional<String> conflict(GameDescription server, GameDescription client) {
        for (Map.Entry<String, List<String>> system : bySystem.entrySet()) {
            List<String> theirs = client.facts(partOf(system.getKey()));
            if (!theirs.isEmpty()) {
                Optional<String> lack = lack(system.getValue(), "server", client, "client")
                        .or(() -> lack(theirs.subList(1, theirs.size()), "client", server, "server"));
                if (lack.isPresent()) {
                    return Optional.of("Both sides run the system " + system.getKey() + lack.get()
                            + " Build both from the same source.");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> lack(List<String> used, String user, GameDescription otherTypes, String other) {
        return used.stream()
                .filter(type -> otherTypes.facts(type).isEmpty())
                .findFirst()
                .map(type -> ". On the " + user + " it uses " + Text.printable(type, Connection.MAX_QUOTED_CHARS)
                        + ", which the " + other + " lacks or does not replicate.");
    }

    private static String partOf(String system) {
        return "the system " + system;
    }
}
