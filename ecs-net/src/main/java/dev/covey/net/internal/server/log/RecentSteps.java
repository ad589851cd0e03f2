package dev.covey.net.internal.server.log;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A recent state and the inputs since, from which the state before a step that threw is won back, with a replay. */
final class RecentSteps {
    private static final int MAX_STEPS = 600;
    private static final int MAX_BYTES = 8 << 20;

    private final App app;
    private final List<TickInput> inputs = new ArrayList<>();
    private Snapshot start;
    private long bytes;

    RecentSteps(App app) {
        this.app = app;
        start = app.pluginAccess().snapshotWithoutInbox();
    }

    void startOver() {
        start = app.pluginAccess().snapshotWithoutInbox();
        inputs.clear();
        bytes = 0;
    }

    /** Notes what the log held, as a measure of the inputs' size. */
    void count(int logBytes) {
        bytes += logBytes;
    }

    void add(TickInput completed) {
        inputs.add(completed);
        if (inputs.size() == MAX_STEPS || bytes > MAX_BYTES) {
            startOver();
        }
    }

    /** Leaves the world as it was before a step that threw, and returns a replay that ends with it, or null if it does not throw again. */
    byte @Nullable [] reproduce(TickInput failed) {
        app.restore(start);
        ByteArrayOutputStream replay = new ByteArrayOutputStream();
        Snapshot before;
        boolean threw;
        Recorder recorder = Recorder.start(app, replay, RecordOptions.defaults());
        try (recorder) {
            inputs.forEach(app::tick);
            before = app.pluginAccess().snapshotWithoutInbox();
            threw = throwsOn(failed);
        }
        app.restore(before);
        return threw ? replay.toByteArray() : null;
    }

    private boolean throwsOn(TickInput input) {
        try {
            app.tick(input);
            return false;
        } catch (RuntimeException expected) {
            return true;
        }
    }
}
