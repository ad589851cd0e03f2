package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Links;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Does random things to pairs of all four kinds, beside a plain map and a twin that is forever saved, loaded and rolled back. */
class PairModelTest {
    private static final List<Kind> KINDS = List.of(
            new Kind(Admires.class, false, false, Admires::new),
            new Kind(Knows.class, true, false, Knows::new),
            new Kind(Rides.class, false, true, Rides::new),
            new Kind(Wed.class, true, true, (spouse, day) -> new Wed(day, spouse)));

    // A symmetric pair is here both ways.
    private final Map<Key, Integer> model = new HashMap<>();
    private final List<Entity> live = new ArrayList<>();
    private final App app = new App();
    private App twin = new App();

    @Property(tries = 25, seed = "17")
    void theWorldAgreesWithAMap(@ForAll long seed) {
        new PairModelTest().play(new Random(seed));
    }

    private void play(Random random) {
        for (int step = 0; step < 150; step++) {
            if (live.size() < 4 || random.nextInt(12) == 0) {
                live.add(app.world().spawn());
                twin.world().spawn();
            } else {
                change(random);
            }
            disturbTwin(random);
            assertThat(twin.digest()).as("step " + step).isEqualTo(app.digest());
            if (step % 10 == 9) {
                check(app.world());
                check(twin.world());
            }
        }
    }

    private void change(Random random) {
        Kind kind = KINDS.get(random.nextInt(KINDS.size()));
        Entity source = live.get(random.nextInt(live.size()));
        Entity target = live.get(random.nextInt(live.size()));
        int choice = random.nextInt(20);
        if (choice == 0) {
            app.world().despawn(source);
            twin.world().commands().despawn(source);
            live.remove(source);
            model.keySet().removeIf(key -> key.source.equals(source) || key.target.equals(source));
        } else if (choice == 1) {
            Entity clone = app.world().cloneEntity(source);
            twin.world().cloneEntity(source);
            live.add(clone);
            Map.copyOf(model).forEach((key, value) -> {
                if (key.source.equals(source) && !key.kind.oneToOne) {
                    put(new Key(key.kind, clone, key.target), value);
                }
            });
        } else if (choice < 6) {
            Key key = new Key(kind, source, target);
            assertThat(app.world().unlink(source, kind.type, target)).isEqualTo(model.containsKey(key));
            twin.world().commands().unlink(source, kind.type, target);
            remove(key);
        } else if (!source.equals(target)) {
            int value = random.nextInt(100);
            app.world().link(source, kind.value.apply(target, value));
            twin.world().commands().link(source, kind.value.apply(target, value));
            List.copyOf(model.keySet()).stream()
                    .filter(key -> key.kind.equals(kind) && kind.oneToOne)
                    .filter(key -> key.source.equals(source) || key.target.equals(target))
                    .forEach(this::remove);
            put(new Key(kind, source, target), value);
        }
        twin.world().flush();
    }

    private void disturbTwin(Random random) {
        int choice = random.nextInt(25);
        if (choice == 0) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Saves.write(twin, bytes);
            twin = random.nextBoolean() ? twin : new App();
            Saves.load(twin, new ByteArrayInputStream(bytes.toByteArray()));
        } else if (choice < 4) {
            Snapshot before = twin.snapshot();
            twin.world().despawn(live.get(random.nextInt(live.size())));
            Entity stranger = twin.world().spawn();
            for (Entity entity : twin.world().entities()) {
                if (!entity.equals(stranger)) {
                    twin.world().link(entity, KINDS.get(random.nextInt(4)).value.apply(stranger, 1));
                }
            }
            assertThat(twin.restore(before).vanished()).containsExactly(stranger);
        } else if (choice == 4) {
            twin.world().compact();
        }
    }

    private void check(World world) {
        assertThat(world.entities()).containsExactlyInAnyOrderElementsOf(live);
        assertThat(world.entityCount()).isEqualTo(live.size());
        List<Entity> sorted = live.stream().sorted().toList();
        for (Kind kind : KINDS) {
            Links<?> links = world.links(kind.type);
            long pairs =
                    model.keySet().stream().filter(key -> key.kind.equals(kind)).count();
            assertThat(links.count()).isEqualTo(kind.symmetric ? pairs / 2 : pairs);
            for (Entity end : live) {
                List<Entity> targets = sorted.stream()
                        .filter(other -> model.containsKey(new Key(kind, end, other)))
                        .toList();
                assertThat(links.targets(end)).isEqualTo(targets);
                assertThat(sorted.stream().filter(other -> links.has(end, other)))
                        .isEqualTo(targets);
                assertThat(links.from(end))
                        .isEqualTo(targets.stream()
                                .map(other -> kind.value.apply(other, model.get(new Key(kind, end, other))))
                                .toList());
                assertThat(links.sources(end))
                        .isEqualTo(sorted.stream()
                                .filter(other -> model.containsKey(new Key(kind, other, end)))
                                .toList());
            }
        }
    }

    private void put(Key key, int value) {
        model.put(key, value);
        if (key.kind.symmetric) {
            model.put(new Key(key.kind, key.target, key.source), value);
        }
    }

    private void remove(Key key) {
        model.remove(key);
        if (key.kind.symmetric) {
            model.remove(new Key(key.kind, key.target, key.source));
        }
    }

    private record Kind(
            Class<?> type, boolean symmetric, boolean oneToOne, BiFunction<Entity, Integer, Object> value) {}

    private record Key(Kind kind, Entity source, Entity target) {}
}
