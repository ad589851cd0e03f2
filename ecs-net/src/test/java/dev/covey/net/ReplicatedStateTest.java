package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.StableName;
import dev.covey.ecs.Systems;
import dev.covey.ecs.Transient;
import dev.covey.net.Rig.Player;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplicatedStateTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void aClientLeavesAndEntersWhatTheServerDoesAndIgnoresItsOwnRequests() {
        try (Rig rig = new Rig()) {
            addStates(rig.server);
            Player player = listener(rig);
            rig.run(10);
            assertThat(drain()).containsExactly("+LOBBY");

            rig.world.nextState(Phase.class).set(Phase.PLAYING);
            rig.world.nextState(Round.class).set(Round.SUDDEN_DEATH);
            rig.tick();
            assertThat(drain()).containsExactly("-LOBBY", "+PLAYING", "+SUDDEN_DEATH");

            player.world().nextState(Phase.class).set(Phase.LOBBY);
            rig.run(3);
            assertThat(drain()).isEmpty();

            rig.world.nextState(Phase.class).set(Phase.PLAYING);
            rig.run(3);
            assertThat(drain()).containsExactly("-SUDDEN_DEATH", "-PLAYING", "+PLAYING", "+FIRST");

            rig.world.nextState(Phase.class).set(Phase.LOBBY);
            rig.run(3);
            assertThat(drain()).containsExactly("-FIRST", "-PLAYING", "+LOBBY");
        }
    }

    @Test
    void aRestoreOrAReconnectChangesOnlyAStateThatDiffers() {
        try (Rig rig = new Rig()) {
            addStates(rig.server).tick();
            Snapshot lobby = rig.server.snapshot();
            rig.world.nextState(Phase.class).set(Phase.PLAYING);
            Player player = listener(rig);
            rig.run(10);
            assertThat(drain()).containsExactly("+LOBBY", "-LOBBY", "+PLAYING", "+FIRST");

            rig.server.restore(rig.server.snapshot());
            rig.run(10);
            player.plugin().disconnect();
            player.plugin().connect();
            rig.run(30);
            assertThat(drain()).isEmpty();

            rig.server.restore(lobby);
            rig.run(30);
            assertThat(drain()).containsExactly("-FIRST", "-PLAYING", "+LOBBY");
        }
    }

    @Test
    void aClientThatIsCorrectedInEveryTickEntersAStateOnce() {
        try (Rig rig = new Rig()) {
            rig.network.quality(LinkQuality.perfect().latencyTicks(3));
            Runner.addSystems(addStates(rig.server));
            Player player = listener(rig);
            Runner.addSystems(player.app());
            Entity runner = Runner.spawn(rig.world, 0);
            for (int tick = 0; tick < 120; tick++) {
                rig.world.insert(runner, new Runner.Place(tick, 0));
                if (tick == 80) {
                    rig.world.nextState(Phase.class).set(Phase.PLAYING);
                }
                rig.tick();
            }
            assertThat(player.plugin().stats().corrections()).isGreaterThan(40);
            assertThat(player.world().state(Phase.class).get()).isEqualTo(Phase.PLAYING);
            assertThat(player.world().resource(Entries.class)).isEqualTo(new Entries(3));
        }
    }

    @Test
    void aMachineTravelsOnlyIfAskedAndAClientNeedNotHaveIt() {
        try (Rig rig = new Rig(plugin -> plugin.replicate(Things.Mood.class))) {
            addStates(rig.server).initState(Things.Mood.ANGRY).initState(Menu.OPEN);
            Player player = rig.add(plugin -> plugin.replicate(Things.Mood.class));
            player.app().initState(Things.Mood.CALM).initState(Menu.SHUT);
            rig.run(10);
            assertThat(player.world().state(Things.Mood.class).get()).isEqualTo(Things.Mood.ANGRY);
            assertThat(player.world().state(Menu.class).get()).isEqualTo(Menu.SHUT);
        }
    }

    @Test
    void aStateThatTheClientLacksEndsTheConnectionByName() {
        try (Rig rig = new Rig()) {
            addStates(rig.server);
            Player player = rig.add(plugin -> {});
            player.app().initState(OldPhase.LOBBY);
            rig.run(10);
            assertThat(player.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
            rig.world.nextState(Phase.class).set(Phase.PLAYING);
            rig.run(10);
            assertThat(player.plugin().status()).isEqualTo(ClientPlugin.Status.DISCONNECTED);
            assertThat(player.plugin().closeReason().orElseThrow()).contains("phase is PLAYING");
        }
    }

    @Test
    void whatCannotBeHonouredIsRefusedByName() {
        try (Rig rig = new Rig()) {
            rig.server.initState(Cursor.ARROW);
            assertThatThrownBy(rig::tick).hasMessageContainingAll("Cursor", "@Transient");
        }
        try (Rig rig = new Rig()) {
            rig.server.initState(Role.SPY);
            assertThatThrownBy(rig::tick).hasMessageContainingAll("Role", "Drop the options");
        }
    }

    @Test
    void theAnnotationOnATypeWithNoRoleDoesNotCompile(@TempDir Path folder) throws IOException {
        Path source =
                Files.writeString(folder.resolve("Gold.java"), "@dev.covey.net.Replicated record Gold(int coins) {}");
        String classPath = System.getProperty("java.class.path");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-d",
                        folder.toString(),
                        "-cp",
                        classPath,
                        "-processorpath",
                        classPath,
                        source.toString());
        assertThat(errors.toString()).contains("Gold has @Replicated but is no component");
    }

    private static App addStates(App app) {
        return app.initState(Phase.LOBBY).addSubState(Phase.PLAYING, Round.FIRST);
    }

    private Player listener(Rig rig) {
        Player player = rig.add(plugin -> {});
        addStates(player.app()).insertResource(new Entries(0));
        for (Enum<?> state : List.of(Phase.LOBBY, Phase.PLAYING, Round.FIRST, Round.SUDDEN_DEATH)) {
            player.app()
                    .addSystems(Schedules.onEnter(state), Systems.exclusive("enter " + state, world -> {
                        log.add("+" + state);
                        world.insertResource(
                                new Entries(world.resource(Entries.class).count() + 1));
                    }))
                    .addSystems(
                            Schedules.onExit(state), Systems.exclusive("exit " + state, world -> log.add("-" + state)));
        }
        return player;
    }

    private List<String> drain() {
        List<String> entries = List.copyOf(log);
        log.clear();
        return entries;
    }

    @Replicated
    @StableName("phase")
    enum Phase {
        LOBBY,
        PLAYING
    }

    @StableName("phase")
    enum OldPhase {
        LOBBY
    }

    @Replicated
    enum Round {
        FIRST,
        SUDDEN_DEATH
    }

    enum Menu {
        OPEN,
        SHUT
    }

    @Replicated
    @Transient
    enum Cursor {
        ARROW
    }

    @Replicated(ownerOnly = true)
    enum Role {
        SPY
    }

    @Resource
    record Entries(int count) {}
}
