package dev.covey.net.internal.client.decode;

import dev.covey.net.internal.protocol.Coding;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.RecordShape;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.wire.BitReader;
import org.jspecify.annotations.Nullable;

/**
 * One of the server's layouts, and the part of it that this client has the types for. The other words are read and thrown away: how
 * many bits a change takes never depends on its baseline's values, so no sample has to hold them.
 */
final class ServerLayout {
    static final int SKIPPED = -1;

    /** The words as they travel, and as a sample holds them. */
    final RecordShape sent;

    final Layout kept;

    /** The server's number of its only type if that is a resource, or else -1. */
    final int resourceId;

    /** Whether a change of it can be a row of {@link RecentChanges}: it is all numbers, and all are kept. */
    final boolean changesAsRows;

    private final Coding coding;
    private long codedDatagram = -1;

    private final int[] places;
    private final @Nullable StateType[] types;

    /** Pairs two shapes. {@code places} has for each word that is sent its place among the kept, or {@link #SKIPPED}, and {@code types} has this side's type for each that is sent, or null. */
    ServerLayout(RecordShape sent, Layout kept, int[] places, @Nullable StateType[] types, int resourceId) {
        this.sent = sent;
        this.kept = kept;
        this.places = places;
        this.types = types;
        this.resourceId = resourceId;
        changesAsRows = sent.size == kept.size && sent.liveObjectWords.length == 0;
        coding = new Coding(sent);
    }

    @Nullable
    StateType typeAt(int sentPlace) {
        return types[sentPlace];
    }

    int placeOf(int sentWord) {
        return places[sentWord];
    }

    /** Returns its coding in a datagram, which comes ahead of the first change there. */
    Coding codingIn(long datagram, BitReader in) {
        if (codedDatagram != datagram) {
            coding.read(in);
            codedDatagram = datagram;
        }
        return coding;
    }

    /** Reads the numbers of a change to kept words, and returns the new ones. */
    long[] readChange(Coding coding, long[] base, long[] older, int ratio, BitReader in) {
        if (sent.size == kept.size) {
            return coding.readChange(base, older, ratio, in);
        }
        long[] all = coding.readChange(spread(base), spread(older), ratio, in);
        long[] words = new long[kept.size];
        for (int word = 0; word < all.length; word++) {
            if (places[word] != SKIPPED) {
                words[places[word]] = all[word];
            }
        }
        return words;
    }

    private long[] spread(long[] words) {
        long[] all = new long[sent.size];
        for (int word = 0; word < all.length; word++) {
            all[word] = places[word] == SKIPPED ? 0 : words[places[word]];
        }
        return all;
    }
}
