package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.net.Things.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What clients sent is not lost with a tick that throws. */
class FailedServerTickTest {
    private final Set<Object> failedOn = new HashSet<>();

    @GameSystem
    void obey(MessageReader<ClientConnected> arrivals, MessageReader<Request> requests, Commands commands) {
        arrivals.forEach(arrival -> commands.spawn(new Name(onSecondTry("joined"))));
        requests.forEach(request -> commands.spawn(new Name(onSecondTry(request.text()))));
    }

    @Test
    void anArrivalAndReliableMessagesReachTheRetry() {
        try (Rig rig = new Rig()) {
            rig.server.addSystems(Schedules.FIXED_UPDATE, FailedServerTickTestSystems.obey(this));
            Rig.Player player = rig.add(plugin -> {});
            List<String> texts = new ArrayList<>(List.of("one", "two"));
            for (int tick = 1; tick < 100; tick++) {
                if (tick % 30 == 0 && !texts.isEmpty()) {
                    player.app().send(new Request(0, 0, Entity.NONE, 0, texts.remove(0)));
                }
                Snapshot before = rig.server.snapshot();
                try {
                    rig.tick();
                } catch (SystemFailedException e) {
                    rig.server.restore(before);
                }
            }
            assertThat(failedOn).hasSize(3);
            assertThat(rig.world.entities().stream()
                            .map(entity -> rig.world.get(entity, Name.class).value()))
                    .containsExactly("joined", "one", "two");
        }
    }

    private String onSecondTry(String text) {
        if (failedOn.add(text)) {
            throw new IllegalStateException("out of luck");
        }
        return text;
    }
}
