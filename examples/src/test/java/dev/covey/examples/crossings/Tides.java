package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.net.Replicated;
import java.util.Map;

/** The row of {@link OnlineCrossingsTest} about run-time types. A mod's component comes, changes and goes, and its fields belong together. */
final class Tides {
    static final RuntimeType TIDE = RuntimeType.builder("sea.Tide")
            .field("height", 0)
            .field("label", "0")
            .annotate(Replicated.class)
            .build();

    private Tides() {}

    static void disturb(World server, Entity shore, int serial) {
        if (serial % 7 == 0) {
            server.remove(shore, TIDE);
        } else {
            server.insert(shore, TIDE.value(Map.of("height", serial, "label", Integer.toString(serial))));
        }
    }

    static void checkIsWhole(World client, Entity shore) {
        client.find(shore, TIDE)
                .ifPresent(
                        tide -> assertThat(tide.getString("label")).isEqualTo(Integer.toString(tide.getInt("height"))));
    }

    static void checkAtTheEnd(World server, World client, Entity shore) {
        assertThat(client.find(shore, TIDE)).isEqualTo(server.find(shore, TIDE));
    }
}
