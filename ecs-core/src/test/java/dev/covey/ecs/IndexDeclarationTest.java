package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Compilation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class IndexDeclarationTest {
    private static final String KNOWN = "@Component record Tile(@Indexed int x, @Indexed int y, int z) {}\n";

    @TempDir
    Path folder;

    static Stream<Arguments> errors() {
        return """
                @Component record A(@Indexed List<String> v) {} | A.v cannot be indexed, as it holds java.util.List
                record B(Optional<BitSet> v) {} @Component @Indexed record A(B b) {} | A cannot be indexed, as it holds java.util.BitSet
                @Resource record A(@Indexed int v) {} | A is not a component. Remove @Indexed.
                @Component @LinkType record A(Entity to, @Indexed int v) {} | A.v is @Indexed in A, which is a link type
                SYSTEM(Index<String, String> i) {} } | String is not a component
                SYSTEM(Index<Tile, Integer> i) {} } | fits the fields [x, y]. Choose one, as in @IndexedBy("x").
                SYSTEM(Index<Tile, Long> i) {} } | or use one of: java.lang.Integer x, java.lang.Integer y.
                SYSTEM(@IndexedBy("z") Index<Tile, Integer> i) {} } | Integer z, but it has no such indexed field
                SYSTEM(@IndexedBy("x") Tile t) {} } | @IndexedBy on a parameter that is no Index
                """.lines().map(line -> Arguments.of((Object[]) line.split(" \\| ")));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("errors")
    void isRefusedWithTheFix(String mistake, String message) {
        String source = KNOWN + mistake.replace("SYSTEM", "class Game { @GameSystem static void run");
        List<Compilation.Message> said = Compilation.of(folder, source).messages();
        assertThat(said).anyMatch(each -> each.line() == 2 && each.text().contains(message));
    }
}
