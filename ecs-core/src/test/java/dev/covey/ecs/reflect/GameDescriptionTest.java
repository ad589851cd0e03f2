package dev.covey.ecs.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.internal.format.SchemaWriter;
import dev.covey.ecs.reflect.GameDescription.Mismatch;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameDescriptionTest {
    @Test
    void typesDifferExactlyWhenTheirEntriesInASaveDo() {
        List<ValueType> types = fieldTypes();
        for (ValueType one : types) {
            for (ValueType other : fieldTypes()) {
                boolean sameEntry = Arrays.equals(SchemaWriter.bytesOf(pad(one)), SchemaWriter.bytesOf(pad(other)));
                assertThat(describe(one).compare(describe(other)).isEmpty())
                        .as("%s and %s", TypeText.of(one), TypeText.of(other))
                        .isEqualTo(sameEntry);
            }
        }
    }

    @Test
    void aMismatchNamesTheTypeAndTheField() {
        assertThat(describe(move("PUNCH", "KICK")).compare(describe(move("KICK", "PUNCH"))))
                .contains(new Mismatch(
                        "Pad", "field move: enum Move(PUNCH, KICK)", "field move: enum Move(KICK, PUNCH)"));
    }

    @Test
    void aLongFactIsCutAroundTheDifference() {
        String[] many = IntStream.range(0, 1000).mapToObj(i -> "M" + i).toArray(String[]::new);
        GameDescription ours = describe(move(many));
        many[500] = "NEW";
        Mismatch mismatch = ours.compare(describe(move(many))).orElseThrow();
        assertThat(mismatch.ours()).contains("M499, M500, M501").hasSizeLessThan(210);
        assertThat(mismatch.theirs()).contains("M499, NEW, M501").hasSizeLessThan(210);
    }

    @Test
    void aMissingPartDiffersUnlessOnlySharedOnesAreCompared() {
        GameDescription ours = describe(ScalarType.INT).addSystem("FIXED_UPDATE", 1, "move");
        GameDescription theirs = describe(ScalarType.INT);
        assertThat(ours.compare(theirs))
                .contains(new Mismatch(GameDescription.SCHEDULES, "move in stage 1 of FIXED_UPDATE", "nothing more"));
        assertThat(ours.sharedWith(theirs).compare(theirs)).isEmpty();
    }

    @Test
    void itIsReadAsItWasWritten() {
        GameDescription written = new GameDescription()
                .addType(World.typeOf(Everything.class), "a component")
                .addSystem("S", 0, "run");
        ByteWriter out = new ByteWriter();
        written.write(out);
        GameDescription read = GameDescription.read(new ByteReader(out.toByteArray()));
        assertThat(written.compare(read)).isEmpty();
        assertThat(read.compare(written)).isEmpty();
    }

    private static List<ValueType> fieldTypes() {
        Field x = new Field("x", ScalarType.INT);
        Field y = new Field("y", ScalarType.INT);
        return Stream.of(
                        ScalarType.INT,
                        ScalarType.LONG,
                        move("A", "B"),
                        move("B", "A"),
                        move("A, B"),
                        record("Empty"),
                        record("Other"),
                        record("Point", x, y),
                        record("Point", y, x),
                        record("Size", x, y),
                        record("Point", x, y, new Field("tag", record("Empty"))),
                        new SealedType("Either", record("Empty"), move("A")))
                .flatMap(type -> Stream.of(
                        type, CollectionType.list(type), CollectionType.set(type), new MapType(ScalarType.INT, type)))
                .toList();
    }

    private static GameDescription describe(ValueType field) {
        return new GameDescription().addType(new DataType<>(Object.class, pad(field)), "an input");
    }

    private static RecordType pad(ValueType field) {
        return record("Pad", new Field("move", field));
    }

    private static RecordType record(String name, Field... fields) {
        return RecordType.dynamic(name).define(fields);
    }

    private static EnumType move(String... constants) {
        return new EnumType("Move", List.of(constants), List.of(constants));
    }
}
