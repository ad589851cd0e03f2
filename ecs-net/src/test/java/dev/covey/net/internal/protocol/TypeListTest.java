package dev.covey.net.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.schema.TypeShape;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypeListTest {
    @Test
    void namesThatStartAlikeComeBackWhole() {
        String stem = "a.very.long.package.".repeat(10);
        TypeList list = new TypeList(
                List.of("a", stem, stem + "B", stem + "B", "b"),
                List.of(stem),
                List.of(shape(1, 0, 0), shape(4, 3, 64)));
        assertThat(sent(list)).isEqualTo(list);
    }

    @Test
    void eachLimitIsNamed() {
        assertRefused(Collections.nCopies(16_385, "a"), List.of(), "a count of types is out of range: value=16385");
        assertRefused(List.of("a"), List.of(shape(0, 4097, 1)), "a count of fields is out of range: value=4097");
        assertRefused(List.of("a"), List.of(shape(0, 1, 65)), "a field is too wide: bits=65");
        assertRefused(List.of("a"), List.of(shape(1, 1, 1)), "the number of a type with a shape");
        assertRefused(List.of("a"), List.of(shape(0, 1, 1), shape(0, 1, 1)), "the number of a type with a shape");
    }

    private static void assertRefused(List<String> states, List<TypeShape> shapes, String reason) {
        assertThatThrownBy(() -> sent(new TypeList(states, List.of(), shapes)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(reason);
    }

    private static TypeShape shape(int id, int fields, int width) {
        List<TypeShape.Word> words = Collections.nCopies(fields, new TypeShape.Word(width, true));
        return new TypeShape(id, false, true, false, words, words);
    }

    private static TypeList sent(TypeList list) {
        ByteWriter out = new ByteWriter();
        list.write(out);
        return TypeList.read(new ByteReader(out.toByteArray()));
    }
}
