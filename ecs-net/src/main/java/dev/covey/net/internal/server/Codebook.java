package dev.covey.net.internal.server;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * The codings for the clients whose baselines are about as old as each other's. Older baselines mean larger changes. It is
 * tuned on the app's thread, and then read by all.
 */
final class Codebook {
    /** How many there are: one for each doubling of the age. */
    static final int COUNT = 5;

    private static final int TUNING_FRAMES = 8;
    private static final int TUTORS = 4;
    private static final int SAMPLES_PER_TUTOR = 64;

    private final List<Tuner> byLayout = new ArrayList<>();
    private long tunedFrame = -TUNING_FRAMES;
    private int tutors;

    static int indexFor(int age) {
        return Math.min(COUNT - 1, BitWriter.widthOf(Math.max(0, age - 1) / 2));
    }

    Coding coding(Layout layout) {
        return byLayout.get(layout.id).coding();
    }

    /** Starts a frame. */
    void cover(Schema schema, long frame) {
        while (byLayout.size() < schema.layoutCount()) {
            byLayout.add(new Tuner(schema.layout(byLayout.size())));
        }
        tutors = frame - tunedFrame >= TUNING_FRAMES ? 0 : TUTORS;
    }

    /** Looks at some of what a client is due, if it is time to and not enough clients have been looked at. */
    void learnFrom(View view, int age, long frame) {
        if (tutors == TUTORS) {
            return;
        }
        tutors++;
        tunedFrame = frame;
        int space = view.baseline.handleSpace();
        int stride = 1 + space / (4 * SAMPLES_PER_TUTOR);
        int taken = 0;
        for (int handle = (int) (frame / TUNING_FRAMES % stride);
                handle < space && taken < SAMPLES_PER_TUTOR;
                handle += stride) {
            Track track = view.track(handle);
            if (track != null && track.changedFrame > frame - age) {
                byLayout.get(track.layout.id).observe(track, age, frame);
                taken++;
            }
        }
    }

    void finishLearning(long frame) {
        if (tunedFrame == frame) {
            byLayout.forEach(Tuner::choose);
        }
    }
}
