package dev.covey.cluster.internal.member;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import java.util.HashMap;
import java.util.Map;

/**
 * What a member says of itself, several times a second.
 *
 * @param digests each world's, by the position of the check
 */
public record MemberReport(String build, boolean leads, Map<Long, Map<String, Long>> digests) {
    static MemberReport read(ByteReader in) {
        MemberReport report = new MemberReport(in.readString(), in.readBoolean(), new HashMap<>());
        for (int checks = in.readCount("checks"); checks > 0; checks--) {
            Map<String, Long> worlds = new HashMap<>();
            report.digests.put(in.readLong(), worlds);
            for (int left = in.readCount("worlds"); left > 0; left--) {
                worlds.put(in.readString(), in.readLong());
            }
        }
        return report;
    }

    void write(ByteWriter out) {
        out.writeString(build);
        out.writeBoolean(leads);
        out.writeUnsigned(digests.size());
        digests.forEach((check, worlds) -> {
            out.writeLong(check);
            out.writeUnsigned(worlds.size());
            worlds.forEach((name, digest) -> {
                out.writeString(name);
                out.writeLong(digest);
            });
        });
    }
}
