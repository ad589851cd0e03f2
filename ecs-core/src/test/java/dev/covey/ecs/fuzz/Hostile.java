package dev.covey.ecs.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.internal.format.Blocks;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Stream;

/** Wraps a fuzzer's bytes in right checksums, and judges what a game makes of them. */
final class Hostile {
    /** Lower than the default only because a run with a million retired slots is slow. */
    static final LoadOptions OPTIONS = LoadOptions.defaults().maxEntities(1 << 16);

    private Hostile() {}

    static App game() {
        return RandomGame.create(1).threads(1);
    }

    static byte[] sealed(FileKind kind, List<byte[]> blocks) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        kind.writing("to memory", () -> {
            kind.writeHeader(file);
            for (byte[] block : blocks) {
                ByteWriter body = new ByteWriter();
                body.append(block.length).put(block);
                Blocks.write(body, file);
            }
        });
        return file.toByteArray();
    }

    /** Returns false for a deliberate refusal. A reader's slip is wrapped in the same exception, so the cause decides. */
    static boolean survives(Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (CoveyException refusal) {
            Throwable cause = refusal;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            if (cause instanceof CoveyException || isRangeCheck(cause, refusal instanceof SystemFailedException)) {
                return false;
            }
            throw new AssertionError("This was no deliberate refusal", refusal);
        }
    }

    /** Whatever was accepted has to be a world like any other: it saves, loads, runs and empties. */
    static void requireSound(App app) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        try (App twin = game()) {
            Saves.load(twin, new ByteArrayInputStream(save.toByteArray()));
            assertThat(twin.digest()).isEqualTo(app.digest());
            if (survives(() -> RandomGame.run(app, 2))) {
                assertThat(RandomGame.run(twin, 2).digest()).isEqualTo(app.digest());
                app.present(0);
                app.world().clearEntities();
                assertThat(app.world().entityCount()).isZero();
            }
        }
    }

    /** A record's constructor may refuse a value, and a system may be stopped by a public method's check. */
    private static boolean isRangeCheck(Throwable cause, boolean inSystem) {
        List<StackTraceElement> ours = Stream.of(cause.getStackTrace())
                .filter(block -> block.getClassName().startsWith("dev.covey."))
                .toList();
        return inSystem
                ? !ours.get(0).getClassName().contains(".internal.")
                : cause instanceof IllegalArgumentException
                        && ours.stream()
                                .limit(2)
                                .anyMatch(block -> block.getMethodName().equals("<init>"));
    }
}
