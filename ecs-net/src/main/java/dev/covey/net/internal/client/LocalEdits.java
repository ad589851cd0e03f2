package dev.covey.net.internal.client;

import dev.covey.ecs.App;
import dev.covey.ecs.ColumnWatch;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Finds the server's entities and resources that something on the client has altered, so that they can be put right. */
final class LocalEdits {
    private final Map<StateType, ColumnWatch> watches = new LinkedHashMap<>();
    private final LongConsumer onEntity;
    private boolean suspended;

    LocalEdits(App app, Schema schema, LongConsumer onEntity) {
        this.onEntity = onEntity;
        for (StateType type : schema.states()) {
            if (!type.rule().once()) {
                watches.put(type, app.pluginAccess().watch(type.javaClass()));
            }
            if (!type.isResource()) {
                app.onRemove(type.javaClass(), (world, entity, value) -> noteRemoval(entity));
            }
        }
    }

    /** Names what was written since {@link #resume}, and then looks away while the server's values are put in. */
    void suspend(Consumer<StateType> onResource) {
        watches.forEach((type, watch) -> {
            for (ColumnWatch.Block block : watch.blocks()) {
                if (type.isResource()) {
                    if (block.size() == 0 ? block.hasNewMembers() : block.isChanged(0)) {
                        onResource.accept(type);
                    }
                } else if (block.mayHaveChanges()) {
                    for (int row = 0; row < block.size(); row++) {
                        if (block.isChanged(row)) {
                            onEntity.accept(block.entities()[row]);
                        }
                    }
                }
            }
        });
        suspended = true;
    }

    void resume() {
        watches.values().forEach(ColumnWatch::markSeen);
        suspended = false;
    }

    private void noteRemoval(Entity entity) {
        if (!suspended && entity.key().index() >= 0 && !Replica.isLocal(entity)) {
            onEntity.accept(entity.toBits());
        }
    }
}
