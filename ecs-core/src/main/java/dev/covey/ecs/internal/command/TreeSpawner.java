package dev.covey.ecs.internal.command;

import java.util.function.Predicate;

/** Gives the result of a {@link SceneSpawner} for a scene that is only a tree, at the cost of plain spawns. */
public final class TreeSpawner {
    private TreeSpawner() {}

    /** Returns the new entities by place. */
    public static long[] spawn(Mutator mutator, SceneRecipe recipe, Overrides overrides) {
        long[] entities = mutator.newBatch(recipe.size());
        InsertPlan[] plans = new InsertPlan[entities.length];
        InsertPlan[] likely = mutator.recipes().lastOf(recipe);
        Predicate<Object> isCopy = overrides.copiesIn(recipe);
        Inserter inserter = mutator.inserter();
        int place = 0;
        try {
            for (; place < entities.length; place++) {
                Object[] values = recipe.isRoot(place)
                        ? overrides.applyTo(recipe.values(place))
                        : recipe.childValues(place, entities);
                plans[place] = mutator.recipes().ofMember(likely, place, values);
                // A link to a parent that has just been spawned can only be wrong by its realm.
                boolean safeChild = !recipe.isRoot(place) && plans[recipe.parentOf(place)].realm == plans[place].realm;
                Object[] checked = safeChild ? values : recipe.values(place);
                entities[place] = inserter.spawnUnannounced(plans[place], values, 0, values.length, isCopy, checked);
            }
        } catch (RuntimeException refusal) {
            while (place > 0) {
                mutator.despawnWithoutHooks(entities[--place]);
            }
            throw refusal;
        }
        for (int i = 0; i < entities.length; i++) {
            inserter.announceSpawn(entities[i], plans[i]);
        }
        mutator.flush();
        return entities;
    }
}
