package dev.covey.ecs.internal.index;

import dev.covey.ecs.internal.schedule.Argument;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.schedule.SystemRequirements;
import dev.covey.ecs.internal.storage.ComponentInfo;

/**
 * An index as a system's parameter. It is updated on the app's thread before each run. Nobody else writes the component during the run,
 * so lanes read it with no lock or check. Only a system that writes the component itself has to update it at each lookup.
 */
final class IndexArgument implements Argument {
    private final ValueIndex index;
    private final Indexes indexes;
    private final DirectIndex direct;
    private final SystemRequirements needs;
    private boolean writes;

    IndexArgument(Indexes indexes, DirectIndex direct, boolean seesTransient, SystemRequirements needs) {
        this.indexes = indexes;
        this.direct = direct;
        this.needs = needs;
        index = direct.index(seesTransient);
    }

    @Override
    public void claimAfterOthers() {
        ComponentInfo component = index.field().component();
        writes = needs.access().writes(component.name());
        if (writes) {
            needs.oneThread("it looks up in an index the " + component + " that it writes");
            needs.access().watch(component);
        } else {
            needs.access().read(component);
        }
    }

    @Override
    public Object valueFor(Lane lane) {
        if (needs.isExclusive()) {
            return indexes.handOut(direct);
        }
        return writes ? new OfWriter(index, lane) : new OfReader(index);
    }

    @Override
    public void beforeRun() {
        index.update();
    }

    private static final class OfReader extends BoundIndex<Object, Object> {
        private final ValueIndex index;

        OfReader(ValueIndex index) {
            this.index = index;
        }

        @Override
        ValueIndex current() {
            return index;
        }
    }

    private static final class OfWriter extends BoundIndex<Object, Object> {
        private final ValueIndex index;
        private final Lane lane;
        private final String name;

        OfWriter(ValueIndex index, Lane lane) {
            this.index = index;
            this.lane = lane;
            name = "Index on the written " + index.field();
        }

        @Override
        ValueIndex current() {
            lane.requireRunning(name);
            index.update();
            return index;
        }
    }
}
