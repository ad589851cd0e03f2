package dev.covey.ecs.internal.command;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.SceneRecipe.Pair;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Spawns one copy of a scene as one change: no hook runs until every member has its components and its links. */
public final class SceneSpawner {
    private final Mutator mutator;
    private final Storage storage;
    private final Inserter inserter;
    private final SceneRecipe recipe;
    private final SceneContents scene;
    private final Overrides overrides;
    private final long[] outsiders;
    private final long[] entities;
    private final Object[][] values;
    private final InsertPlan[] plans;
    private final List<Pair> pairs = new ArrayList<>();

    /** Prepares to spawn a scene whose outsiders have these keys here. */
    public SceneSpawner(Mutator mutator, SceneRecipe recipe, long[] outsiders, Overrides overrides) {
        this.mutator = mutator;
        this.recipe = recipe;
        this.overrides = overrides;
        scene = recipe.scene();
        this.outsiders = outsiders;
        storage = mutator.storage();
        inserter = mutator.inserter();
        entities = mutator.newBatch(scene.members().size());
        values = new Object[entities.length][];
        plans = new InsertPlan[entities.length];
    }

    /** Returns the new entities by place. */
    public long[] spawn() {
        InsertPlan[] likely = mutator.recipes().lastOf(recipe);
        for (int place = 0; place < entities.length; place++) {
            plan(place, likely);
        }
        for (Pair pair : recipe.pairs()) {
            if (isLostLink(pair.value())) {
                mutator.countDropped();
            } else {
                pairs.add(pair);
            }
        }
        allocate();
        for (int place = 0; place < entities.length; place++) {
            inserter.fillCopy(entities[place], plans[place], values[place], overrides.copiesIn(recipe));
        }
        if (!recipe.linksByPlace()) {
            linkInSceneOrder();
        }
        for (int place = 0; place < entities.length; place++) {
            inserter.linkAll(entities[place], plans[place]);
        }
        for (Pair pair : pairs) {
            mutator.pairs().putCopy(entities[pair.source()], pair.value());
        }
        for (int place = 0; place < entities.length; place++) {
            inserter.announceSpawn(entities[place], plans[place]);
        }
        mutator.flush();
        return entities;
    }

    private void plan(int place, InsertPlan[] likely) {
        Object[] all = recipe.isRoot(place)
                ? overrides.applyTo(recipe.values(place))
                : recipe.values(place).clone();
        values[place] = outsiders.length == 0
                ? all
                : Arrays.stream(all)
                        .filter(value -> !recipe.holdsPlace(place, value) || !isLostLink(value))
                        .toArray();
        plans[place] = mutator.recipes().ofMember(likely, place, values[place]);
        if (plans[place].realm != Realm.TRANSIENT) {
            storage.guard().requireWritable("a new entity");
        }
        if (values[place].length < all.length) {
            mutator.countDropped();
        }
    }

    private boolean isLostLink(Object value) {
        if (!SceneContents.typeOf(value).is(Trait.RELATIONSHIP)) {
            return false;
        }
        int outsider = Keys.index(SceneContents.targetOf(value)) - entities.length;
        return outsider >= 0 && !storage.isEntity(outsiders[outsider]);
    }

    // The values need the ids, and a record's constructor may refuse them. No empty row may stay behind then.
    private void allocate() {
        int allocated = 0;
        boolean accepted = false;
        try {
            for (; allocated < entities.length; allocated++) {
                Table table = plans[allocated].spawnTable();
                table.reserve(1);
                entities[allocated] = storage.spawn(table);
            }
            for (int place = 0; place < entities.length; place++) {
                Object[] components = values[place];
                for (int i = 0; i < components.length; i++) {
                    if (recipe.holdsPlace(place, components[i])) {
                        components[i] = remap(components[i]);
                    }
                }
                inserter.validate(Keys.NONE, plans[place].realm, plans[place], components, 0, recipe.values(place));
            }
            pairs.replaceAll(pair -> new Pair(pair.source(), remap(pair.value())));
            for (Pair pair : pairs) {
                mutator.pairs().requireLinkable(entities[pair.source()], pair.value());
            }
            accepted = true;
        } finally {
            for (int place = allocated - 1; !accepted && place >= 0; place--) {
                storage.despawn(entities[place], storage.locate(entities[place]));
            }
        }
    }

    private Object remap(Object value) {
        return value instanceof ChildOf link
                ? new ChildOf(Entity.fromBits(entityAt(link.parent().toBits())))
                : SceneContents.remap(value, this::entityAt);
    }

    private long entityAt(long placeKey) {
        int place = Keys.index(placeKey);
        return place < entities.length ? entities[place] : outsiders[place - entities.length];
    }

    private void linkInSceneOrder() {
        scene.linkOrders().forEach((relationship, places) -> {
            ComponentInfo component = storage.components().of(relationship);
            for (int place : places) {
                if (storage.has(entities[place], component)) {
                    mutator.relations().of(component).link(entities[place]);
                }
            }
        });
    }
}
