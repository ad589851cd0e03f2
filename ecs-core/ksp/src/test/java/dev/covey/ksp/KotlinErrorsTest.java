package dev.covey.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KotlinErrorsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"bad-data", "bad-systems", "bad-names"})
    void eachMistakeIsRefusedAtItsLineWithTheFix(String game) throws IOException {
        KotlinBuild build = new KotlinBuild(KotlinBuild.GAMES.resolve(game), folder);

        assertThat(build.ksp()).isFalse();
        Marks.assertMatch(KotlinBuild.GAMES.resolve(game), build.messages());
    }

    @Test
    void aViewsCollectionCannotBeChangedInPlace() throws IOException {
        KotlinBuild build = new KotlinBuild(KotlinBuild.GAMES.resolve("bad-edits"), folder);

        assertThat(build.ksp()).as("%s", build.messages()).isTrue();
        assertThat(build.kotlinc()).isFalse();
        assertThat(build.messages())
                .singleElement()
                .asString()
                .contains("unresolved reference 'add'", "unresolved reference 'clear'");
    }

    @Test
    void anAnnotationThatKspDoesNotShowIsRefusedByJavac() throws IOException {
        KotlinBuild build = new KotlinBuild(KotlinBuild.GAMES.resolve("bad-record"), folder);

        assertThat(build.ksp()).as("%s", build.messages()).isTrue();
        assertThat(build.javac()).isFalse();
        assertThat(build.messages().get(0))
                .contains("Game.java:", "KSP does not show @dev.covey.ecs.Latched on fire", "constructor compact");
    }

    @Test
    void aBuildWithoutTheJavaProcessorFailsAndNamesIt() throws IOException {
        KotlinBuild build = new KotlinBuild(KotlinBuild.GAMES.resolve("bad-record"), folder);

        assertThat(build.ksp()).isTrue();
        assertThat(build.javac("-proc:none")).isFalse();
        assertThat(build.messages()).singleElement().asString().contains("Add ecs-processor as an annotationProcessor");
    }
}
