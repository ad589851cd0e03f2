package dev.covey.examples.arena.trial;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Resource;
import dev.covey.net.Recipients;
import dev.covey.net.Replicated;
import dev.covey.net.Sender;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;

/** Books each note that a bot sends into a chain of hashes. A world that forgot, repeated or reordered one has another chain. */
final class Ledger {
    static final Head EMPTY = new Head(0, 0, 0);

    private Ledger() {}

    @ToServer
    @Message
    record Note(@Sender int client, int bot, int number) {}

    /** Says that a note became the entry with this serial, which counts from 1. */
    @ToClients
    @Message
    record Receipt(@Recipients int client, int bot, int number, long serial, long hash) {}

    @Replicated
    @Resource
    record Head(long tick, long entries, long hash) {}

    static long link(long hash, int bot, int number) {
        return Long.rotateLeft((hash + ((long) bot << 32 | number) + 1) * 0x9E3779B97F4A7C15L, 29);
    }

    @GameSystem
    static void book(ResMut<Head> head, MessageReader<Note> notes, MessageWriter<Receipt> receipts, FixedTime time) {
        long entries = head.get().entries();
        long hash = head.get().hash();
        for (Note note : notes) {
            entries++;
            hash = link(hash, note.bot(), note.number());
            receipts.send(new Receipt(note.client(), note.bot(), note.number(), entries, hash));
        }
        head.set(new Head(time.tick(), entries, hash));
    }
}
