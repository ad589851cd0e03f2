package dev.covey.net.internal.server;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Vocabulary;
import dev.covey.net.internal.schema.Schema;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends frames: does the work that all clients share, and then each client's own on all threads. */
final class Publisher {
    private final Schema schema;
    private final Sessions sessions;
    private final Crew crew;
    private final Capture capture;
    private final Post post;
    private final @Nullable Proximity proximity;
    private final Codebook[] codebooks =
            Stream.generate(Codebook::new).limit(Codebook.COUNT).toArray(Codebook[]::new);
    private final FrameWriter[] writers =
            Stream.generate(FrameWriter::new).limit(Crew.MAX_SHARES).toArray(FrameWriter[]::new);
    private long frame;

    Publisher(App app, Schema schema, Vocabulary vocabulary, @Nullable Radius radius, Sessions sessions, Crew crew) {
        this.schema = schema;
        this.sessions = sessions;
        this.crew = crew;
        capture = new Capture(app, schema, vocabulary, radius);
        post = new Post(schema, app.pluginAccess());
        proximity = radius == null ? null : new Proximity(radius, app.pluginAccess(), capture.sources());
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

    void publish(FixedTime time) {
        post.collect(sessions, frame + 1);
        capture.run(++frame);
        if (sessions.all().isEmpty()) {
            return;
        }
        if (proximity != null) {
            proximity.rebuild(this::addViewpoint);
        }
        tune(time.deltaNanos());
        crew.forEach((session, share) -> writers[share].send(session, proximity, frame, time.tick()));
    }

    private void addViewpoint(Source source) {
        Session owner = sessions.find(source.owner);
        if (owner != null) {
            owner.view.viewpoints.add(source);
        }
    }

    private void tune(long tickNanos) {
        for (Codebook codebook : codebooks) {
            codebook.cover(schema, frame);
        }
        List<Session> all = sessions.all();
        for (int i = 0; i < all.size(); i++) {
            Session session = all.get((int) ((frame + i) % all.size()));
            long roundTrip = (session.connection.roundTripNanos() + tickNanos / 2) / tickNanos;
            int age = (int) Math.max(1, Math.min(Records.BASELINE_FRAMES - 1, roundTrip));
            session.codebook = codebooks[Codebook.indexFor(age)];
            session.codebook.learnFrom(session.view, age, frame);
        }
        for (Codebook codebook : codebooks) {
            codebook.finishLearning(frame);
        }
    }
}
