package dev.covey.net.delta;

import org.eclipse.collections.api.list.primitive.ImmutableLongList;

/**
 * How a mirror's set of keys differed from what its server took it to be.
 *
 * @param extra the keys that it held and should not have
 * @param missing the keys that it had acknowledged and did not hold
 */
public record Divergence(ImmutableLongList extra, ImmutableLongList missing) {
    /** Returns whether there was no difference. */
    public boolean isEmpty() {
        return extra.isEmpty() && missing.isEmpty();
    }
}
