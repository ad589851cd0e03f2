package dev.covey.ecs.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Likes;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An input is the body of a save, which is read with its game, with a later version of that, and without. */
public class SaveFuzzTest {
    // Most inputs are refused, and must leave the app as it was. So it is replaced only after a load.
    private static App app = Hostile.game();
    private static final long FRESH_DIGEST = app.digest();
    private static final SaveContents FRESH = SaveContents.of(app.snapshot());

    private static final App PATCHED = Hostile.game()
            .addPlugins(Migrations.create()
                    .toVersion(
                            9,
                            step -> step.renameType(Health.class.getName(), "mod.Health")
                                    .renameType(Likes.class.getName(), "mod.Likes")
                                    .renameType(Ping.class.getName(), "mod.Ping")
                                    .dropType(Frozen.class.getName())
                                    .convertField(Position.class.getName(), "x", float.class, x -> -x))
                    .keepMissing(name -> true));

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsLoadedOrRefusedCleanly() throws IOException {
        Corpus.replay("Save", SaveFuzzTest::accepts);
    }

    private static boolean accepts(byte[] body) {
        byte[] save = Hostile.sealed(FileKind.SAVE, List.of(body));
        Hostile.survives(() -> describe(SaveContents.read(new ByteArrayInputStream(save), Hostile.OPTIONS)));
        Hostile.survives(() -> Saves.load(PATCHED, new ByteArrayInputStream(save), Hostile.OPTIONS));
        if (!Hostile.survives(() -> Saves.load(app, new ByteArrayInputStream(save), Hostile.OPTIONS))) {
            assertThat(app.digest()).as("a refused load changes nothing").isEqualTo(FRESH_DIGEST);
            return false;
        }
        try (App loaded = app) {
            app = Hostile.game();
            Hostile.requireSound(loaded);
            return true;
        }
    }

    private static void describe(SaveContents contents) {
        assertThat(contents.toString()).startsWith("kind=save");
        assertThat(contents.differences(contents, 1)).isEmpty();
        assertThat(contents.differences(FRESH, 50)).hasSizeLessThanOrEqualTo(50);
        try {
            contents.writeJson(Writer.nullWriter());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
