package dev.covey.ecs.internal.index;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Figures;
import dev.covey.ecs.Index;
import dev.covey.ecs.internal.schedule.Argument;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.schedule.SystemRequirements;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's indexes. One exists from the moment that a system or the game asks for it, so a declaration alone costs nothing. */
public final class Indexes {
    private final Storage storage;
    private final SystemExecutor executor;
    private final Map<ComponentInfo, Map<String, DirectIndex>> byComponent = new LinkedHashMap<>();
    private @Nullable Diagnostics diagnostics;

    public Indexes(Storage storage, SystemExecutor executor) {
        this.storage = storage;
        this.executor = executor;
    }

    /** Returns an index for a caller that holds the world. The path of the whole value is empty. */
    @SuppressWarnings("unchecked") // A lookup checks the class of its key.
    public <C, K> Index<C, K> direct(ComponentInfo component, String path) {
        DirectIndex index = handOut(of(component, path));
        index.update();
        return (Index<C, K>) index;
    }

    public Argument argument(ComponentInfo component, String path, Phase phase, SystemRequirements needs) {
        return new IndexArgument(this, of(component, path), phase.seesTransientEntities(), needs);
    }

    /** Says where to offer tools a table of the indexes, once there is one. */
    public void publishTo(Diagnostics ofApp) {
        diagnostics = ofApp;
    }

    private Figures figures() {
        storage.guard().requireOwner();
        List<Figures.Row> rows = new ArrayList<>();
        for (Map<String, DirectIndex> fields : byComponent.values()) {
            for (DirectIndex field : fields.values()) {
                ValueIndex ofOthers = field.existing(true);
                rows.add(figuresOf(ofOthers != null ? ofOthers : field.index(false)));
            }
        }
        return new Figures("Index", List.of("Entities", "Values", "Largest group", "Duplicated unique values"), rows);
    }

    DirectIndex handOut(DirectIndex index) {
        if (index.handOut()) {
            executor.beforeParallelLoops(index::update);
        }
        return index;
    }

    private DirectIndex of(ComponentInfo component, String path) {
        DirectIndex index = byComponent.getOrDefault(component, Map.of()).get(Objects.requireNonNull(path, "field"));
        if (index == null) {
            index = new DirectIndex(storage, IndexedField.of(component, path));
            if (byComponent.isEmpty() && diagnostics != null) {
                diagnostics.publish("Indexes by value", this::figures);
            }
            byComponent
                    .computeIfAbsent(component, unused -> new LinkedHashMap<>())
                    .put(path, index);
        }
        return index;
    }

    private static Figures.Row figuresOf(ValueIndex index) {
        index.update();
        IntSummaryStatistics sizes = new IntSummaryStatistics();
        int duplicated = 0;
        for (EntryTree group : index.groups().all()) {
            sizes.accept(group.size());
            duplicated += index.field().isUnique() && group.size() > 1 ? 1 : 0;
        }
        return Figures.row(
                index.field().toString(),
                (double) sizes.getSum(),
                (double) sizes.getCount(),
                Math.max(0, sizes.getMax()),
                duplicated);
    }
}
