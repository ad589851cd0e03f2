package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.CloneFilter;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Default;
import dev.covey.ecs.DespawnOnEnter;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.ObserverConfig;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Requires;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.examples.crossings.Colony.Season;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The rows about selective changes, named observers, order without a barrier, computed states and despawning on entry. The guild
 * writes down in its minutes what ought to happen, and counts what does.
 */
final class Guild implements Plugin {
    private static final int MAX_MEMBERS = 6;

    private final long seed;

    Guild(long seed) {
        this.seed = seed;
    }

    @Override
    public void build(App app) {
        app.insertResource(new Minutes(true, 0))
                .insertResource(new Heard(0, 0))
                .addComputedState(
                        Hall.class, states -> states.is(Season.SUMMER) ? Optional.of(Hall.OPEN) : Optional.empty())
                .addObserver(ObserverConfig.of("porter", Knock.class, (world, on) -> hear(world, 1, 0))
                        .runIf(Conditions.inState(Hall.OPEN)))
                .addObserver(ObserverConfig.of("herald", Knock.class, (world, on) -> hear(world, 0, 1))
                        .runIf(Conditions.runOnce()))
                .addSystems(Schedules.onEnter(Hall.OPEN), GuildSystems.open())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        GuildSystems.read().afterWithoutBarrier(GuildSystems.post()),
                        GuildSystems.post(),
                        Systems.exclusive("meet", this::meet));
    }

    /** Holds the guild against its minutes, at the end of a tick. */
    static void audit(World world) {
        assertThat(world.resource(Heard.class))
                .isEqualTo(new Heard(world.resource(Minutes.class).knocksDue(), 1));
        assertThat(world.state(Hall.class).find().isPresent())
                .isEqualTo(world.state(Season.class).get() == Season.SUMMER);
    }

    /** Opens the hall by the manor's hour, which a server and its clients each work out for themselves. */
    static void keepHours(App app) {
        app.addComputedState(
                Hall.class, states -> states.is(Manor.Hour.NOON) ? Optional.of(Hall.OPEN) : Optional.empty());
    }

    static void auditHours(World world) {
        assertThat(world.state(Hall.class).find().isPresent())
                .isEqualTo(world.state(Manor.Hour.class).get() == Manor.Hour.NOON);
    }

    @GameSystem
    static void open(World world) {
        assertThat(world.entities()).noneMatch(entity -> world.has(entity, DespawnOnEnter.class));
    }

    @GameSystem
    static void post(FixedTime time, Commands commands) {
        commands.spawn(new Notice(time.tick()));
    }

    @GameSystem
    static void read(FixedTime time, Query<Posted> notices, Commands commands) {
        for (Posted posted : notices) {
            assertThat(posted.notice().tick()).isLessThan(time.tick());
            commands.despawn(posted.entity());
        }
    }

    private void meet(World world) {
        SplittableRandom random = new SplittableRandom(
                seed * 1000 - world.resource(FixedTime.class).tick());
        knock(world, random);
        List<Entity> members = world.entities().stream()
                .filter(entity -> world.has(entity, Member.class))
                .toList();
        if (members.size() < 2) {
            world.spawn(new Member(), DespawnOnEnter.of(Hall.OPEN));
        } else if (members.size() > MAX_MEMBERS) {
            world.despawn(members.get(0));
        } else {
            change(world, members.get(random.nextInt(members.size())), random);
        }
    }

    private static void knock(World world, SplittableRandom random) {
        boolean porterIsIn = world.resource(Minutes.class).porterIsIn();
        if (random.nextInt(6) == 0) {
            porterIsIn = !porterIsIn;
            if (porterIsIn) {
                world.commands().reinstateObserver("porter");
            } else {
                world.commands().removeObserver("porter");
            }
        }
        boolean due = porterIsIn && world.state(Season.class).get() == Season.SUMMER;
        world.insertResource(
                new Minutes(porterIsIn, world.resource(Minutes.class).knocksDue() + (due ? 1 : 0)));
        world.trigger(new Knock());
    }

    private static void change(World world, Entity member, SplittableRandom random) {
        Optional<Dues> before = world.find(member, Dues.class);
        Commands commands = world.commands();
        switch (random.nextInt(3)) {
            case 0 -> {
                Dues offered = new Dues(random.nextInt(100));
                commands.insertIfNew(member, new Master(), offered);
                world.flush();
                assertThat(world.get(member, Dues.class)).isEqualTo(before.orElse(offered));
            }
            case 1 -> {
                boolean wasMaster = world.has(member, Master.class);
                commands.removeWithRequired(member, Master.class);
                world.flush();
                assertThat(world.find(member, Dues.class)).isEqualTo(wasMaster ? Optional.empty() : before);
            }
            default -> {
                commands.cloneEntity(member, CloneFilter.except(Master.class), (cloned, apprentice) -> {
                    assertThat(cloned.has(apprentice, Master.class)).isFalse();
                    assertThat(cloned.find(apprentice, Dues.class)).isEqualTo(before);
                });
                world.flush();
            }
        }
    }

    private static void hear(World world, int byPorter, int byHerald) {
        Heard heard = world.resource(Heard.class);
        world.insertResource(new Heard(heard.byPorter() + byPorter, heard.byHerald() + byHerald));
    }

    enum Hall {
        OPEN
    }

    record Knock() {}

    @Resource
    record Minutes(boolean porterIsIn, int knocksDue) {}

    @Resource
    record Heard(int byPorter, int byHerald) {}

    @Component
    record Member() {}

    @Component
    @Requires(Dues.class)
    record Master() {}

    @Component(sparse = true)
    record Dues(int coins) {
        @Default
        static final Dues NONE = new Dues(0);
    }

    @Component
    record Notice(long tick) {}

    @QueryData
    interface Posted {
        Entity entity();

        Notice notice();
    }
}
