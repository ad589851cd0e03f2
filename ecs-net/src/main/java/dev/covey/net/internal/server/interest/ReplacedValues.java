package dev.covey.net.internal.server.interest;

import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.SystemFootprint.Value;
import dev.covey.net.internal.protocol.PredictionRequest;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The resources that the server has replaced by an insertion, and that may therefore be secret. Snapshots and saves hold the list, so
 * that a server which loads such a value knows too.
 */
public final class ReplacedValues {
    private static final String ATTACHMENT = "dev.covey.net.replaced";

    private final Set<Long> names = new TreeSet<>();

    /** Adds those that the world's state lists and those that this run has replaced, and stores them with that state. */
    public void update(PluginAccess access, List<Value> values) {
        ByteBuffer stored = ByteBuffer.wrap(access.attachment(ATTACHMENT).orElse(new byte[0]));
        while (stored.remaining() >= Long.BYTES) {
            names.add(stored.getLong());
        }
        values.stream().filter(Value::isReplaced).forEach(value -> names.add(nameOf(value)));
        if (!names.isEmpty()) {
            ByteBuffer bytes = ByteBuffer.allocate(names.size() * Long.BYTES);
            names.forEach(bytes::putLong);
            access.attach(ATTACHMENT, bytes.array());
        }
    }

    boolean contains(Value value) {
        return names.contains(nameOf(value));
    }

    private static long nameOf(Value value) {
        return PredictionRequest.hash(value.type().type().name());
    }
}
