package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Views that change one element of a collection. */
@SuppressWarnings("NonApiType") // The classes are what is tested.
class ElementEditTest {
    private final App app = new App();
    private final World world = app.world();

    @GameSystem
    @Changed(Shelves.class)
    static void countChanges(Entity self, ElementEditTest_CountMut count) {
        count.value(count.value() + 1);
    }

    @GameSystem
    static void mixWithChangesInPlace(ElementEditTest_ShelvesMut shelves, ElementEditTest_MasksMut masks) {
        Set<Integer> lent = shelves.linked();
        shelves.addToLinked(2);
        lent.add(1);
        BitSet first = masks.all().get(0);
        masks.addToAll(first);
        first.set(4);
    }

    @Property(tries = 12, seed = "17")
    void editsMatchTheJdksCollectionsAndLeaveSnapshotsAndOtherRowsAlone(@ForAll long seed) {
        Random random = new Random(seed);
        world.clearEntities();
        Shelves model = Shelves.empty();
        List<Entity> batch = world.spawnBatch(2, model);
        Map<String, Snapshot> past = new LinkedHashMap<>();
        int range = random.nextBoolean() ? 40 : 4000;
        for (int round = 0; round < 8; round++) {
            // Enough to split branches, and then to empty them.
            double removals = round < 4 ? 0.15 : 0.9;
            for (int i = 0; i < 700; i++) {
                edit(shelves(batch.get(0)), model, random.nextDouble() < removals, random.nextInt(range), random);
            }
            Shelves stored = world.get(batch.get(0), Shelves.class);
            assertThat(stored).hasToString(model.toString()).isEqualTo(model).hasSameHashCodeAs(model);
            assertThat(model).isEqualTo(stored);
            App loaded = FieldTypesTest.reloaded(app);
            assertThat(loaded.digest()).isEqualTo(app.digest());
            assertThat(loaded.world().get(batch.get(0), Shelves.class)).hasToString(model.toString());
            past.put(model.toString(), app.snapshot());
        }
        assertThat(world.get(batch.get(1), Shelves.class)).isEqualTo(Shelves.empty());
        past.forEach((text, snapshot) -> {
            app.restore(snapshot);
            assertThat(world.get(batch.get(0), Shelves.class)).hasToString(text);
        });
    }

