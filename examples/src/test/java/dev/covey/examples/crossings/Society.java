package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Links;
import dev.covey.ecs.OfAncestor;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import dev.covey.examples.crossings.Colony.Life;
import dev.covey.rng.RngComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows of {@link CrossingsTest} about pairs. The colony's creatures trust, meet and wed, while they are cloned, disabled and
 * despawned. A plain map of who trusts whom is kept by hooks and a change filter, and held against the pairs.
 */
final class Society implements Plugin {
    @Override
    public void build(App app) {
        app.insertResource(new Ledger(Map.of()))
                .onAdd(Trusts.class, (world, source, trusts) -> edit(world, map -> map.put(ends(source, trusts), -1)))
                .onRemove(Trusts.class, (world, source, trusts) -> edit(world, map -> map.remove(ends(source, trusts))))
                .addSystems(
                        Schedules.FIXED_UPDATE, SocietySystems.mingle(), SocietySystems.doubt(), SocietySystems.age())
                .addSystems(Schedules.FIXED_LAST, SocietySystems.enter());
    }

    /** Holds the ledger and a walk up the family tree against the world, at the end of a tick. */
    static void audit(World world) {
        Map<Ends, Integer> ledger = world.resource(Ledger.class).trust();
        Links<Trusts> trusts = world.links(Trusts.class);
        assertThat(trusts.count()).isEqualTo(ledger.size());
        ledger.forEach((ends, amount) -> {
            Trusts held = trusts.find(ends.source(), ends.target()).orElseThrow();
            assertThat(world.has(ends.source(), Disabled.class) || held.amount() == amount)
                    .as("the ledger has %s of %s", held, ends.source())
                    .isTrue();
        });
        for (Entity entity : world.entities()) {
            assertThat(trusts.sources(entity))
                    .isEqualTo(ledger.keySet().stream()
                            .filter(ends -> ends.target().equals(entity))
                            .map(Ends::source)
                            .sorted()
                            .toList());
            assertThat(world.links(Wed.class).targets(entity))
                    .hasSizeLessThan(2)
                    .allMatch(spouse -> world.links(Wed.class).targets(spouse).equals(List.of(entity)));
        }
        for (Heir heir : world.query(Heir.class)) {
            assertThat(heir.elder())
                    .isEqualTo(world.relations(ChildOf.class).ancestors(heir.entity()).stream()
                            .flatMap(above -> world.find(above, Life.class).stream())
                            .findFirst()
                            .orElse(null));
        }
    }

    @GameSystem
    @With(Life.class)
    static void mingle(Entity self, RngComponent rng, Query<Heir> others, Links<Trusts> trusts, Commands commands) {
        if (rng.chance(0.04)) {
            List<Entity> all = others.entities();
            Entity other = all.get(rng.intBetween(0, all.size() - 1));
            if (!other.equals(self)) {
                commands.link(self, new Trusts(other, 8 + trusts.sources(self).size()));
                commands.link(self, rng.chance(0.5) ? new Wed(other, 0) : new Met(other, 0));
            }
        }
    }

    @GameSystem
    static void doubt(Entity self, Society_TrustsMut trusts, @OfTarget(Trusts.class) Life theirs, Commands commands) {
        if (theirs.points() % 2 == 0) {
            trusts.amount(trusts.amount() - 1);
        }
        if (trusts.amount() == 0) {
            commands.unlink(self, Trusts.class, trusts.whom());
            commands.unlink(trusts.whom(), Met.class, self);
        }
    }

    @GameSystem
    static void age(Society_WedMut wed, Life own, @OfAncestor @Nullable Life elder) {
        wed.story(wed.story() * 31 + own.points() + (elder == null ? 0 : elder.points()));
    }

    @GameSystem
    @Changed(Trusts.class)
    static void enter(Entity self, Trusts trusts, ResMut<Ledger> ledger) {
        Map<Ends, Integer> map = new HashMap<>(ledger.get().trust());
        map.put(ends(self, trusts), trusts.amount());
        ledger.set(new Ledger(map));
    }

    private static void edit(World world, Consumer<Map<Ends, Integer>> change) {
        Map<Ends, Integer> map = new HashMap<>(world.resource(Ledger.class).trust());
        change.accept(map);
        world.insertResource(new Ledger(map));
    }

    private static Ends ends(Entity source, Trusts trusts) {
        return new Ends(source, trusts.whom());
    }

    @Component
    @LinkType
    record Trusts(Entity whom, int amount) {}

    @Component
    @LinkType(symmetric = true)
    record Met(Entity whom, int times) {}

    @Component
    @LinkType(symmetric = true, oneToOne = true)
    record Wed(Entity spouse, long story) {}

    record Ends(Entity source, Entity target) {}

    @Resource
    record Ledger(Map<Ends, Integer> trust) {}

    @QueryData
    @With(Life.class)
    interface Heir {
        Entity entity();

        @OfAncestor
        @Nullable
        Life elder();
    }
}
