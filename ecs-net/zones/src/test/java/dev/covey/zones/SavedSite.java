package dev.covey.zones;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A zone in one process, which restarts from its save. A save takes a few ticks, and is on the disk some time before it is known to be. */
final class SavedSite extends Site {
    byte @Nullable [] disk;
    boolean diskIsFull;

    private @Nullable Node node;
    private boolean isRunning;
    private @Nullable Writing writing;

    SavedSite(Realm realm, String zone) {
        super(realm, zone);
    }

    /** Saves at once, as a game does now and then. */
    byte[] saveNow() {
        writing = writing == null ? null : new Writing(bytesOf(app()), writing.done());
        byte[] bytes = bytesOf(app());
        disk = bytes;
        return bytes;
    }

    @Override
    void tick() {
        if (node == null || !isRunning) {
            return;
        }
        Writing save = writing;
        if (save != null && realm.random.nextBoolean()) {
            disk = save.bytes();
            if (realm.random.nextInt(3) > 0) {
                writing = null;
                save.done().complete(true);
            }
        }
        node.app.tick();
    }

    @Override
    void kill() {
        isRunning = false;
        if (writing != null) {
            writing.done().complete(false);
        }
        writing = null;
    }

    @Override
    void revive() {
        if (isRunning) {
            return;
        }
        close();
        Node next = new Node(0, gateway -> gateway.saveWith(this::save));
        node = next;
        if (disk != null) {
            Saves.load(next.app, new ByteArrayInputStream(disk));
        }
        next.record();
        isRunning = true;
    }

    @Override
    Optional<Node> serving() {
        return Optional.ofNullable(node).filter(any -> isRunning);
    }

    @Override
    public void close() {
        kill();
        if (node != null) {
            node.close();
            node = null;
        }
    }

    private CompletableFuture<Boolean> save(App app) {
        if (!isRunning) { // A killed process writes nothing more, although the test closes its app.
            return CompletableFuture.completedFuture(false);
        }
        if (diskIsFull) {
            return CompletableFuture.failedFuture(new IOException("No space left on device"));
        }
        Writing save = new Writing(bytesOf(app), new CompletableFuture<>());
        writing = save;
        return save.done();
    }

    private static byte[] bytesOf(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Writing(byte[] bytes, CompletableFuture<Boolean> done) {}
}
