package dev.covey.examples.arena.trial;

import dev.covey.ecs.MessageReader;
import dev.covey.ecs.platform.Pacer;
import dev.covey.examples.arena.online.Bot;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Pass;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.NetworkThreads;
import dev.covey.netty.Protocol;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Bots that play on a thread of their own, send notes to the {@link Ledger}, and report all that they see. */
final class Witnesses implements AutoCloseable {
    // Not the tick's length, so that frames meet the server's ticks at every phase, and a mean delay is not one
    // phase's.
    private static final long FRAME_NANOS = 15_900_000;
    private static final int FRAMES_PER_NOTE = 6;

    private final Testimony testimony;
    private final CompletableFuture<Void> playing;
    private volatile boolean sends;
    private volatile boolean isClosed;

    Witnesses(int count, List<Integer> ports, Testimony testimony) {
        this.testimony = testimony;
        playing = CompletableFuture.runAsync(() -> play(count, ports), task -> new Thread(task, "bots").start());
    }

    void sendNotes(boolean on) {
        sends = on;
    }

    /** Throws what has ended the bots' thread, if anything has. */
    void requireAlive() {
        playing.getNow(null);
    }

    @Override
    public void close() {
        isClosed = true;
        playing.join();
    }

    private void play(int count, List<Integer> ports) {
        List<Witness> all = new ArrayList<>();
        try (NetworkThreads threads = new NetworkThreads(1)) {
            try {
                ClientOptions options = new ClientOptions().threads(threads);
                while (all.size() < count) {
                    var servers = ports.stream()
                            .map(port -> Protocol.PLAIN_WEBSOCKET.connect(TrialNode.LOOPBACK, port, options))
                            .toList();
                    all.add(new Witness(all.size(), new Guest(servers, Pass.OPEN, "")));
                }
                long due = System.nanoTime();
                while (!isClosed && Pacer.waitUntil(due)) {
                    due = System.nanoTime() + FRAME_NANOS;
                    all.forEach(Witness::frame);
                }
            } finally {
                all.forEach(witness -> witness.bot.close());
            }
        }
    }

    private final class Witness {
        final Bot bot;

        private final int index;
        private final MessageReader<Ledger.Receipt> receipts;
        private long lastFrame = System.nanoTime();
        private long frames;
        private int notes;

        Witness(int index, Guest guest) {
            this.index = index;
            bot = new Bot(guest, index);
            receipts = guest.app().pluginAccess().messages(Ledger.Receipt.class);
        }

        void frame() {
            long now = System.nanoTime();
            // Also while no server is there: a reliable message waits for the next.
            if (sends && (frames++ + index) % FRAMES_PER_NOTE == 0) {
                testimony.sent(index, notes, now);
                bot.guest().app().send(new Ledger.Note(0, index, notes++));
            }
            bot.frame(now - lastFrame);
            lastFrame = now;
            receipts.forEach(receipt -> testimony.received(receipt, now));
            bot.guest()
                    .app()
                    .world()
                    .findResource(Ledger.Head.class)
                    .ifPresent(head -> testimony.saw(index, head, now));
        }
    }
}
