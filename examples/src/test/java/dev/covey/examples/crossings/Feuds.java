package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import dev.covey.net.OutOfView;
import dev.covey.net.Owner;
import dev.covey.net.Replicated;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The rows of {@link OnlineCrossingsTest} about pairs, as a plugin of both sides. Feuds join the manor's furniture, which is hidden in
 * all ways, and the batons, whose owners predict how a feud heats up, ends and starts again.
 */
final class Feuds implements Plugin {
    private static final int BOILING = 25;

    @Override
    public void build(App app) {
        app.addSystems(Schedules.FIXED_UPDATE, FeudsSystems.simmer(), FeudsSystems.relapse());
    }

    /** Now and then, starts or ends a feud on the server. */
    static void disturb(World server, SplittableRandom random) {
        List<Entity> all = server.entities().stream()
                .filter(entity -> server.has(entity, Manor.Piece.class) || server.has(entity, Relay.Baton.class))
                .toList();
        if (all.size() < 2 || random.nextInt(3) > 0) {
            return;
        }
        List<Entity> batons =
                all.stream().filter(each -> server.has(each, Relay.Baton.class)).toList();
        List<Entity> sources = batons.isEmpty() || random.nextInt(4) > 0 ? all : batons;
        Entity source = sources.get(random.nextInt(sources.size()));
        Entity target = all.get(random.nextInt(all.size()));
        List<Entity> foes = server.links(Feud.class).targets(source);
        if (foes.size() > 2) {
            server.unlink(source, Feud.class, foes.get(0));
        } else if (!source.equals(target) && !server.links(Truce.class).has(source, target)) {
            server.link(source, new Feud(target, 0));
        }
    }

    /** Call it once the players have stood still for a while. A client has exactly the pairs whose ends are in its view. */
    static void checkAtTheEnd(World server, World client) {
        for (Class<?> type : List.of(Feud.class, Truce.class)) {
            assertThat(pairsOf(client, type, client)).isEqualTo(pairsOf(server, type, client));
            assertThat(pairsOf(client, type, client)).hasSize(client.links(type).count());
        }
        assertThat(client.links(Feud.class).count() + client.links(Truce.class).count())
                .isPositive();
    }

    @GameSystem
    @With(Relay.Baton.class)
    static void simmer(Entity self, Feuds_FeudMut feud, Owner owner, Inputs<Relay.Stride> strides, Commands commands) {
        if (strides.of(owner.client()).runs()) {
            feud.heat(feud.heat() + 1);
            if (feud.heat() >= BOILING) {
                commands.unlink(self, Feud.class, feud.foe());
                commands.link(self, new Truce(feud.foe(), BOILING));
            }
        }
    }

    @GameSystem
    @With(Relay.Baton.class)
    static void relapse(
            Entity self, Feuds_TruceMut truce, Owner owner, Inputs<Relay.Stride> strides, Commands commands) {
        if (strides.of(owner.client()).runs()) {
            truce.left(truce.left() - 1);
            if (truce.left() <= 0) {
                commands.unlink(self, Truce.class, truce.foe());
                commands.link(self, new Feud(truce.foe(), 0));
            }
        }
    }

    private static Set<List<Object>> pairsOf(World world, Class<?> type, World viewer) {
        Set<List<Object>> pairs = new HashSet<>();
        world.links(type).forEach((source, link) -> {
            Entity target = link instanceof Feud feud ? feud.foe() : ((Truce) link).foe();
            if (sees(viewer, source) && sees(viewer, target)) {
                pairs.add(List.of(source, link));
            }
        });
        return pairs;
    }

    private static boolean sees(World client, Entity entity) {
        return client.isAlive(entity) && !client.has(entity, OutOfView.class);
    }

    @Component
    @LinkType
    @Replicated
    record Feud(Entity foe, int heat) {}

    @Component
    @LinkType(oneToOne = true)
    @Replicated
    record Truce(Entity foe, int left) {}
}
