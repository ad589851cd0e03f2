package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rows of {@link CrossingsTest} about the short ways that only a crowd takes: runs of like commands, a young loop's short calls, and
 * the searches for sparse and changed rows. A beast's state follows from its number and the tick, so a formula is the model.
 */
final class Herd implements Plugin {
    private static final int BEASTS = 160;
    private static final int BEASTS_PER_LEADER = 40;
    private static final int PERIOD = 16;
    private static final int SICK_TICKS = 3;
    private static final int BUTT_FORCE = 100;

    @Override
    public void build(App app) {
        app.addSystems(Schedules.STARTUP, HerdSystems.gather())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(
                                HerdSystems.sicken(),
                                HerdSystems.ail(),
                                HerdSystems.tread(),
                                HerdSystems.fade(),
                                HerdSystems.butt(),
                                HerdSystems.takeButts(),
                                HerdSystems.notice()));
    }

    /** Returns whether an entity is one of the herd's, whose model knows nothing of being struck. */
    static boolean owns(World world, Entity entity) {
        return world.has(entity, Beast.class) || world.has(entity, Track.class);
    }

    static void audit(World world) {
        int tick = (int) world.resource(FixedTime.class).tick();
        List<Entity> beasts = world.query(Wounded.class).entities();
        assertThat(beasts).hasSize(BEASTS);
        int sick = 0;
        for (Entity entity : beasts) {
            Beast beast = world.get(entity, Beast.class);
            int wounds = (beast.number() % BEASTS_PER_LEADER == 1 ? tick * BUTT_FORCE : 0)
                    + IntStream.rangeClosed(1, tick)
                            .filter(past -> fallsSick(beast.number(), past))
                            .map(past -> Math.min(SICK_TICKS, tick - past + 1))
                            .sum();
            assertThat(world.get(entity, Wounds.class).count()).isEqualTo(wounds);
            assertThat(world.get(entity, Noticed.class).wounds()).isEqualTo(wounds);
            sick += world.has(entity, Sick.class) ? 1 : 0;
        }
        assertThat(sick).isEqualTo(Math.min(tick, SICK_TICKS - 1) * BEASTS / PERIOD);
        assertThat(world.entities().stream().filter(entity -> world.has(entity, Track.class)))
                .hasSize(sick);
    }

    private static boolean fallsSick(int number, long tick) {
        return (number + tick) % PERIOD == 0;
    }

    @GameSystem
    static void gather(World world) {
        List<Entity> beasts =
                world.spawnBatch(BEASTS, number -> new Object[] {new Beast(number), new Wounds(0), new Noticed(0)});
        for (int number = 0; number < BEASTS; number++) {
            world.insert(beasts.get(number), new Rival(beasts.get((number + 1) % BEASTS)));
            if (number % 3 == 0) {
                world.insert(beasts.get(number), new Horned());
            }
            if (number % BEASTS_PER_LEADER == 0) {
                world.insert(beasts.get(number), new Leader());
            }
        }
    }

    @GameSystem
    static void sicken(Entity self, Beast beast, FixedTime time, Commands commands) {
        if (fallsSick(beast.number(), time.tick())) {
            commands.insert(self, new Sick(SICK_TICKS));
        }
    }

    @GameSystem
    static void ail(Entity self, Herd_SickMut sick, Herd_WoundsMut wounds, Commands commands) {
        wounds.count(wounds.count() + 1);
        sick.ticks(sick.ticks() - 1);
        if (sick.ticks() == 0) {
            commands.remove(self, Sick.class);
        }
    }

    @GameSystem
    static void tread(Beast beast, FixedTime time, Commands commands) {
        if (fallsSick(beast.number(), time.tick())) {
            commands.spawn(new Track(SICK_TICKS));
        }
    }

    @GameSystem
    static void fade(Entity self, Herd_TrackMut track, Commands commands) {
        track.ticks(track.ticks() - 1);
        if (track.ticks() == 0) {
            commands.despawn(self);
        }
    }

    @GameSystem
    @With(Leader.class)
    static void butt(Rival rival, MessageWriter<Butt> butts) {
        butts.send(new Butt(rival.entity(), BUTT_FORCE));
    }

    @GameSystem
    static void takeButts(MessageReader<Butt> butts, Query<Wounded> all) {
        for (Butt butt : butts) {
            Herd_WoundsMut wounds = all.get(butt.target()).wounds();
            wounds.count(wounds.count() + butt.force());
        }
    }

    @GameSystem
    @Changed(Wounds.class)
    static void notice(Wounds wounds, Herd_NoticedMut noticed) {
        noticed.wounds(wounds.count());
    }

    @QueryData
    interface Wounded {
        Herd_WoundsMut wounds();
    }

    @Message
    record Butt(Entity target, int force) {}

    @Component
    record Beast(int number) {}

    @Component
    record Rival(Entity entity) {}

    @Component
    record Wounds(int count) {}

    @Component
    record Noticed(int wounds) {}

    @Component
    record Sick(int ticks) {}

    @Component
    record Track(int ticks) {}

    @Component
    record Horned() {}

    @Component(sparse = true)
    record Leader() {}
}
