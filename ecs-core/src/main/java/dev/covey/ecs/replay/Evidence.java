package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.format.FileKind;
import dev.covey.ecs.internal.format.ImageWriter;
import dev.covey.ecs.internal.snapshot.ImageSnapshot;
import dev.covey.ecs.save.Difference;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.SaveContents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.agrona.collections.LongArrayList;

/**
 * How one app ran one step, for finding a desync between machines. Each side gathers its own, sends the bytes, and compares.
 * It holds the whole state, as a save does.
 */
public final class Evidence {
    private final long tick;
    private final List<String> systems;
    private final long[] digests;
    private final byte[] save;

    private Evidence(long tick, List<String> systems, long[] digests, byte[] save) {
        this.tick = tick;
        this.systems = systems;
        this.digests = digests;
        this.save = save;
    }

    /**
     * Runs a step again, noting the digest after every system. The app is left after that step.
     *
     * @param after the state that the step gave the first time
     */
    public static Evidence gather(App app, Snapshot before, TickInput input, Snapshot after) {
        long tick = after.tick();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        // Not through Saves, whose refusal of a state that could not be loaded again does not apply here.
        ByteWriter body = ImageWriter.bodyOf(ImageSnapshot.pinned(after));
        FileKind.SAVE.writing("to memory", () -> FileKind.SAVE.write(body, save));
        List<String> systems = new ArrayList<>();
        LongArrayList digests = new LongArrayList();
        AppAccess access = AppAccess.of(app.pluginAccess());
        DesyncFinder.trace(app, before, each -> each.tick(input), system -> {
            systems.add(system);
            digests.addLong(access.digestNow());
        });
        return new Evidence(tick, systems, digests.toLongArray(), save.toByteArray());
    }

    /** Returns the tick that the step ran. */
    public long tick() {
        return tick;
    }

    /** Returns the evidence, for the other side's {@link #compare}. */
    public byte[] toBytes() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(digests.length);
        LongStream.of(digests).forEach(out::writeLong);
        out.writeBytes(save);
        return out.toByteArray();
    }

    /**
     * Returns where the other side's run of the same step differs.
     *
     * @param app the app that this evidence is of
     * @param limits bound what the other side's bytes can make this side allocate. The defaults admit any state, so lower
     *     them for a stranger.
     * @param setting how the two runs were made, such as "between player 0 and player 1"
     * @throws FormatException if the bytes are damaged, or pass the limits
     */
    public Desync compare(byte[] other, LoadOptions limits, App app, String setting) {
        ByteReader in = new ByteReader(other);
        int firstDifferent = -1;
        for (int i = 0, count = in.readCount("digests"); i < count; i++) {
            long digest = in.readLong();
            if (firstDifferent < 0 && i < digests.length && digest != digests[i]) {
                firstDifferent = i;
            }
        }
        SaveContents theirs = SaveContents.read(new ByteArrayInputStream(in.readBytes()), limits);
        Difference difference = DesyncFinder.describe(
                SaveContents.read(new ByteArrayInputStream(save), LoadOptions.defaults()), theirs);
        List<String> culprits =
                firstDifferent < 0 || systems.get(firstDifferent).isEmpty()
                        ? DesyncFinder.writersOf(difference, AppAccess.of(app.pluginAccess()))
                        : List.of(systems.get(firstDifferent));
        return new Desync(tick, setting, culprits, difference);
    }
}
