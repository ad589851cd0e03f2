package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sends frames: does the work that all clients share, and then each client's own on all threads. */
final class Publisher {
    private final Schema schema;
    private final Sessions sessions;
    private final SessionShares shares;
    private final Capture capture;
    private final MessageRouter router;
    private final @Nullable Proximity proximity;
    private final Codebook[] codebooks;
    private final long[] bitsByType;

    // There come to be as many as threads work at once.
    private final ArrayDeque<FrameWriter> idleWriters = new ArrayDeque<>();
    private long frame;

    Publisher(
            App app,
            Schema schema,
            Vocabulary vocabulary,
            @Nullable Radius radius,
            Sessions sessions,
            SessionShares shares) {
        this.schema = schema;
        this.sessions = sessions;
        this.shares = shares;
        capture = new Capture(app, schema, vocabulary, radius);
        router = new MessageRouter(schema, app.pluginAccess());
        proximity = radius == null ? null : new Proximity(radius, app.pluginAccess(), capture.sources());
        codebooks = IntStream.range(0, Codebook.COUNT)
                .mapToObj(index -> new Codebook(index, schema))
                .toArray(Codebook[]::new);
        bitsByType = new long[schema.states().size()];
    }

    /** Returns the number of the latest frame. Unlike the tick, it never stands still or goes back. */
    long frame() {
        return frame;
    }

    Capture capture() {
        return capture;
    }

    Codebook anyCodebook() {
        return codebooks[0];
    }

    long bitsSent(StateType type) {
        return bitsByType[type.id()]
                + idleWriters.stream()
                        .mapToLong(writer -> writer.bitsSent(type))
                        .sum();
    }

    void publish(FixedTime time) {
        router.collect(sessions, frame + 1);
        capture.run(++frame);
        if (sessions.all().isEmpty()) {
            return;
        }
        if (proximity != null) {
            locate(proximity);
        }
        prepareCodebooks(time.deltaNanos());
        shares.forEach(share -> {
            FrameWriter writer = takeWriter();
            share.forEach(session -> writer.send(session, frame, time.tick()));
            giveBack(writer);
        });
        idleWriters.forEach(writer -> writer.usage.handOver(codebooks));
        for (Codebook codebook : codebooks) {
            codebook.account(bitsByType);
        }
    }

    private void locate(Proximity places) {
        places.rebuild();
        for (Source viewpoint : capture.sources().viewpoints) {
            Session owner = sessions.find(viewpoint.owner);
            if (owner != null && places.isSomewhere(Records.indexOf(viewpoint.key))) {
                owner.view.viewpoints.addInt(Records.indexOf(viewpoint.key));
            }
        }
    }

    private void prepareCodebooks(long tickNanos) {
        for (Codebook codebook : codebooks) {
            codebook.startFrame(frame);
        }
        List<Session> all = sessions.all();
        for (int i = 0; i < all.size(); i++) {
            Session session = all.get((int) ((frame + i) % all.size()));
            int age = (int) Math.max(
                    1, Math.min(Records.BASELINE_FRAMES - 1, (session.roundTripNanos + tickNanos / 2) / tickNanos));
            session.codebook = codebooks[Codebook.indexFor(age)];
            session.codebook.learnFrom(session.view, age, frame);
        }
        Tracks tracks = capture.sources().tracks;
        int changing = tracks.countChanging(frame);
        for (Codebook codebook : codebooks) {
            codebook.prepare(tracks, changing, frame);
        }
    }

    private synchronized FrameWriter takeWriter() {
        return idleWriters.isEmpty()
                ? new FrameWriter(capture.sources(), proximity, schema.states().size())
                : idleWriters.pop();
    }

    private synchronized void giveBack(FrameWriter writer) {
        idleWriters.push(writer);
    }
}
