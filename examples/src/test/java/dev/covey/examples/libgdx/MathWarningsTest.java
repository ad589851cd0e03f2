package dev.covey.examples.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MathWarningsTest {
    private static final List<String> VARYING = List.of(
            "MathUtils.sin(1)",
            "MathUtils.cosDeg(1)",
            "MathUtils.log2(3)",
            "MathUtils.random(6)",
            "new Vector2().rotateDeg(1)",
            "new Vector2().angleRad()",
            "new Vector3().setToRandomDirection()",
            "new Affine2().setToTrnRotScl(0, 0, 1, 1, 1)",
            "new Matrix4().rotate(Vector3.X, 1)",
            "new Quaternion().setEulerAngles(1, 2, 3)",
            "new Polygon().getTransformedVertices()",
            "Interpolation.pow2.apply(0.5f)",
            "new com.badlogic.gdx.utils.IntArray().shuffle()");
    private static final List<String> EXACT = List.of(
            "MathUtils.atan2(1, 2)",
            "MathUtils.lerp(1, 2, 0.5f)",
            "new Vector2().rotate90(1).nor().len()",
            "new Vector3().crs(Vector3.X).dot(Vector3.Y)",
            "new Rectangle().overlaps(new Rectangle())");

    @Test
    void theProcessorWarnsOfTheCallsThatCanVaryAndOfNoOthers(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Game.java"),
                Stream.concat(VARYING.stream(), EXACT.stream())
                        .collect(Collectors.joining(
                                ";\n",
                                "package game; import com.badlogic.gdx.math.*; class Game { @dev.covey.ecs.GameSystem static void run() {\n",
                                ";\n} }")));
        StringWriter said = new StringWriter();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            List<String> options = List.of("-d", folder.toString(), "-processor", "dev.covey.processor.CoveyProcessor");
            boolean compiled = javac.getTask(said, files, null, options, null, files.getJavaFileObjects(source))
                    .call();
            assertThat(compiled).as(said.toString()).isTrue();
        }
        assertThat(said.toString()).contains(VARYING).doesNotContain(EXACT);
    }
}
