package dev.covey.ecs.internal.command;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.DisabledTree;
import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the descendants of a {@link DisabledTree} disabled. Once a change's follow-ons are done, an entity has {@link InDisabledTree}
 * exactly if it has {@code DisabledTree} or its parent has {@code InDisabledTree}, and then it has {@link Disabled} too.
 *
 * <p>All state is in those components. The hooks are added when the world first meets one of the two, so other games pay nothing.
 * That moment differs in an app that loads a save, so they run after all others.
 */
public final class DisabledTrees implements Consumer<ComponentInfo> {
    private final Mutator mutator;
    private boolean met;
    private @Nullable Members members;

    public DisabledTrees(Mutator mutator) {
        this.mutator = mutator;
    }

    /** Hears of a component that is new to the world. It goes by name, so as to load no class. */
    @Override
    public void accept(ComponentInfo component) {
        String name = component.name();
        if (!met && (name.equals("dev.covey.ecs.DisabledTree") || name.equals("dev.covey.ecs.InDisabledTree"))) {
            met = true;
            members = new Members(mutator);
        }
    }

    /** Brings the transient entities into line with parents that a restore has changed, as it runs no hooks. */
    public void afterRestore() {
        if (members != null) {
            members.updateTransientEntities();
        }
    }

    private static final class Members {
        private final Mutator mutator;
        private final Storage storage;
        private final ComponentInfo root;
        private final ComponentInfo member;
        private final ComponentInfo disabled;
        private final Relation parents;

        // Set while this class changes an entity, so that its hooks hear only of what others do.
        private boolean writing;

        Members(Mutator mutator) {
            this.mutator = mutator;
            storage = mutator.storage();
            root = storage.components().of(DisabledTree.class);
            member = storage.components().of(InDisabledTree.class);
            disabled = storage.components().of(Disabled.class);
            parents = mutator.relations().of(storage.components().of(ChildOf.class));
            for (Hooks.Moment moment : new Hooks.Moment[] {Hooks.Moment.INSERT, Hooks.Moment.REMOVE}) {
                mutator.addLastHook(moment, root, (entity, value) -> later(entity, this::updateTree));
                mutator.addLastHook(moment, member, (entity, value) -> later(entity, this::updateTree));
                mutator.addLastHook(moment, parents.component(), (entity, value) -> {
                    if (storage.has(entity, member) || storage.has(parents.target(entity), member)) {
                        later(entity, this::updateTree);
                    }
                });
            }
            // A member has Disabled, so both an insert and a removal replace it.
            mutator.addLastHook(Hooks.Moment.REPLACE, disabled, (entity, value) -> {
                if (storage.has(entity, member)) {
                    later(entity, this::noteOwnWish);
                }
            });
        }

        void updateTransientEntities() {
            long[] children = storage.tables().sorted().stream()
                    .filter(table -> table.realm() == Realm.TRANSIENT && table.column(parents.component()) != null)
                    .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                    .toArray();
            for (long child : children) {
                if (storage.has(child, member) != belongs(child)) {
                    later(child, this::updateTree);
                }
            }
            mutator.flush();
        }

        private void later(long entity, LongConsumer action) {
            if (!writing) {
                mutator.followOns().run(() -> {
                    if (storage.isAlive(entity)) {
                        whileWriting(entity, action);
                    }
                });
            }
        }

        private void whileWriting(long entity, LongConsumer action) {
            writing = true;
            try {
                action.accept(entity);
            } finally {
                writing = false;
            }
        }

        // The top's children are looked at in any case, as somebody else may have changed the top's membership.
        private void updateTree(long top) {
            update(top);
            LongArrayList waiting = new LongArrayList();
            parents.forEachSource(top, true, waiting::addLong);
            for (int next = 0; next < waiting.size(); next++) {
                if (update(waiting.getLong(next))) {
                    parents.forEachSource(waiting.getLong(next), true, waiting::addLong);
                }
            }
        }

        /** Returns whether the entity has entered or left a disabled tree. */
        private boolean update(long entity) {
            if (isServers(entity)) {
                return false;
            }
            boolean belongs = belongs(entity);
            boolean was = storage.has(entity, member);
            if (belongs && !(was && storage.has(entity, disabled))) {
                enter(entity);
            } else if (was && !belongs) {
                boolean staysDisabled = ((InDisabledTree) storage.get(entity, member)).staysDisabled();
                mutator.remove(entity, member);
                if (!staysDisabled) {
                    mutator.remove(entity, disabled);
                }
            }
            return belongs != was;
        }

        private void noteOwnWish(long entity) {
            if (storage.has(entity, member) && !isServers(entity)) {
                enter(entity);
            }
        }

        private void enter(long entity) {
            if (storage.has(entity, disabled)) {
                mutator.insert(entity, new InDisabledTree(true));
            } else {
                mutator.insert(entity, new Object[] {new InDisabledTree(false), new Disabled()}, 0, 2);
            }
        }

        private boolean belongs(long entity) {
            return storage.has(entity, root) || storage.has(parents.target(entity), member);
        }

        // A replica is told which of these are disabled.
        private boolean isServers(long entity) {
            return storage.authority() != null && Realm.SIMULATED.holds(entity);
        }
    }
}
