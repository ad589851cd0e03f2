package dev.covey.ecs.internal.scene;

import dev.covey.ecs.Entity;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.command.Overrides;
import dev.covey.ecs.internal.command.SceneContents;
import dev.covey.ecs.internal.command.SceneRecipe;
import dev.covey.ecs.internal.command.SceneSpawner;
import dev.covey.ecs.internal.command.TreeSpawner;
import dev.covey.ecs.internal.parameter.EntityList;
import dev.covey.ecs.internal.world.LiveWorld;
import dev.covey.ecs.save.Outsider;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One spawn of a scene. It decides what each outsider is in the world, and refuses before anything is changed. */
public final class SceneCopy {
    private static final int MAX_LISTED = 8;

    private final SceneRecipe recipe;
    private final SceneContents scene;
    private final Overrides overrides;
    private final @Nullable SceneOrigin home;
    private final World world;
    private final Mutator mutator;
    private final int memberCount;
    private final long[] outsiders;

    public SceneCopy(SceneRecipe recipe, @Nullable SceneOrigin origin, World world, Overrides overrides) {
        this.recipe = recipe;
        this.overrides = overrides;
        scene = recipe.scene();
        this.world = world;
        mutator = LiveWorld.stateOf(world).mutator();
        mutator.storage().guard().requireUnlocked("spawn a scene");
        mutator.flush();
        home = origin != null && origin.is(world) ? origin : null;
        if (origin != null && home == null) {
            origin.requirePortable("spawn the scene in another world");
        }
        memberCount = scene.members().size();
        outsiders = new long[scene.outsiders().size()];
        Arrays.setAll(outsiders, i -> home != null ? scene.outsiders().get(i).key() : neverAlive(memberCount + i));
    }

    public static Outsider describe(SceneContents.Outside outsider) {
        return new Outsider(Entity.fromBits(outsider.key()), outsider.name());
    }

    /** Spawns with the outsiders that the scene was taken with. */
    public List<Entity> spawn() {
        if (outsiders.length == 0) {
            return spawnResolved();
        }
        int[] unknown = IntStream.range(0, outsiders.length)
                .filter(i -> home == null
                        ? scene.outsiders().get(i).wasAlive()
                        : !home.stillKnows(world, i, scene.outsiders().get(i)))
                .toArray();
        if (unknown.length > 0) {
            throw new InvalidDataException("Cannot spawn the scene: it refers to entities outside itself, and "
                    + (home == null ? "was not taken from this world" : "a load or restore has replaced them") + ": "
                    + Arrays.stream(unknown)
                            .limit(MAX_LISTED)
                            .mapToObj(this::usesOf)
                            .collect(Collectors.joining("; "))
                    + (unknown.length > MAX_LISTED ? "; and " + (unknown.length - MAX_LISTED) + " more" : "")
                    + ". Say what each is here with spawn(world, outsider -> ...), or add them to the scene.");
        }
        return spawnResolved();
    }

    /** Spawns with the game's choice for each outsider that was alive. */
    public List<Entity> spawn(Function<? super Outsider, Entity> mapping) {
        for (int i = 0; i < outsiders.length; i++) {
            if (scene.outsiders().get(i).wasAlive()) {
                Entity chosen = mapping.apply(describe(scene.outsiders().get(i)));
                if (chosen == null) {
                    throw new InvalidDataException("Cannot spawn the scene: no entity was given for " + usesOf(i)
                            + ". Return Entity.NONE to go without it.");
                }
                outsiders[i] = chosen.toBits();
            }
        }
        for (int place = 0; outsiders.length > 0 && place < memberCount; place++) {
            List<Object> components = scene.members().get(place);
            boolean simulated = !components.contains(new TransientEntity());
            components.forEach(component -> requireStorable(component, simulated));
        }
        return spawnResolved();
    }

    /** Spawns with the outsiders that pass a test under their own ids, and with a dead handle for each other. */
    public List<Entity> spawnAmong(Predicate<? super Outsider> isHere) {
        for (int i = 0; i < outsiders.length; i++) {
            SceneContents.Outside outsider = scene.outsiders().get(i);
            outsiders[i] = outsider.wasAlive() && isHere.test(describe(outsider))
                    ? outsider.key()
                    : neverAlive(memberCount + i);
        }
        return spawnResolved();
    }

    private List<Entity> spawnResolved() {
        return new EntityList(
                recipe.isTree()
                        ? TreeSpawner.spawn(mutator, recipe, overrides)
                        : new SceneSpawner(mutator, recipe, outsiders, overrides).spawn());
    }

    private void requireStorable(Object component, boolean simulated) {
        // An optional drops an entity that becomes none, which is no merger. So a loss is confirmed with a stand-in for
        // none.
        if (entitiesLost(component, simulated, Keys.NONE) > 0
                && entitiesLost(component, simulated, neverAlive(memberCount)) > 0) {
            throw new InvalidDataException("Cannot spawn the scene: elements of a set or keys of a map in "
                    + SceneContents.typeOf(component)
                    + " would become equal, and be merged. Give a different entity for each outsider in it.");
        }
    }

    private int entitiesLost(Object component, boolean simulated, long none) {
        // Visits less those that remain. Entity.NONE counts too, as an outsider may be mapped to it.
        int[] lost = {0};
        Object mapped = SceneContents.typeOf(component).valueType().freeze(component, key -> {
            lost[0]++;
            int place = Keys.index(key);
            if (key == Keys.NONE) {
                return none;
            } else if (place < memberCount) {
                return neverAlive(place);
            }
            long outsider = outsiders[place - memberCount];
            return outsider == Keys.NONE ? none : outsider;
        });
        SceneContents.typeOf(component).valueType().freeze(mapped, key -> {
            lost[0]--;
            if (simulated && Realm.TRANSIENT.holds(key)) {
                throw new InvalidDataException("Cannot spawn the scene: " + SceneContents.typeOf(component)
                        + " is simulated, and would name the transient entity " + Keys.text(key)
                        + ". Give a simulated one for that outsider.");
            }
            return key;
        });
        return lost[0];
    }

    private String usesOf(int number) {
        SceneContents.Outside outsider = scene.outsiders().get(number);
        Set<String> types = new TreeSet<>();
        scene.members().stream()
                .flatMap(List::stream)
                .forEach(component -> SceneContents.forEachKey(component, key -> {
                    if (Keys.index(key) == memberCount + number) {
                        types.add(SceneContents.typeOf(component).name());
                    }
                }));
        return Keys.text(outsider.key()) + (outsider.name().isEmpty() ? "" : " " + Text.quote(outsider.name())) + " in "
                + String.join(", ", types);
    }

    /** Returns a key of its own for each place, from just below none, where no realm has indices. */
    private static long neverAlive(int place) {
        return Keys.pack(Keys.index(Keys.NONE) - 1 - place, 0);
    }
}
