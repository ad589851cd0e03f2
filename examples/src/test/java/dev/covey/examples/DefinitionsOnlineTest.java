package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.definitions.DefinitionSource;
import dev.covey.definitions.Definitions;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.peer.PeerOptions;
import dev.covey.net.peer.PeerPlugin;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Definitions among peers, on a server, and under the determinism check. */
class DefinitionsOnlineTest {
    private static final String FILE = """
            types:
              hive.Honey: {fields: {grams: int}, annotations: {Replicated: }}
            prefabs:
              bee: {components: {hive.Honey: 3}, children: {sting: }}
              wasp: {components: {Name: wasp}}
            """;

    private final SimulatedNetwork network = new SimulatedNetwork(1);

    @Input
    record Wish(int bees) {}

    @GameSystem
    static void hatch(Res<Definitions> definitions, Commands commands) {
        definitions.get().prefab("bee").spawn(commands);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10_000})
    void peersPlayWithEqualDefinitionsAndNameOneThatDiffers(int others) {
        String file = FILE
                + IntStream.range(0, others)
                        .mapToObj(i -> "  zebra_number_" + i + ":\n")
                        .collect(Collectors.joining());
        PeerPlugin stranger = peer("other", 1);
        try (App first = hatching(file).addPlugins(peer("same", 0));
                App second = hatching("# A comment.\n" + file).addPlugins(peer("same", 1));
                App third = hatching(file).addPlugins(peer("other", 0));
                App fourth = hatching(file.replace("Honey: 3", "Honey: 4")).addPlugins(stranger)) {
            run(60, first, second, third, fourth);
            assertThat(second.tickCount()).isPositive();
            assertThat(stranger.failure().orElseThrow())
                    .contains(others == 0 ? "the definition \"bee\"" : "and the next 9");
            assertThatThrownBy(first.world().resource(Definitions.class)::reload)
                    .hasMessageContaining("Cannot reload");
        }
    }

    @Test
    void aServersReloadReachesItsClients() {
        try (App server = game(FILE).addPlugins(new ServerPlugin(network.listen()));
                App client = game(FILE).addPlugins(new ClientPlugin(network.connect()))) {
            Definitions definitions = server.world().resource(Definitions.class);
            Entity bee = definitions.prefab("bee").spawn(server.world());
            run(30, server, client);
            assertThat(client.world().get(bee, definitions.type("hive.Honey")).getInt("grams"))
                    .isEqualTo(3);
            server.diagnostics()
                    .offeredTexts()
                    .get("Definitions")
                    .write("hive/a.yaml", FILE.replace("Honey: 3", "Honey: 4"));
            run(30, server, client);
            assertThat(client.world().get(bee, definitions.type("hive.Honey")).getInt("grams"))
                    .isEqualTo(4);
        }
    }

    @Test
    void clientsSeeEachCopyOfASceneFollowAReload() {
        String file = """
                types:
                  hive.Feeds: {fields: {whom: Entity}, annotations: {Replicated: }}
                scenes:
                  hive: {entities: {nurse: {components: {Feeds: %s}}, queen: {components: {Feeds: nurse}}}}
                """;
        try (App server = game(file.formatted("nurse")).addPlugins(new ServerPlugin(network.listen()));
                App client = game(file.formatted("nurse")).addPlugins(new ClientPlugin(network.connect()))) {
            Definitions definitions = server.world().resource(Definitions.class);
            List<Map<String, Entity>> hives = List.of(
                    definitions.prefab("hive").spawnAll(server.world()),
                    definitions.prefab("hive").spawnAll(server.world()));
            run(30, server, client);
            server.diagnostics().offeredTexts().get("Definitions").write("hive/a.yaml", file.formatted("queen"));
            run(30, server, client);
            RuntimeType feeds = definitions.type("hive.Feeds");
            for (Map<String, Entity> hive : hives) {
                assertThat(client.world().get(hive.get("nurse"), feeds))
                        .isEqualTo(feeds.defaults().with("whom", hive.get("queen")));
            }
        }
    }

    @Test
    void aGameThatSpawnsPrefabsPassesTheDeterminismCheck() {
        assertThatCode(DeterminismCheck.of(seed -> hatching(FILE)).ticks(10)::verify)
                .doesNotThrowAnyException();
    }

    private static App game(String file) {
        return new App()
                .addPlugins(DefinitionsPlugin.of(DefinitionSource.texts("hive", Map.of("a.yaml", file)))
                        .allowing(Replicated.class));
    }

    private static App hatching(String file) {
        return game(file).addSystems(Schedules.FIXED_UPDATE, DefinitionsOnlineTestSystems.hatch());
    }

    private PeerPlugin peer(String match, int me) {
        return PeerPlugin.founder(
                PeerOptions.of(2, Wish.class), me, network.listen(match + me), to -> network.connect(match + to));
    }

    private void run(int ticks, App... apps) {
        for (int i = 0; i < ticks; i++) {
            List.of(apps).forEach(App::tick);
            network.tick();
        }
    }
}
