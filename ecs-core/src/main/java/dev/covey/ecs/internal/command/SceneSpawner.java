package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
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
        for (int place = 0; place < entities.length; place++) {
            plan(place);
        }
        allocate();
        for (int place = 0; place < entities.length; place++) {
            inserter.fillCopy(entities[place], plans[place], values[place], overrides.copiesIn(recipe));
        }
        link();
        for (Pair pair : pairs) {
            mutator.pairs().putCopy(entities[pair.source()], pair.value());
        }
        for (int place = 0; place < entities.length; place++) {
            inserter.announceSpawn(entities[place], plans[place]);
        }
        mutator.flush();
        return entities;
    }

    private void plan(int place) {
        Object[] kept = new Object[recipe.values(place).length];
        int count = 0;
        boolean lost = false;
        for (Object value : recipe.values(place)) {
            if (isLostLink(value)) {
                lost = true;
            } else if (SceneContents.typeOf(value).is(Trait.LINK)) {
                pairs.add(new Pair(place, value));
            } else {
                kept[count++] = value;
            }
        }
        kept = Arrays.copyOf(kept, count);
        values[place] = recipe.isRoot(place) ? overrides.applyTo(kept) : kept;
        plans[place] = mutator.recipes().of(values[place], 0, values[place].length);
        if (plans[place].realm != Realm.TRANSIENT) {
            storage.guard().requireWritable("a new entity");
        }
        if (lost) {
            mutator.countDropped();
        }
    }

    private boolean isLostLink(Object value) {
        if (!SceneContents.typeOf(value).is(Trait.RELATIONSHIP)) {
            return false;
        }
        int outsider = Keys.index(SceneContents.targetOf(value)) - entities.length;
        return outsider >= 0 && !storage.isAlive(outsiders[outsider]);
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
                // The overrides come last, and name the world's entities and not places.
                int own = components.length - (recipe.isRoot(place) ? overrides.size() : 0);
                for (int i = 0; i < own; i++) {
                    components[i] = SceneContents.remap(components[i], this::entityAt);
                }
                inserter.validate(Keys.NONE, plans[place].realm, plans[place], components, 0);
            }
            pairs.replaceAll(pair -> new Pair(pair.source(), SceneContents.remap(pair.value(), this::entityAt)));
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

    private long entityAt(long placeKey) {
        int place = Keys.index(placeKey);
        return place < entities.length ? entities[place] : outsiders[place - entities.length];
    }

    private void link() {
        scene.linkOrders().forEach((relationship, places) -> {
            ComponentInfo component = storage.components().of(relationship);
            for (int place : places) {
                if (storage.has(entities[place], component)) {
                    mutator.relations().of(component).link(entities[place]);
                }
            }
        });
        for (int place = 0; place < entities.length; place++) {
            inserter.linkAll(entities[place], plans[place]);
        }
    }

    private record Pair(int source, Object value) {}
}