    @Test
    void partsOfASortedSetAreAsATreeSets() {
        Entity entity = world.spawn(Shelves.empty());
        SortedSet<Integer> model = new TreeSet<>();
        IntStream.range(0, 100).map(i -> i * 3).forEach(each -> {
            model.add(each);
            shelves(entity).addToSorted(each);
        });
        SortedSet<Integer> stored = shelves(entity).sorted();
        assertThat(stored.subSet(10, 200).tailSet(30).headSet(100)).containsExactlyElementsOf(model.subSet(30, 100));
        assertThat(List.of(stored.first(), stored.headSet(50).last())).containsExactly(0, 48);
        assertThat(stored.headSet(50).contains(51)).isFalse();
        assertThatThrownBy(() -> stored.headSet(0).first()).isInstanceOf(NoSuchElementException.class);
        assertThatThrownBy(stored::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void anEditIsAChangeUnlessItDoesNothing() {
        app.insertResource(new Count(0)).addSystems(Schedules.FIXED_UPDATE, ElementEditTestSystems.countChanges());
        Entity entity = world.spawn(Shelves.empty());
        app.tick();
        shelves(entity).addToSet(1);
        app.tick();
        shelves(entity).addToSet(1);
        shelves(entity).removeFromMap(1);
        app.tick();
        assertThat(world.resource(Count.class).value()).isEqualTo(2);
    }

    @Test
    void anotherOrderIsDifferent() {
        Shelves ascending = Shelves.empty();
        ascending.linked().addAll(List.of(1, 2));
        Shelves descending = Shelves.empty();
        descending.linked().addAll(List.of(2, 1));
        Entity entity = world.spawn(ascending);
        assertThat(shelves(entity).setIfDifferent(ascending)).isFalse();
        assertThat(shelves(entity).setIfDifferent(descending)).isTrue();
        assertThat(world.get(entity, Shelves.class).linked()).containsExactly(2, 1);
    }

    @Test
    void aRefusedEditLeavesTheValueAsItWas() {
        Entity entity = world.spawn(new Hero(new Belt(List.of())));
        ElementEditTest_HeroMut hero = world.query(HeroRow.class).get(entity).hero();
        hero.addToBeltItems(entity);
        assertThatThrownBy(() -> hero.addToBeltItems(entity)).hasMessage("the belt is full");
        assertThatThrownBy(() -> hero.setInBeltItems(0, null)).hasMessageContainingAll("Hero.belt.items", "is null");
        assertThatThrownBy(() -> hero.removeFromBeltItemsAt(1)).hasMessageContaining("index=1 size=1");
        assertThat(hero.belt().items()).containsExactly(entity);

        Entity spark = world.spawn(new TransientEntity());
        assertThatThrownBy(() -> world.query(HeroRow.class).get(entity).hero().setInBeltItems(0, spark))
                .hasMessageContaining("is transient");
    }

    @Test
    void editsAndChangesInPlaceBothCount() {
        Entity entity = world.spawn(Shelves.empty(), new Masks(List.of(new BitSet())));
        world.runSystem(ElementEditTestSystems.mixWithChangesInPlace());
        assertThat(world.get(entity, Shelves.class).linked()).containsExactly(2, 1);
        assertThat(world.get(entity, Masks.class)).hasToString("Masks[all=[{4}, {}]]");
    }

    @Test
    void aSetFindsElementsByTheirOwnEquals() {
        Entity entity = world.spawn(new Staff(Set.of(new Worker(1, "Ann"))));
        ElementEditTest_StaffMut staff = world.query(StaffRow.class).get(entity).staff();
        staff.addToWorkers(new Worker(2, "Bo"));
        assertThat(staff.addToWorkers(new Worker(1, "Anne"))).isFalse();
        assertThat(staff.removeFromWorkers(new Worker(2, ""))).isTrue();
        assertThat(staff.workers()).hasToString("[Worker[id=1, name=Ann]]");
    }

    @Test
    void anEditTouchesNoOtherElement() {
        Entity entity = world.spawn(new Ledger(List.of(), new LinkedHashMap<>()));
        ElementEditTest_LedgerMut ledger =
                world.query(LedgerRow.class).get(entity).ledger();
        CountingCodec.COPIES.set(0);
        for (int i = 0; i < 2000; i++) {
            ledger.addToLines(new Line());
            ledger.putInByNumber(i, new Line());
            app.snapshot();
        }
        assertThat(CountingCodec.COPIES).hasValue(4000);
    }

    private ElementEditTest_ShelvesMut shelves(Entity entity) {
        return world.query(ShelvesRow.class).get(entity).shelves();
    }

    private static void edit(ElementEditTest_ShelvesMut view, Shelves model, boolean removes, int key, Random random) {
        List<Integer> list = model.list();
        int index = random.nextInt(list.size() + 1);
        Size size = Size.values()[key % Size.values().length];
        if (removes) {
            // The smallest key is there for certain, so the collections do shrink.
            int gone = model.sorted().isEmpty() || random.nextInt(9) == 0
                    ? key
                    : model.sorted().first();
            if (index < list.size()) {
                view.removeFromListAt(index);
                list.remove(index);
            }
            assertThat(List.of(
                            view.removeFromList(key),
                            view.removeFromSet(gone),
                            view.removeFromSorted(gone),
                            view.removeFromLinked(gone),
                            view.removeFromSizes(size),
                            view.removeFromMap(gone),
                            view.removeFromLinkedMap(gone),
                            view.removeFromTreeMap(gone)))
                    .isEqualTo(List.of(
                            list.remove((Object) key),
                            model.set().remove(gone),
                            model.sorted().remove(gone),
                            model.linked().remove(gone),
                            model.sizes().remove(size),
                            model.map().keySet().remove(gone),
                            model.linkedMap().keySet().remove(gone),
                            model.treeMap().keySet().remove(gone)));
            return;
        }
        switch (random.nextInt(5)) {
            case 0, 1 -> {
                view.addToList(key);
                list.add(key);
            }
            default -> {
                view.addToList(index, -1);
                view.setInList(index, key);
                list.add(index, key);
            }
        }
        assertThat(List.of(view.addToSet(key), view.addToSorted(key), view.addToLinked(key), view.addToSizes(size)))
                .isEqualTo(List.of(
                        model.set().add(key),
                        model.sorted().add(key),
                        model.linked().add(key),
                        model.sizes().add(size)));
        view.putInMap(key, index);
        view.putInLinkedMap(key, index);
        view.putInTreeMap(key, index);
        List.of(model.map(), model.linkedMap(), model.treeMap()).forEach(map -> map.put(key, index));
    }

    enum Size {
        SMALL,
        MEDIUM,
        LARGE
    }

    @Component
    record Shelves(
            List<Integer> list,
            Set<Integer> set,
            SortedSet<Integer> sorted,
            LinkedHashSet<Integer> linked,
            EnumSet<Size> sizes,
            Map<Integer, Integer> map,
            LinkedHashMap<Integer, Integer> linkedMap,
            TreeMap<Integer, Integer> treeMap) {
        static Shelves empty() {
            return new Shelves(
                    new ArrayList<>(),
                    new TreeSet<>(),
                    new TreeSet<>(),
                    new LinkedHashSet<>(),
                    EnumSet.noneOf(Size.class),
                    new TreeMap<>(),
                    new LinkedHashMap<>(),
                    new TreeMap<>());
        }
    }

    record Belt(List<Entity> items) {
        Belt {
            if (items.size() > 1) {
                throw new IllegalArgumentException("the belt is full");
            }
        }
    }

    @Component
    record Hero(Belt belt) {}

    @Component
    record Masks(List<BitSet> all) {}

    record Worker(int id, String name) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Worker worker && worker.id == id;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    @Component
    record Staff(Set<Worker> workers) {}

    @UseCodec(CountingCodec.class)
    static final class Line {}

    static final class CountingCodec implements Codec<Line> {
        static final AtomicInteger COPIES = new AtomicInteger();

        @Override
        public void write(Line line, ByteWriter out) {}

        @Override
        public Line read(ByteReader in) {
            COPIES.incrementAndGet();
            return new Line();
        }
    }

    @Component
    record Ledger(List<Line> lines, LinkedHashMap<Integer, Line> byNumber) {}

    @Resource
    record Count(int value) {}

    @QueryData
    interface ShelvesRow {
        ElementEditTest_ShelvesMut shelves();
    }

    @QueryData
    interface HeroRow {
        ElementEditTest_HeroMut hero();
    }

    @QueryData
    interface StaffRow {
        ElementEditTest_StaffMut staff();
    }

    @QueryData
    interface LedgerRow {
        ElementEditTest_LedgerMut ledger();
    }
}
