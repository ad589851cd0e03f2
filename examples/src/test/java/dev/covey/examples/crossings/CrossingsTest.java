package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.TransientEntity;
import dev.covey.examples.crossings.Colony.Act;
import dev.covey.examples.crossings.Colony.Order;
import dev.covey.examples.crossings.Colony.Pad;
import dev.covey.examples.crossings.Colony.Strike;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays a game with every kind of state twice: once undisturbed, and once with all that can happen to a game. Both must reach the same
 * states, and their hooks, change filters and screens must have seen the same. Run with -Dcrossings.seeds=N for more.
 */
class CrossingsTest {
    private static final int ROUNDS = 70;
    private static final long TICK_NANOS = 1_000_000_000 / 60;

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("crossings.seeds", 25));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingThatHappensToAGameChangesIt(long seed) {
        Random random = new Random(seed);
        Screen undisturbed = new Screen();
        Map<Long, Long> digestsByTick = new HashMap<>();
        Warren warren = new Warren(folder.resolve("definitions"));
        Subject subject = new Subject(seed, random, warren, folder.resolve("colony.replay"), digestsByTick);
        try (App twin = Colony.create(seed)
                .threads(1)
                .addPlugins(new Herd(), undisturbed, warren)
                .startup()) {
            for (int round = 0; round < ROUNDS; round++) {
                if (random.nextInt(8) == 0) {
                    subject.undo();
                }
                giveInput(random, twin, subject.app);
                subject.disturb();
                subject.disturb();
                if (random.nextInt(8) == 0) {
                    pause(twin, subject.app);
                    digestsByTick.remove(twin.tickCount());
                    subject.disturb();
                }
                if (random.nextInt(5) == 0) {
                    warren.edit(random, twin, subject.app);
                }
                advance(1 + random.nextInt(3), random, twin, subject, digestsByTick);
                assertThat(subject.app.digest()).as("round %d", round).isEqualTo(twin.digest());
                undisturbed.audit(twin.world());
                warren.audit(subject.app.world());
            }
        }
        subject.lastFrame();
        assertThat(undisturbed.confirmedNews)
                .isNotEmpty()
                .isEqualTo(undisturbed.news)
                .doesNotHaveDuplicates();
        assertThat(subject.screen.news).containsExactlyInAnyOrderElementsOf(undisturbed.news);
        assertThat(subject.screen.confirmedNews).isEqualTo(undisturbed.news);
        subject.close();
    }

    private static void giveInput(Random random, App twin, App subject) {
        List<Object> messages = new ArrayList<>();
        for (int orders = random.nextInt(4); orders >= 0; orders--) {
            messages.add(new Order(Act.values()[random.nextInt(Act.values().length)]));
        }
        List<Entity> victims = twin.world().entities().stream()
                .filter(entity -> !twin.world().has(entity, TransientEntity.class) && !Herd.owns(twin.world(), entity))
                .toList();
        if (!victims.isEmpty() && random.nextInt(4) == 0) {
            messages.add(new Strike(victims.get(random.nextInt(victims.size()))));
        }
        messages.forEach(twin::send);
        messages.forEach(subject::send);
        if (random.nextBoolean()) {
            Pad pad = new Pad(random.nextInt(3), random.nextBoolean());
            twin.input(1, pad);
            subject.input(1, pad);
        }
    }

    private static void pause(App twin, App subject) {
        for (App app : List.of(twin, subject)) {
            app.paused(true).update(TICK_NANOS);
            app.paused(false);
        }
    }

    private static void advance(int ticks, Random random, App twin, Subject subject, Map<Long, Long> digestsByTick) {
        for (int i = 0; i < ticks; i++) {
            twin.update(TICK_NANOS);
            Colony.audit(twin.world());
            Herd.audit(twin.world());
            digestsByTick.put(twin.tickCount(), twin.digest());
        }
        if (random.nextInt(6) == 0) {
            subject.failATick();
        }
        if (random.nextBoolean()) {
            assertThat(subject.app.update(ticks * TICK_NANOS)).isEqualTo(ticks);
            subject.screen.audit(subject.app.world());
        } else {
            for (int i = 0; i < ticks; i++) {
                subject.app.tick();
            }
        }
    }
}
