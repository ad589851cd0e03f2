package dev.covey.bench.ordinary;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.List;

final class CoveyColony implements Colony {
    private static final List<Object> TAGS = List.of(
            new Tag0(),
            new Tag1(),
            new Tag2(),
            new Tag3(),
            new Tag4(),
            new Tag5(),
            new Tag6(),
            new Tag7(),
            new Tag8(),
            new Tag9());

    private final App app = new App().threads(1).insertResource(new Clock(0)).insertResource(new Noticed(0));
    private final World world = app.world();
    private final Entity[] creatures;
    private final long noticedAtFirst;

    CoveyColony(Workload workload, int count) {
        app.addSystems(Schedules.FIXED_FIRST, CoveyColonySystems.count());
        addSystems(workload);
        creatures = new Entity[count];
        for (int number = 0; number < count; number++) {
            creatures[number] = spawn(number, Rules.kind(number, workload));
        }
        for (int number = 0; number < count; number++) {
            world.insert(creatures[number], new Quarry(creatures[Rules.quarry(number, count)]));
            if (Rules.leads(number)) {
                world.insert(creatures[number], new Leader());
            }
        }
        app.tick();
        noticedAtFirst = world.resource(Noticed.class).badges();
    }

    @Override
    public void tick() {
        app.tick();
    }

    @Override
    public long checksum() {
        long sum = world.resource(Noticed.class).badges() - noticedAtFirst;
        for (int number = 0; number < creatures.length; number++) {
            Place place = world.get(creatures[number], Place.class);
            sum += Rules.hash(
                    number,
                    place.x(),
                    place.y(),
                    world.get(creatures[number], Health.class).points());
        }
        for (Flying flying : world.query(Flying.class)) {
            sum += Rules.hash(
                    -1, flying.place().x(), flying.place().y(), flying.bullet().ticks());
        }
        return sum;
    }

    private void addSystems(Workload workload) {
        app.addSystems(
                Schedules.FIXED_UPDATE,
                switch (workload) {
                    case KINDS -> CoveyColonySystems.move();
                    case CHASE -> Systems.chain(CoveyColonySystems.turn(), CoveyColonySystems.move());
                    case HITS -> Systems.chain(CoveyColonySystems.attack(), CoveyColonySystems.takeBlows());
                    case STATUS -> Systems.chain(CoveyColonySystems.sicken(), CoveyColonySystems.ail());
                    case BULLETS -> Systems.chain(CoveyColonySystems.fire(), CoveyColonySystems.age());
                    case RARE -> CoveyColonySystems.heal();
                    case CHANGED -> Systems.chain(CoveyColonySystems.hurt(), CoveyColonySystems.notice());
                });
    }

    private Entity spawn(int number, int kind) {
        List<Object> parts = new ArrayList<>();
        parts.add(new Place(Rules.startX(number), Rules.startY(number)));
        parts.add(new Heading(1, -1));
        parts.add(new Health(0));
        parts.add(new Badge(number));
        for (int tag = 0; tag < TAGS.size(); tag++) {
            if ((kind & (1 << tag)) != 0) {
                parts.add(TAGS.get(tag));
            }
        }
        return world.spawn(parts.toArray());
    }

    @GameSystem
    static void count(CoveyColony_ClockMut clock) {
        clock.tick(clock.tick() + 1);
    }

    @GameSystem
    static void move(CoveyColony_PlaceMut place, CoveyColony_HeadingRef heading) {
        place.x(place.x() + heading.x());
        place.y(place.y() + heading.y());
    }

    @GameSystem
    static void turn(
            CoveyColony_HeadingMut heading,
            CoveyColony_PlaceRef place,
            CoveyColony_QuarryRef quarry,
            Query<Placed> all) {
        Placed goal = all.getOrNull(quarry.entity());
        if (goal != null) {
            heading.x(Rules.towards(place.x(), goal.place().x()));
            heading.y(Rules.towards(place.y(), goal.place().y()));
        }
    }

    @GameSystem
    static void attack(
            CoveyColony_BadgeRef badge, CoveyColony_QuarryRef quarry, Clock clock, MessageWriter<Blow> blows) {
        if (Rules.attacks(badge.number(), clock.tick())) {
            blows.send(new Blow(quarry.entity(), 1));
        }
    }

    @GameSystem
    static void takeBlows(MessageReader<Blow> blows, Query<Living> all) {
        for (Blow blow : blows) {
            Living struck = all.getOrNull(blow.target());
            if (struck != null) {
                struck.health().points(struck.health().points() - blow.force());
            }
        }
    }

    @GameSystem
    @Without(Poison.class)
    static void sicken(Entity creature, CoveyColony_BadgeRef badge, Clock clock, Commands commands) {
        if (Rules.sickens(badge.number(), clock.tick())) {
            commands.insert(creature, new Poison(Rules.POISON_TICKS));
        }
    }

    @GameSystem
    static void ail(Entity creature, CoveyColony_PoisonMut poison, CoveyColony_HealthMut health, Commands commands) {
        health.points(health.points() - 1);
        poison.ticks(poison.ticks() - 1);
        if (poison.ticks() == 0) {
            commands.remove(creature, Poison.class);
        }
    }

    @GameSystem
    static void fire(CoveyColony_BadgeRef badge, CoveyColony_PlaceRef place, Clock clock, Commands commands) {
        if (Rules.shoots(badge.number(), clock.tick())) {
            commands.spawn(new Place(place.x(), place.y()), new Heading(1, 0), new Bullet(Rules.BULLET_TICKS));
        }
    }

    @GameSystem
    static void age(Entity entity, CoveyColony_BulletMut bullet, Commands commands) {
        bullet.ticks(bullet.ticks() - 1);
        if (bullet.ticks() == 0) {
            commands.despawn(entity);
        }
    }

    @GameSystem
    @With(Leader.class)
    static void heal(CoveyColony_HealthMut health) {
        health.points(health.points() + 1);
    }

    @GameSystem
    @With(Leader.class)
    static void hurt(CoveyColony_QuarryRef quarry, Query<Living> all) {
        CoveyColony_HealthMut health = all.get(quarry.entity()).health();
        health.points(health.points() - 1);
    }

    @GameSystem
    @Changed(Health.class)
    static void notice(CoveyColony_BadgeRef badge, CoveyColony_NoticedMut noticed) {
        noticed.badges(noticed.badges() + badge.number());
    }

    @QueryData
    interface Placed {
        CoveyColony_PlaceRef place();
    }

    @QueryData
    interface Living {
        CoveyColony_HealthMut health();
    }

    @QueryData
    interface Flying {
        Place place();

        Bullet bullet();
    }

    @Resource
    record Clock(int tick) {}

    @Resource
    record Noticed(long badges) {}

    @Message
    record Blow(Entity target, int force) {}

    @Component
    record Place(float x, float y) {}

    @Component
    record Heading(float x, float y) {}

    @Component
    record Health(int points) {}

    @Component
    record Quarry(Entity entity) {}

    @Component
    record Badge(int number) {}

    @Component
    record Poison(int ticks) {}

    @Component
    record Bullet(int ticks) {}

    @Component(sparse = true)
    record Leader() {}

    @Component
    record Tag0() {}

    @Component
    record Tag1() {}

    @Component
    record Tag2() {}

    @Component
    record Tag3() {}

    @Component
    record Tag4() {}

    @Component
    record Tag5() {}

    @Component
    record Tag6() {}

    @Component
    record Tag7() {}

    @Component
    record Tag8() {}

    @Component
    record Tag9() {}
}
