package dev.covey.ecs.internal.snapshot;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What plugins keep beside the simulated state, as bytes by name. Snapshots and saves hold it, and digests and replays do not.
 * Neither a map nor its arrays ever change, so an image shares them with the world at no cost.
 */
public final class Attachments {
    private Map<String, byte[]> byName = Map.of();

    public Optional<byte[]> find(String name) {
        return Optional.ofNullable(byName.get(name)).map(byte[]::clone);
    }

    public void put(String name, byte[] bytes) {
        Map<String, byte[]> changed = new HashMap<>(byName);
        changed.put(name, bytes.clone());
        byName = Map.copyOf(changed);
    }

    void copyTo(WorldImage image) {
        image.attachments = byName;
    }

    void restoreFrom(WorldImage image) {
        byName = image.attachments;
    }
}
