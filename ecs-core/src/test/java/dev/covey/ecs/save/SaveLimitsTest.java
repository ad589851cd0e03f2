package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Jvm;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.internal.format.Catalog;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.Limits;
import dev.covey.ecs.internal.format.Section;
import dev.covey.ecs.internal.format.TypeEntries;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.ValueType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a world accepts is saved and loaded with the default options. */
class SaveLimitsTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theDeepestValueThatIsAcceptedLoadsAsASaveAndAsAScene(boolean migrated) {
        App app = new App();
        Link link = new End(1);
        int links = 0;
        while (accepts(app, link)) {
            link = new Next(link);
            links++;
        }
        assertThat(links).isEqualTo(ValueType.MAX_DEPTH / 2);
        App reader = migrated ? withAStep() : new App();
        assertThat(Sealing.load(reader, app).digest()).isEqualTo(app.digest());
        assertThat(SaveContents.of(app.snapshot()).entityCount())
                .isEqualTo(app.world().entityCount());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Scene.of(app.world(), app.world().entities()).write(out);
        assertThat(Scene.read(reader, new ByteArrayInputStream(out.toByteArray()), LoadOptions.defaults())
                        .spawn(reader.world()))
                .hasSize(app.world().entityCount());
    }

    @Test
    void primitivesAtTheBottomOfTheDeepestValueAreRead() {
        ValueType type = RecordType.dynamic("Point").define(new Field("x", ScalarType.INT));
        Object value = ((RecordType) type).construct(new Object[] {1});
        for (int depth = 0; depth < ValueType.MAX_DEPTH; depth++) {
            type = CollectionType.list(type);
            value = List.of(value);
        }
        ByteWriter out = new ByteWriter();
        type.write(type.freeze(value), out);
        assertThat(type.read(new ByteReader(out.toByteArray()))).isEqualTo(value);
        ValueType deeper = CollectionType.list(type);
        Object tooDeep = List.of(value);
        assertThatThrownBy(() -> deeper.freeze(tooDeep)).hasMessageContaining("nests too deeply: limit=64");
    }

    @Test
    void longNamesTheLastPlayerAndTheLargestGridLoad() {
        Supplier<App> game = () -> new App()
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.exclusive("n".repeat(70_000), world -> {}).runIf(Conditions.runOnce()));
        TileGrid grid = new TileGrid(1 << 15, 1 << 15);
        grid.set((1 << 15) - 1, (1 << 15) - 1, Integer.MIN_VALUE);
        App app = game.get().insertResource(grid);
        app.input(Inputs.MAX_PLAYERS - 1, new Buttons(1, true));
        app.tick();
        app.input(Inputs.MAX_PLAYERS - 1, new Buttons(2, true));
        assertThat(Sealing.bytesOf(Sealing.load(game.get(), app))).isEqualTo(Sealing.bytesOf(app));
        assertThat(SaveContents.of(app.snapshot()).tick()).isOne();
    }

    @Test
    void theWidestTypeAndTheLargestEnumsAreReadWithoutTheirClasses() {
        List<String> constants = IntStream.range(0, 1000).mapToObj(i -> "C" + i).toList();
        IntFunction<DataType<Object>> withFields = count -> new DataType<>(
                Object.class,
                RecordType.dynamic("Wide")
                        .define(IntStream.range(0, count)
                                .mapToObj(i -> new Field(
                                        "f" + i,
                                        i < 200 ? new EnumType("E" + i, constants, constants) : ScalarType.INT))
                                .toArray(Field[]::new)));
        ByteWriter out = new ByteWriter();
        TypeEntries.write(withFields.apply(DataType.MAX_FIELDS), out);
        assertThat(new TypeEntries(Catalog.empty(), Entity.TYPE)
                        .read(Section.COMPONENT, new ByteReader(out.toByteArray()))
                        .type()
                        .columns())
                .hasSize(DataType.MAX_FIELDS);
        assertThatThrownBy(() -> withFields.apply(DataType.MAX_FIELDS + 1)).isInstanceOf(LimitException.class);
    }

    @Test
    void theDefaultLimitsAreThoseOfAWorld() throws IOException {
        int tables = (1 << 16) + 1;
        ByteWriter body = beginFormatOne();
        body.writeUnsigned(17);
        for (char name = 'A'; name < 'A' + 17; name++) {
            TypeEntries.write(
                    new DataType<>(Object.class, RecordType.dynamic("" + name).define()), body);
        }
        body.writeUnsigned(tables);
        List<int[]> columns = IntStream.range(0, tables)
                .mapToObj(bits -> BitSet.valueOf(new long[] {bits}).stream().toArray())
                .sorted(Arrays::compare)
                .toList();
        for (int slot = 0; slot < tables; slot++) {
            body.writeUnsigned(1);
            writeKey(slot, body);
            body.writeUnsigned(columns.get(slot).length);
            Arrays.stream(columns.get(slot)).forEach(body::writeUnsigned);
        }
        assertThat(SaveContents.read(finish(body, 0), LoadOptions.defaults()).entityCount())
                .isEqualTo(tables);
    }

    @Test
    void aWorldThatOnceHeldMillionsLoadsAndSoDoesAFileOfOver256Megabytes(@TempDir Path folder) throws Exception {
        assertThat(Jvm.run(Large.class, List.of("-Xmx2g", "-XX:+UseSerialGC"), folder.resolve("save")))
                .isEqualTo("true true");
    }

    @Test
    void retiredSlotsLoadFromBothFormatsUnlessTheirNumberIsBeyondBelief() throws IOException {
        int retired = (1 << 20) + 1;
        App app = new App();
        Saves.load(app, onlyRetiredSlots(retired));
        assertThat(Sealing.bytesOf(app)).hasSizeGreaterThan(retired);
        assertThat(Sealing.load(new App(), app).world().spawn()).hasToString(retired + ":0");
        assertThatThrownBy(() -> Saves.load(app, onlyRetiredSlots((1 << 24) + 1)))
                .hasMessageContaining("retired slots=16777217 limit=16777216");
    }

    @Test
    void whatIsLargerThanAFileIsRefusedAndTheOldSaveStays(@TempDir Path folder) {
        Path file = folder.resolve("save");
        App app = new App();
        Saves.write(app, file);
        byte[] good = Sealing.bytesOf(app);
        assertThatThrownBy(() -> Saves.write(app.insertResource(new Vast()), file))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("bytes=2147483640 limit=2147483639");
        assertThat(file).hasBinaryContent(good);
    }

    private static boolean accepts(App app, Link link) {
        return catchThrowable(() -> app.world().spawn(new Chain(new Holder(link)))) == null;
    }

    private static App withAStep() {
        String end = End.class.getCanonicalName();
        return new App()
                .addPlugins(Migrations.create()
                        .toVersion(1, step -> step.convertField(end, "value", int.class, value -> value)));
    }

    private static InputStream onlyRetiredSlots(int count) throws IOException {
        ByteWriter body = beginFormatOne();
        body.append(2); // No types and no tables.
        return finish(body, count);
    }

    private static ByteWriter beginFormatOne() {
        ByteWriter body = new ByteWriter();
        body.append(3); // Tick 0, not started, no clocks.
        return body;
    }

    private static void writeKey(int slot, ByteWriter body) {
        body.writeSigned(slot);
        body.append(5);
    }

    private static InputStream finish(ByteWriter body, int retiredSlots) throws IOException {
        body.append(6); // LIFO, and no free slots.
        body.writeUnsigned(retiredSlots);
        body.append(5); // No sparse sets, relationships, resources or queues.
        return new ByteArrayInputStream(Sealing.seal(FileKind.SAVE, body.toByteArray()));
    }

    sealed interface Link {}

    record End(int value) implements Link {}

    record Next(Link rest) implements Link {}

    record Holder(Link link) {}

    @Component
    record Chain(Holder holder) {}

    @Component
    record Body(double x, double y, double z, double vx, double vy, double vz, double mass) {}

    @Resource
    @UseCodec(VastCodec.class)
    static final class Vast {}

    static final class VastCodec implements Codec<Vast> {
        @Override
        public void write(Vast value, ByteWriter out) {
            out.append(Limits.MAX_BYTES + 1L);
        }

        @Override
        public Vast read(ByteReader in) {
            return new Vast();
        }

        @Override
        public Vast copy(Vast value) {
            return new Vast();
        }

        @Override
        public long digest(Vast value) {
            return 0;
        }
    }

    static final class Large {
        public static void main(String[] args) {
            Path file = Path.of(args[0]);
            System.out.print(loads(file, world -> {
                world.spawnBatch((1 << 24) + 1);
                world.clearEntities();
            }));
            System.out.print(" " + loads(file, world -> world.spawnBatch(4_700_000, new Body(1, 2, 3, 4, 5, 6, 7))));
        }

        private static boolean loads(Path file, Consumer<World> filling) {
            long digest = save(file, filling);
            App loaded = new App();
            Saves.load(loaded, file);
            return loaded.digest() == digest;
        }

        private static long save(Path file, Consumer<World> filling) {
            try (App app = new App()) {
                filling.accept(app.world());
                Saves.write(app, file);
                return app.digest();
            }
        }
    }
}
