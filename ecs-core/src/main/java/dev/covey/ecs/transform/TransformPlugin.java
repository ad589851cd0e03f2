package dev.covey.ecs.transform;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.World;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.transform.Drawing;
import dev.covey.ecs.internal.transform.Nodes;
import dev.covey.ecs.internal.transform.Plane;
import dev.covey.ecs.internal.transform.Propagation;
import dev.covey.ecs.internal.transform.Volume;
import dev.covey.ecs.internal.world.LiveWorld;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Keeps the global and drawn transforms, in 2D and 3D. Global ones are brought up to date after startup, after
 * {@link Schedules#FIXED_FIRST}, at the end of each tick and paused step, and on a client once the server's values are in.
 * Only the subtrees that have changed cost time.
 *
 * <pre>{@code
 * App app = new App().addPlugins(new TransformPlugin());
 * Entity tank = app.world().spawn(Transform2.at(10, 0));
 * Entity turret = app.world().spawn(Transform2.at(0, 2), new ChildOf(tank));
 * app.tick();
 * Vec2 place = app.world().get(turret, GlobalTransform2.class).position(); // 10, 2
 * }</pre>
 */
public final class TransformPlugin implements Plugin {
    /** Brings the global transforms up to date. Give it to {@link World#runSchedule} to do that at any other moment. */
    public static final Schedule PROPAGATE = Schedule.simulation("PROPAGATE_TRANSFORMS");

    private static final String NAME = "TransformPlugin.propagate";

    private final boolean draws;

    /** Creates the plugin. */
    public TransformPlugin() {
        this(true);
    }

    private TransformPlugin(boolean draws) {
        this.draws = draws;
    }

    /** Returns the plugin without its work in frames, for a server. The simulation and its digest are the same. */
    public static TransformPlugin headless() {
        return new TransformPlugin(false);
    }

    /** Returns a system that runs {@link #PROPAGATE}, to put between one that moves entities and one that needs to know where they are. */
    public static SystemConfig propagate() {
        return Systems.exclusive(NAME, world -> world.runSchedule(PROPAGATE));
    }

    @Override
    public void build(App app) {
        // Unlike @Requires, these also hold for the entities that a client gets from its server.
        app.registerRequired(Transform2.class, GlobalTransform2.IDENTITY)
                .registerRequired(Transform3.class, GlobalTransform3.IDENTITY);
        Mutator mutator = LiveWorld.stateOf(app.world()).mutator();
        Nodes flat = new Nodes(mutator, new Plane(), Transform2.class, GlobalTransform2.class);
        Nodes solid = new Nodes(mutator, new Volume(), Transform3.class, GlobalTransform3.class);
        String cursors = PROPAGATE + "/" + NAME;
        List<Propagation> propagations = List.of(new Propagation(flat, cursors), new Propagation(solid, cursors));
        List<Drawing> drawings = List.of(
                new Drawing(flat, DrawnTransform2.class, Jumped.class),
                new Drawing(solid, DrawnTransform3.class, Jumped.class));

        SystemConfig update = Systems.exclusive(NAME, world -> propagations.forEach(Propagation::run));
        app.addSystems(PROPAGATE, update).addScheduleAfter(Schedules.FIXED_FIRST, PROPAGATE);
        addAfter(app, Schedules.POST_STARTUP, update);
        addAfter(app, Schedules.PAUSED, update);
        addAfter(app, Schedules.FIXED_LAST, Systems.exclusive(NAME, world -> {
            propagations.forEach(Propagation::run);
            drawings.forEach(Drawing::endTick);
        }));
        AppAccess.of(app.pluginAccess()).keepTransforms(() -> propagations.forEach(Propagation::preview));
        app.pluginAccess().amendLoads(migrated -> propagations.forEach(each -> each.afterLoad(migrated)));
        if (draws) {
            addAfter(app, Schedules.UPDATE, Systems.exclusive("TransformPlugin.draw", world -> draw(world, drawings)));
            app.addSystems(
                    Schedules.RESTORED,
                    Systems.exclusive("TransformPlugin.forget", world -> drawings.forEach(Drawing::afterRestore)));
        }
    }

    // A schedule of its own comes after the game's systems, whenever those are added.
    private static void addAfter(App app, Schedule earlier, SystemConfig system) {
        String name = "TRANSFORMS_AFTER_" + earlier;
        Schedule own = earlier.isSimulation() ? Schedule.simulation(name) : Schedule.presentation(name);
        app.addSystems(own, system).addScheduleAfter(earlier, own);
    }

    private static void draw(World world, List<Drawing> drawings) {
        float overstep = world.resource(VirtualTime.class).overstepFraction();
        BiFunction<Entity, Object, Object> remote = world.findResource(RemoteTransforms.class)
                .<BiFunction<Entity, Object, Object>>map(source -> source::toDraw)
                .orElse((entity, current) -> current);
        drawings.forEach(drawing -> drawing.frame(overstep, remote));
    }
}
