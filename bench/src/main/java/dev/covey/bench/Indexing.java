package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Index;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Lookups by value and their upkeep, beside maps that are kept by hand. Ten of the entities share each district. */
public class Indexing {
    private static final int ENTITIES = 100_000;
    private static final int DISTRICTS = ENTITIES / 10;
    private static final int LOOKUPS = 4096;

    @Benchmark
    @OperationsPerInvocation(LOOKUPS)
    public long lookUp(Lookups town) {
        town.app.tick();
        return town.sum;
    }

    @Benchmark
    public void upkeep(Moves town) {
        town.tick();
    }

    private static Citizen citizen(int number) {
        return new Citizen(number * 7919L, "citizen " + number, number % DISTRICTS);
    }

    private static long sumOf(List<Entity> entities) {
        long sum = 0;
        for (Entity entity : entities) {
            sum += entity.toBits();
        }
        return sum;
    }

    @Component
    record Citizen(
            @Indexed(unique = true) long passport,
            @Indexed(unique = true) String name,
            @Indexed int district) {}

    @QueryData
    interface Resident {
        Indexing_CitizenMut citizen();
    }

    /** Looks up random keys in a system. The index is its parameter, or was taken from the world. */
    @State(Scope.Thread)
    public static class Lookups {
        final App app = new App().threads(1);
        final Citizen[] wanted = new Citizen[LOOKUPS];
        final Map<Long, Entity> passports = new HashMap<>();
        final Map<String, Entity> names = new HashMap<>();
        final Map<Integer, List<Entity>> districts = new HashMap<>();
        final NavigableMap<Long, Entity> sorted = new TreeMap<>();

        @Param({"number", "string", "group", "range"})
        String key;

        @Param({"by-hand", "covey", "covey-world"})
        String with;

        long sum;

        @Setup
        public void spawn() {
            World world = app.world();
            for (Entity entity : world.spawnBatch(ENTITIES, Indexing::citizen)) {
                Citizen citizen = world.get(entity, Citizen.class);
                passports.put(citizen.passport(), entity);
                names.put(citizen.name(), entity);
                districts
                        .computeIfAbsent(citizen.district(), unused -> new ArrayList<>())
                        .add(entity);
                sorted.put(citizen.passport(), entity);
            }
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < LOOKUPS; i++) {
                wanted[i] = citizen(random.nextInt(ENTITIES));
            }
            app.addSystems(
                    Schedules.FIXED_UPDATE,
                    switch (with) {
                        case "by-hand" -> Indexing_LookupsSystems.inMaps(this);
                        case "covey" -> Indexing_LookupsSystems.inIndexes(this);
                        default -> Indexing_LookupsSystems.inWorld(this);
                    });
        }

        @GameSystem
        void inMaps() {
            long total = 0;
            for (Citizen each : wanted) {
                switch (key) {
                    case "number" ->
                        total += passports
                                .getOrDefault(each.passport(), Entity.NONE)
                                .toBits();
                    case "string" ->
                        total += names.getOrDefault(each.name(), Entity.NONE).toBits();
                    case "group" -> total += sumOf(districts.getOrDefault(each.district(), List.of()));
                    default -> {
                        for (Entity entity : sorted.subMap(each.passport(), true, each.passport() + 75_000, true)
                                .values()) {
                            total += entity.toBits();
                        }
                    }
                }
            }
            sum = total;
        }

        @GameSystem
        void inIndexes(
                Index<Citizen, Long> byPassport, Index<Citizen, String> byName, Index<Citizen, Integer> byDistrict) {
            long total = 0;
            for (Citizen each : wanted) {
                total += switch (key) {
                    case "number" -> byPassport.one(each.passport()).toBits();
                    case "string" -> byName.one(each.name()).toBits();
                    case "group" -> sumOf(byDistrict.all(each.district()));
                    default -> sumOf(byPassport.between(each.passport(), each.passport() + 75_000));
                };
            }
            sum = total;
        }

        @GameSystem
        void inWorld(World world) {
            inIndexes(
                    world.index(Citizen.class, "passport"),
                    world.index(Citizen.class, "name"),
                    world.index(Citizen.class, "district"));
        }
    }

    /** A tick in which some entities change their district, or are replaced by new ones, and one district is then looked up. */
    @State(Scope.Thread)
    public static class Moves {
        final App app = new App().threads(1);
        final SplittableRandom random = new SplittableRandom(1);
        final Map<Integer, List<Entity>> districts = new HashMap<>();
        final List<Entity> entities = new ArrayList<>();

        @Param({"none", "write-1000", "respawn-1000"})
        String change;

        @Param({"by-hand", "covey"})
        String with;

        boolean byHand;
        int found;

        @Setup
        public void spawn() {
            byHand = with.equals("by-hand");
            entities.addAll(app.world().spawnBatch(ENTITIES, Indexing::citizen));
            entities.forEach(entity ->
                    file(entity, app.world().get(entity, Citizen.class).district()));
            app.addSystems(
                    Schedules.FIXED_UPDATE,
                    byHand ? Indexing_MovesSystems.inMap(this) : Indexing_MovesSystems.inIndex(this));
        }

        void tick() {
            World world = app.world();
            Query<Resident> residents = world.query(Resident.class);
            boolean writes = change.startsWith("write");
            for (int i = change.equals("none") ? 0 : 1000; i > 0; i--) {
                int place = random.nextInt(ENTITIES);
                int district = random.nextInt(DISTRICTS);
                Entity entity = entities.get(place);
                if (byHand) {
                    districts
                            .getOrDefault(residents.get(entity).citizen().district(), List.of())
                            .remove(entity);
                }
                if (writes) {
                    residents.get(entity).citizen().district(district);
                } else {
                    world.despawn(entity);
                    entities.set(place, world.spawn(new Citizen(0, "", district)));
                }
                file(entities.get(place), district);
            }
            app.tick();
        }

        @GameSystem
        void inMap() {
            found = districts.getOrDefault(0, List.of()).size();
        }

        @GameSystem
        void inIndex(Index<Citizen, Integer> byDistrict) {
            found = byDistrict.all(0).size();
        }

        private void file(Entity entity, int district) {
            if (byHand) {
                districts.computeIfAbsent(district, unused -> new ArrayList<>()).add(entity);
            }
        }
    }
}
