package dev.covey.net.internal.client.apply;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.Replica;
import dev.covey.ecs.World;
import dev.covey.net.internal.client.decode.Sample;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the server's entities and resources that something on the client has altered, so that they can be put right.
 *
 * <p>While the server's values are put in, a watch cannot tell those writes from the ones that the game's hooks make in answer. So
 * if a hook has run meanwhile, each value that was written or removed is compared with the server's.
 */
final class LocalEdits {
    private final Replica replica;
    private final Copies copies;
    private final List<Watched> watches = new ArrayList<>();
    private final WriteAction onEdit;
    private final List<Removal> removals = new ArrayList<>();
    private boolean suspended;
    private long hookRunsBefore;

    LocalEdits(App app, Schema schema, Replica replica, Copies copies) {
        this.replica = replica;
        this.copies = copies;
        onEdit = (type, key, block, row) -> copies.noteEdit(key);
        PluginAccess access = app.pluginAccess();
        for (StateType type : schema.states()) {
            if (!type.rule().once()) {
                watches.add(new Watched(type, access.watch(type.handle())));
            } else if (!type.isResource()) {
                // The client may change such a value, but not make one up.
                watches.add(new Watched(type, access.watchAdditions(type.handle())));
            }
            // A pair's removal is noted by its LinkSource, as a link type's hook is not told the pair's id.
            if (!type.isResource() && !type.isLink()) {
                app.onRemove(type.handle(), (world, entity, value) -> noteRemoval(entity, type));
            }
        }
    }

    /** Names what was written since {@link #resume}, and then looks away while the server's values are put in. */
    void suspend() {
        forEachWrite(onEdit);
        suspended = true;
        hookRunsBefore = replica.hookRuns();
    }

    /** Names what hooks have altered since {@link #suspend}, and watches again. */
    void resume(World world) {
        suspended = false;
        // Each removal was noted by a hook of this class.
        if (replica.hookRuns() - hookRunsBefore > removals.size()) {
            forEachWrite((type, key, block, row) -> check(type, key, row < block.size() ? block.value(row) : null));
            for (Removal removal : removals) {
                Object value =
                        world.find(removal.entity(), removal.type().handle()).orElse(null);
                check(removal.type(), removal.entity().toBits(), value);
            }
        }
        removals.clear();
        for (int i = 0; i < watches.size(); i++) {
            watches.get(i).watch().markSeen();
        }
    }

    private void check(StateType type, long key, @Nullable Object value) {
        Sample written = copies.written(key);
        if (written == null) {
            return;
        }
        boolean right = (value != null) == written.has(type);
        if (right && value != null && !type.rule().once()) {
            right = type.type().valueType().compare(value, written.decode(type)) == 0;
        }
        if (!right) {
            copies.noteEdit(key);
        }
    }

    // A resource that has been removed counts as a write of the row that it had.
    private void forEachWrite(WriteAction action) {
        for (int i = 0; i < watches.size(); i++) {
            StateType type = watches.get(i).type();
            List<ColumnWatch.Block> blocks = watches.get(i).watch().blocks();
            for (int each = 0; each < blocks.size(); each++) {
                ColumnWatch.Block block = blocks.get(each);
                if (type.isResource()) {
                    if (block.size() == 0 ? block.hasNewMembers() : block.isChanged(0)) {
                        copies.keyOf(type).ifPresent(key -> action.accept(type, key, block, 0));
                    }
                } else if (block.mayHaveChanges()) {
                    for (int row = 0; row < block.size(); row++) {
                        if (block.isChanged(row)) {
                            action.accept(type, block.entities()[row], block, row);
                        }
                    }
                }
            }
        }
    }

    private void noteRemoval(Entity entity, StateType type) {
        if (suspended) {
            removals.add(new Removal(entity, type));
        } else if (entity.key().index() >= 0 && !Replica.isLocal(entity)) {
            copies.noteEdit(entity.toBits());
        }
    }

    /** What the world has been given of the server's. */
    interface Copies {
        /** Returns the key of a resource that the server has sent. */
        Optional<Long> keyOf(StateType resource);

        @Nullable
        Sample written(long key);

        /** Notes that the world may hold something other than what was written. */
        void noteEdit(long key);
    }

    @FunctionalInterface
    private interface WriteAction {
        void accept(StateType type, long key, ColumnWatch.Block block, int row);
    }

    private record Removal(Entity entity, StateType type) {}

    private record Watched(StateType type, ColumnWatch watch) {}
}
