package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Input;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.runtime.FieldHandle;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeSystem;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.runtime.RuntimeValue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RuntimeReplicationTest {
    private static final RuntimeType SPOT = RuntimeType.builder("mod.Spot")
            .field("x", 0f)
            .annotateField("x", Quantize.class, Map.of("min", -1000, "max", 1000, "step", 0.5))
            .annotate(Replicated.class)
            .build();
    private static final RuntimeType FUEL = RuntimeType.builder("mod.Fuel")
            .field("litres", 0)
            .annotate(Replicated.class)
            .build();
    private static final RuntimeType CURSE = RuntimeType.builder("mod.Curse")
            .field("caster", Entity.NONE)
            .choice("school", "DARK", "FIRE")
            .field("words", CollectionType.list(ScalarType.STRING), List.of())
            .sparse()
            .build();

    private final SimulatedNetwork network = new SimulatedNetwork(3)
            .quality(LinkQuality.perfect().latencyTicks(3).loss(0.1));
    private final ServerPlugin serverPlugin = new ServerPlugin(network.listen());
    private final ClientPlugin clientPlugin = new ClientPlugin(network.connect());
    private final App server = new App().threads(1).addComponentTypes(SPOT, FUEL, CURSE);
    private final App client = new App().threads(1);

    @Input
    record Throttle(int speed) {}

    @AfterEach
    void close() {
        client.close();
        server.close();
    }

    @Test
    void aMirrorFollowsAdditionsChangesAndRemovals() {
        connect();
        Entity witch = server.world().spawn(FUEL.defaults());
        RuntimeValue curse = CURSE.value(Map.of("caster", witch, "school", "FIRE", "words", List.of("hex")));
        Entity frog = server.world().spawn(at(1.4), FUEL.defaults(), curse);
        run(40);
        assertThat(client.world().componentsOf(frog)).containsExactly(curse, FUEL.defaults(), at(1.5));
        assertThat(ServerPlugin.quantized(at(1.4))).isEqualTo(at(1.5));

        server.world().insert(frog, at(7), curse.with("words", List.of("hex", "jinx")));
        server.world().remove(frog, FUEL);
        run(40);
        assertThat(client.world().componentsOf(frog)).isEqualTo(server.world().componentsOf(frog));
        assertThat(serverPlugin.traffic())
                .filteredOn(traffic -> traffic.bits() > 0)
                .extracting(ComponentTraffic::name)
                .contains("mod.Curse", "mod.Spot");
    }

    @Test
    void aClientPredictsAndIsCorrected() {
        connect();
        server.addSystems(Schedules.FIXED_UPDATE, drive());
        client.addSystems(Schedules.FIXED_UPDATE, drive());
        Entity car = server.world()
                .spawn(at(0), FUEL.defaults(), new Owner(clientPlugin.id().orElseThrow()), new Predicted());
        run(60);
        client.input(new Throttle(1));
        run(30);
        assertThat(client.world().get(car, SPOT).getFloat("x"))
                .isGreaterThan(server.world().get(car, SPOT).getFloat("x"));

        server.world().insert(car, at(-500), FUEL.defaults().with("litres", 9));
        run(30);
        client.present(0);
        RuntimeValue drawn = client.world()
                .resource(Interpolation.class)
                .of(car, client.world().get(car, SPOT));
        assertThat(drawn.getFloat("x")).isNegative();
        client.input(new Throttle(0));
        run(60);
        assertThat(client.world().get(car, SPOT)).isEqualTo(server.world().get(car, SPOT));
        assertThat(client.world().get(car, FUEL).getInt("litres")).isEqualTo(9);
    }

    @Test
    void interestAndLagCompensationTakeThem() {
        serverPlugin.interest(Interest.radius(SPOT, 10, "x").around(FUEL));
        server.addPlugins(new LagCompensationPlugin(8, List.of(SPOT)));
        connect();
        server.world().spawn(at(0), FUEL.defaults(), new Owner(clientPlugin.id().orElseThrow()));
        Entity near = server.world().spawn(at(5));
        Entity far = server.world().spawn(at(50));
        run(40);
        assertThat(client.world().entities()).contains(near).doesNotContain(far);

        server.world().insert(far, at(60));
        run(1);
        assertThat(server.world().resource(LagHistory.class).find(new ViewDelay(1.5f), far, SPOT))
                .contains(at(55));
    }

    @Test
    void aClientWithAnotherDescriptionIsRefusedByName() {
        server.addPlugins(serverPlugin);
        client.addComponentTypes(RuntimeType.builder("mod.Fuel")
                        .field("litres", 0f)
                        .annotate(Replicated.class)
                        .build())
                .addPlugins(clientPlugin);
        run(60);
        assertThat(clientPlugin.closeReason().orElseThrow()).contains("mod.Fuel", "litres");
    }

    @Test
    void aTypeMustComeBeforeThePlugin() {
        server.addPlugins(serverPlugin);
        assertThatThrownBy(() ->
                        server.addComponentTypes(RuntimeType.builder("mod.Late").build()))
                .hasMessageContaining("Add the type before that plugin");
        assertThatThrownBy(() -> client.addPlugins(clientPlugin.replicate(CURSE)))
                .hasMessageContaining("mod.Curse is to be replicated, but the app lacks it");
        assertThatThrownBy(() -> RuntimeType.builder("a").annotate(Replicated.class, Map.of("onse", true)))
                .hasMessageContaining("has no member onse. It has [everyTicks, once, ownerOnly]");
    }

    private void connect() {
        server.addPlugins(serverPlugin.replicate(CURSE));
        client.addComponentTypes(SPOT, FUEL, CURSE).addPlugins(clientPlugin.replicate(CURSE));
        run(60);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            server.tick();
            network.tick();
            client.tick();
        }
    }

    private static RuntimeValue at(double x) {
        return SPOT.defaults().with("x", x);
    }

    private static SystemConfig drive() {
        FieldHandle x = SPOT.field("x");
        return Systems.of(RuntimeSystem.named("mod.drive")
                .inputs(Throttle.class)
                .forEach(QueryBuilder.all().write(SPOT).read(Owner.class), (row, context) -> {
                    Throttle throttle = context.inputs(Throttle.class)
                            .of(row.get(Owner.class).client());
                    row.setFloat(x, row.getFloat(x) + throttle.speed());
                }));
    }
}
