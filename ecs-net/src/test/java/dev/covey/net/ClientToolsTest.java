package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Health;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game's tools get from a client: its figures, and a refusal of what only a server can do. */
class ClientToolsTest {
    private final Rig rig = new Rig();
    private final Player player = rig.add(plugin -> {});

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aRecordingIsRefusedBeforeItReplacesAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("match.replay"), "old");
        assertThatThrownBy(() -> Recorder.start(player.app(), file))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("Cannot record a client");
        assertThat(file).hasContent("old");
        checkItPlaysOn();
    }

    @Test
    void aRingIsRefused() {
        assertThatThrownBy(() -> new SnapshotRing(player.app(), 8))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("snapshot ring of a client");
        checkItPlaysOn();
    }

    @Test
    void nothingIsStaleOnALinkThatIsOnlySlow() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        checkItPlaysOn();
        for (int shot = 0; shot < 10; shot++) {
            Entity bullet = rig.world.spawn(new Health(shot));
            rig.run(12);
            rig.world.despawn(bullet);
            rig.run(shot % 3);
        }
        assertThat(player.plugin().stats().staleReferences()).isZero();
    }

    @Test
    void theMirrorStaysAfterAKick() {
        Entity entity = checkItPlaysOn();
        rig.serverPlugin.kick(player.id(), "bye");
        rig.until(() -> player.plugin().status() == ClientPlugin.Status.DISCONNECTED);
        rig.run(10);
        assertThat(player.holds(entity, new Health(1))).isTrue();
    }

    private Entity checkItPlaysOn() {
        Entity entity = rig.world.spawn(new Health(1));
        rig.until(() -> player.holds(entity, new Health(1)));
        return entity;
    }
}
