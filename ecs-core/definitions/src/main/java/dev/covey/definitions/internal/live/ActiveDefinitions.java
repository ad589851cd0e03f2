package dev.covey.definitions.internal.live;

import dev.covey.ecs.Resource;
import dev.covey.ecs.StableName;
import dev.covey.ecs.UseCodec;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.codec.Codec;
import dev.covey.ecs.error.Text;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The definitions in force, each as the text of its blueprint. That text is the same however the files were formatted or divided.
 * It is immutable and hashed once, so snapshots and digests pay nothing for its size.
 */
@Resource
@StableName("dev.covey.definitions.ActiveDefinitions")
@UseCodec(ActiveDefinitions.Storage.class)
public final class ActiveDefinitions {
    private final SortedMap<String, String> texts;
    private final List<String> facts = new ArrayList<>();
    private final long digest;

    ActiveDefinitions(SortedMap<String, String> texts) {
        this.texts = texts;
        ByteWriter all = new ByteWriter();
        texts.forEach((name, text) -> {
            ByteWriter one = new ByteWriter();
            one.writeString(text);
            facts.add("the definition " + Text.quote(name) + " (" + Long.toHexString(one.digest()) + ")");
            all.writeString(name);
            all.writeLong(one.digest());
        });
        digest = all.digest();
    }

    SortedMap<String, String> texts() {
        return texts;
    }

    byte[] fingerprint() {
        return ByteBuffer.allocate(Long.BYTES).putLong(digest).array();
    }

    List<String> facts() {
        return Collections.unmodifiableList(facts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ActiveDefinitions them
                && digest == them.digest
                && (texts == them.texts || texts.equals(them.texts));
    }

    @Override
    public int hashCode() {
        return Long.hashCode(digest);
    }

    @Override
    public String toString() {
        return texts.size() + " definitions (" + Long.toHexString(digest) + ")";
    }

    /** Its codec. */
    public static final class Storage implements Codec<ActiveDefinitions> {
        @Override
        public void write(ActiveDefinitions value, ByteWriter out) {
            out.writeUnsigned(value.texts.size());
            value.texts.forEach((name, text) -> {
                out.writeString(name);
                out.writeString(text);
            });
        }

        @Override
        public ActiveDefinitions read(ByteReader in) {
            SortedMap<String, String> texts = new TreeMap<>();
            for (int left = in.readCount("definitions"); left > 0; left--) {
                texts.put(in.readString(), in.readString());
            }
            return new ActiveDefinitions(texts);
        }

        @Override
        public ActiveDefinitions copy(ActiveDefinitions value) {
            return value;
        }

        @Override
        public long digest(ActiveDefinitions value) {
            return value.digest;
        }
    }
}
