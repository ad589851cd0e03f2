package dev.covey.cluster.internal.monitor;

import dev.covey.cluster.internal.service.Role;
import dev.covey.cluster.internal.service.ServiceStatus;
import dev.covey.cluster.internal.world.Check;
import dev.covey.cluster.internal.world.WorldStatus;
import dev.covey.ecs.error.Text;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * A node at one moment.
 *
 * @param isHealthy whether it is in step with a leader, or is one
 * @param check the latest
 * @param compared how many checks a majority has agreed with
 * @param disputed how many checks another member had differently
 * @param logBytes how much of the log it keeps
 */
public record NodeHealth(
        int member,
        String build,
        boolean isHealthy,
        ServiceStatus service,
        Optional<Check> check,
        long compared,
        long disputed,
        long logBytes,
        long freeBytes) {
    /** Returns whether this is the node that players get through to. */
    public boolean isServing() {
        return isHealthy
                && service.role() == Role.LEADER
                && service.worlds().stream()
                        .allMatch(world -> world.isServing() || world.failure().isPresent());
    }

    /** Returns whether it {@link #isServing}, and has a world that has not stopped. */
    boolean admitsPlayers() {
        return isServing() && service.worlds().stream().anyMatch(WorldStatus::isServing);
    }

    /** Returns one {@code name=value} a line. */
    String toText() {
        StringBuilder text = new StringBuilder();
        line(text, "healthy", isHealthy);
        line(text, "serving", isServing());
        line(text, "member", member);
        line(text, "role", service.role().name().toLowerCase(Locale.ROOT));
        line(text, "build", build);
        line(text, "term", service.term());
        line(text, "position", service.position());
        line(text, "snapshots", service.snapshots());
        line(text, "commits", service.commits());
        line(text, "commit_micros", TimeUnit.NANOSECONDS.toMicros(service.commitNanos()));
        line(text, "compared", compared);
        line(text, "disputed", disputed);
        check.ifPresent(latest -> line(text, "check", latest.position()));
        for (WorldStatus world : service.worlds()) {
            String prefix = "world." + world.name() + ".";
            line(text, prefix + "tick", world.tick());
            check.map(latest -> latest.digests().get(world.name()))
                    .ifPresent(digest ->
                            line(text, prefix + "digest", HexFormat.of().toHexDigits(digest)));
            world.failure().ifPresent(reason -> line(text, prefix + "stopped", reason));
        }
        return text.toString();
    }

    private static void line(StringBuilder text, String name, Object value) {
        text.append(name).append('=').append(Text.printable(value.toString())).append('\n');
    }
}
