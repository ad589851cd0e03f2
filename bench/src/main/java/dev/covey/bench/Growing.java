package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A list that gains an element in each tick, through a view's edit or by being replaced. */
public class Growing {
    @GameSystem
    static void append(Growing_DiaryMut diary, FixedTime time) {
        diary.addToEntries(new Entry(time.tick(), 1));
    }

    @GameSystem
    static void dropOldest(Growing_DiaryMut diary) {
        diary.removeFromEntriesAt(0);
    }

    @GameSystem
    static void replace(Growing_DiaryMut diary, FixedTime time) {
        List<Entry> entries = new ArrayList<>(diary.entries());
        entries.add(new Entry(time.tick(), 1));
        entries.remove(0);
        diary.entries(entries);
    }

    /** One tick at a steady length: an element comes and one goes. */
    @Benchmark
    public long oneTick(Steady game) {
        game.app.tick();
        if (game.client != null) {
            game.network.tick();
            game.client.tick();
        }
        return game.with.equals("edit-and-digest") ? game.app.digest() : 0;
    }

    /** All the ticks that it takes to reach a length, with a ring of snapshots. */
    @Benchmark
    public long fromEmpty(Length length) {
        try (App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, GrowingSystems.append())) {
            app.world().spawn(new Diary(List.of()));
            SnapshotRing ring = new SnapshotRing(app, Steady.RING_TICKS);
            for (int tick = 0; tick < length.elements; tick++) {
                app.tick();
            }
            return ring.newestTick();
        }
    }

    record Entry(long tick, int mood) {}

    @Component
    record Diary(List<Entry> entries) {}

    @State(Scope.Thread)
    public static class Length {
        @Param({"1000", "10000", "100000"})
        int elements;
    }

    @State(Scope.Thread)
    public static class Steady {
        static final int RING_TICKS = 64;
        private static final int MAX_JOINING_TICKS = 5000;

        final App app = new App().threads(1);
        final SimulatedNetwork network = new SimulatedNetwork(1);

        @Param({"replace", "edit", "edit-and-ring", "edit-and-digest", "edit-and-client"})
        String with;

        @Nullable
        App client;

        @Nullable
        SnapshotRing ring;

        @Setup
        public void fill(Length length) {
            Diary diary = new Diary(IntStream.range(0, length.elements)
                    .mapToObj(tick -> new Entry(-tick, 1))
                    .toList());
            Entity writer = app.world().spawn(diary);
            if (with.equals("edit-and-client")) {
                client = join(writer);
            }
            if (with.equals("replace")) {
                app.addSystems(Schedules.FIXED_UPDATE, GrowingSystems.replace());
            } else {
                app.addSystems(Schedules.FIXED_UPDATE, GrowingSystems.append(), GrowingSystems.dropOldest());
            }
            ring = with.equals("edit-and-ring") ? new SnapshotRing(app, RING_TICKS) : null;
        }

        private App join(Entity writer) {
            app.addPlugins(new ServerPlugin(network.listen()).replicate(Diary.class));
            App joiner = new App().threads(1).addPlugins(new ClientPlugin(network.connect()).replicate(Diary.class));
            for (int tick = 0; !joiner.world().has(writer, Diary.class); tick++) {
                if (tick == MAX_JOINING_TICKS) {
                    throw new IllegalStateException("The client never got the list.");
                }
                app.tick();
                network.tick();
                joiner.tick();
            }
            return joiner;
        }
    }
}
