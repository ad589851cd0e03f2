package dev.covey.net.internal.protocol;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.internal.schema.MessageNumbers;
import java.util.ArrayList;
import java.util.List;

/**
 * A client's word that it predicts, with the unreplicated resources and locals that its systems use. A report names each by its place here.
 *
 * @param systems the {@linkplain #hash hashes} of the names of those systems
 */
public record PredictionRequest(List<Long> systems, List<Claim> claims) {
    /** How many systems it lists at most, and how many values. */
    public static final int MAX_ENTRIES = 2048;

    public static long hash(String name) {
        ByteWriter out = new ByteWriter();
        out.writeString(name);
        return out.digest();
    }

    /** Reads what follows the message's number. */
    public static PredictionRequest decode(ByteReader in) {
        List<Long> systems = new ArrayList<>();
        for (int left = in.readBelow(MAX_ENTRIES + 1, "a count of systems"); left > 0; left--) {
            systems.add(in.readLong());
        }
        List<Claim> claims = new ArrayList<>();
        for (int left = in.readBelow(MAX_ENTRIES + 1, "a count of resources and locals"); left > 0; left--) {
            claims.add(new Claim(in.readLong(), in.readLong()));
        }
        in.requireEnd();
        return new PredictionRequest(systems, claims);
    }

    public byte[] encode() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(MessageNumbers.PREDICTION_REQUEST);
        out.writeUnsigned(systems.size());
        systems.forEach(out::writeLong);
        out.writeUnsigned(claims.size());
        for (Claim claim : claims) {
            out.writeLong(claim.name());
            out.writeLong(claim.proof());
        }
        return out.toByteArray();
    }

    /** The hash of a value's name, and its {@link SystemGraph#proofOf}. */
    public record Claim(long name, long proof) {}
}
