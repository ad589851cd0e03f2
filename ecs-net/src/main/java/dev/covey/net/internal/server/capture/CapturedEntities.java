package dev.covey.net.internal.server.capture;

import dev.covey.net.internal.protocol.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every {@link CapturedEntity} by its key, and those that have gained or lost something in this revision. A
 * <em>key</em> is an entity's id, or the number that stands for a resource.
 *
 * <p>A slot holds its latest occupant. A former one is still among the touched for one revision, so that each view can
 * hide it.
 */
public final class CapturedEntities {
    public final Tracks tracks = new Tracks();

    public final Hierarchy hierarchy;
    public final Groups groups = new Groups();

    /** The entities that their owners or teams look from. */
    public final Set<CapturedEntity> viewpoints = new LinkedHashSet<>();

    // The resources come first, and then the entities by index.
    private final int resourceCount;
    private final List<CapturedEntity> touched = new ArrayList<>();
    private @Nullable CapturedEntity[] entities = {};

    // Each entity's two tracks again, so that a pass over all entities need not visit the entities.
    private int[] trackPairs = {};

    private long revision;

    /** The one track of every entity that a client keeps out of view. It is opened when the first is to be kept. */
    int outOfViewTrack = Tracks.NONE;

    CapturedEntities(int typeCount, Hierarchy hierarchy) {
        resourceCount = typeCount;
        this.hierarchy = hierarchy;
    }

    public long revision() {
        return revision;
    }

    public int outOfViewTrack() {
        return outOfViewTrack;
    }

    void beginRevision(long number) {
        revision = number;
        touched.clear();
        hierarchy.beginRevision();
        groups.beginRevision();
    }

    /** Returns the entity of a key that a watch holds. */
    public CapturedEntity get(long key) {
        return Objects.requireNonNull(entities[placeOf(key)]);
    }

    public @Nullable CapturedEntity find(long key) {
        CapturedEntity captured = placeOf(key) < entities.length ? entities[placeOf(key)] : null;
        return captured != null && captured.key == key ? captured : null;
    }

    public boolean contains(long key) {
        return find(key) != null;
    }

    public int sharedTrack(long key) {
        return trackPairs[2 * placeOf(key)];
    }

    int ownedTrack(long key) {
        return trackPairs[2 * placeOf(key) + 1];
    }

    /** Returns a key's entity, which is created if its slot has none or another's, and notes it as touched. */
    CapturedEntity touch(long key) {
        int place = placeOf(key);
        if (place >= entities.length) {
            entities = Arrays.copyOf(entities, place + 1 + place / 2);
            trackPairs = Arrays.copyOf(trackPairs, 2 * entities.length);
        }
        CapturedEntity captured = entities[place];
        if (captured == null || captured.key != key) {
            captured = new CapturedEntity(key, revision);
            entities[place] = captured;
        }
        if (!captured.touched) {
            captured.touched = true;
            touched.add(captured);
        }
        return captured;
    }

    /** Takes note of what a touched entity has become. */
    void settle(CapturedEntity captured) {
        int place = placeOf(captured.key);
        captured.touched = false;
        if (entities[place] == captured) {
            entities[place] = captured.watches.isEmpty() ? null : captured;
            trackPairs[2 * place] = captured.shared;
            trackPairs[2 * place + 1] = captured.owned;
        }
    }

    public List<CapturedEntity> touched() {
        return touched;
    }

    public void forEach(Consumer<CapturedEntity> action) {
        Arrays.stream(entities).filter(Objects::nonNull).forEach(action);
    }

    /** Returns a number that is above every entity's index. */
    public int indexSpace() {
        return entities.length;
    }

    private int placeOf(long key) {
        return Records.indexOf(key) + (Records.isResource(key) ? -Records.FIRST_RESOURCE_INDEX : resourceCount);
    }
}
