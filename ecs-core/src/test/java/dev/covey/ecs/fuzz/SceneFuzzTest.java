package dev.covey.ecs.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.World;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An input is the body of a scene, which is spawned if it is accepted. */
public class SceneFuzzTest {
    private static final App READER = Hostile.game();

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsSpawnedOrRefusedCleanly() throws IOException {
        Corpus.replay("Scene", SceneFuzzTest::accepts);
    }

    private static boolean accepts(byte[] body) {
        byte[] file = Hostile.sealed(FileKind.SCENE, List.of(body));
        if (!Hostile.survives(() -> read(READER, file))) {
            return false;
        }
        try (App app = Hostile.game()) {
            World world = app.world();
            Scene scene = read(app, file);
            ByteArrayOutputStream again = new ByteArrayOutputStream();
            scene.write(again);
            assertThat(read(app, again.toByteArray()).size()).isEqualTo(scene.size());
            assertThat(scene.spawn(world, outsider -> world.spawn())).hasSize(scene.size());
            AppAccess.of(app.pluginAccess())
                    .dropPendingInput(); // What the game's hooks have sent is input, and in no save.
            Hostile.requireSound(app);
            return true;
        }
    }

    private static Scene read(App app, byte[] file) {
        return Scene.read(app, new ByteArrayInputStream(file), Hostile.OPTIONS);
    }
}
