package dev.covey.ecs.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Component;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Transient;
import dev.covey.ecs.World;
import dev.covey.ecs.fixture.Compilation;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The generated description carries the annotations that reflection would show. */
public class AnnotationValuesTest {
    @Test
    void everyKindOfMemberArrivesWithItsDefault() {
        AnnotationValues all =
                World.typeOf(Marked.class).annotation(AllKinds.class).orElseThrow();
        assertThat(all.members())
                .isEqualTo(Map.ofEntries(
                        Map.entry("flag", true),
                        Map.entry("small", (byte) -1),
                        Map.entry("medium", (short) 2),
                        Map.entry("letter", '\''),
                        Map.entry("large", Long.MIN_VALUE),
                        Map.entry("singles", List.of(0.1f, Float.NaN)),
                        Map.entry("reals", List.of(-0.0, Math.PI, Double.NEGATIVE_INFINITY)),
                        Map.entry("text", "a\"$L\n"),
                        Map.entry("kind", "ENUM"),
                        Map.entry("type", Marked.class.getName()),
                        Map.entry("none", List.of()),
                        Map.entry("nested", unit(7))));
        assertThatThrownBy(() -> all.get("large", Integer.class))
                .hasMessageContaining("no member large of class Integer");
    }

    @Test
    void nestedRecordsAndPlainClassesHaveTheirs() {
        assertDescribesSpan(World.typeOf(Marked.class));
        assertThat(World.typeOf(Plain.class).annotation(Unit.class)).contains(unit(4));
        assertThat(World.typeOf(Marked.class).annotation(Component.class))
                .as("not kept at run time")
                .isEmpty();
    }

    @Test
    void aRecordFromAClassFileHasItsOwn(@TempDir Path folder) {
        assertDescribesSpan(Compilation.of(folder, """
                @Component record Outer(dev.covey.ecs.reflect.AnnotationValuesTest.Span span) {}
                public class Game { public static Object type() { return World.typeOf(Outer.class); } }
                """).call("type"));
    }

    private static void assertDescribesSpan(DataType<?> holder) {
        RecordType span =
                (RecordType) ((RecordType) holder.valueType()).fields().get(0).type();
        assertThat(span.annotation(Unit.class)).contains(unit(1));
        assertThat(holder.columns()).extracting(Field::annotations).containsExactly(List.of(unit(2)), List.of());
    }

    private static AnnotationValues unit(int value) {
        return AnnotationValues.of(Unit.class.getName()).with("value", value);
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.RECORD_COMPONENT})
    @interface Unit {
        int value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface AllKinds {
        boolean flag();

        byte small() default -1;

        short medium() default 2;

        char letter() default '\'';

        long large() default Long.MIN_VALUE;

        float[] singles() default {0.1f, Float.NaN};

        double[] reals() default {-0.0, Math.PI, Double.NEGATIVE_INFINITY};

        String text() default "a\"$L\n";

        Kind kind() default Kind.ENUM;

        Class<?> type() default Marked.class;

        int[] none() default {};

        Unit nested() default @Unit(7);
    }

    @Unit(1)
    public record Span(@Unit(2) int from, int to) {}

    @Component
    @AllKinds(flag = true)
    record Marked(Span span) {}

    @Resource
    @Transient
    @Unit(4)
    static final class Plain {}
}
