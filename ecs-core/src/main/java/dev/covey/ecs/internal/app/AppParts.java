package dev.covey.ecs.internal.app;

import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Edit;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.command.DisabledTrees;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.command.Observers;
import dev.covey.ecs.internal.diagnostics.AppDiagnostics;
import dev.covey.ecs.internal.index.Indexes;
import dev.covey.ecs.internal.input.Inbox;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.input.PendingInput;
import dev.covey.ecs.internal.loop.Editor;
import dev.covey.ecs.internal.loop.FrameLoop;
import dev.covey.ecs.internal.loop.Probes;
import dev.covey.ecs.internal.loop.Readiness;
import dev.covey.ecs.internal.loop.Restores;
import dev.covey.ecs.internal.loop.Simulation;
import dev.covey.ecs.internal.loop.Snapshots;
import dev.covey.ecs.internal.message.Channels;
import dev.covey.ecs.internal.registry.Registry;
import dev.covey.ecs.internal.schedule.SystemExecutor;
import dev.covey.ecs.internal.snapshot.Capturer;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.state.StateMachines;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.system.DirectResources;
import dev.covey.ecs.internal.system.HiddenState;
import dev.covey.ecs.internal.system.PresentationSync;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import dev.covey.ecs.internal.system.SystemArguments;
import dev.covey.ecs.internal.system.SystemBinder;
import dev.covey.ecs.internal.world.DirectQueries;
import dev.covey.ecs.internal.world.LiveWorld;
import dev.covey.ecs.spi.Generated;

/**
 * The parts that an {@code App} hands its calls to, and the one place where the engine is wired. Only the app holds this record: every
 * part gets just its own collaborators, through its constructor.
 */
public record AppParts(
        World world,
        AccessGuard guard,
        Readiness readiness,
        AppSetup setup,
        Plugins plugins,
        Inbox inbox,
        Simulation simulation,
        FrameLoop frames,
        Snapshots snapshots,
        Restores restores,
        Diagnostics diagnostics,
        PluginAccess access) {
    public static AppParts assemble() {
        if (Generated.bindingOf(FixedTime.class) == null) {
            throw new ConfigurationException("Generated code is missing, even Covey's own. " + Registry.PACKAGING_FIX);
        }
        WorldState state = WorldState.empty();
        Storage storage = state.storage();
        Mutator mutator = state.mutator();
        Channels channels = state.channels();
        Timeline timeline = state.timeline();
        SystemExecutor executor = new SystemExecutor(storage.guard());
        Indexes indexes = new Indexes(storage, executor);
        Observers observers = new Observers(mutator);
        StateMachines states = new StateMachines(storage, mutator);
        DisabledTrees disabledTrees = new DisabledTrees(mutator);
        storage.components().onRegister(disabledTrees);
        Capturer capturer = new Capturer(state);

        Inbox inbox = new Inbox();
        inbox.markSimulated(Edit.class);
        PendingInput pending = new PendingInput(inbox);
        InputRouter router = new InputRouter(storage, channels, timeline, inbox);

        // The one loop: systems are given the world, and the world runs systems.
        World[] world = new World[1];
        HiddenState hiddenState = new HiddenState(storage, timeline);
        DirectResources resources = new DirectResources(storage, hiddenState);
        PresentationSync presentation =
                new PresentationSync(storage, mutator, channels, timeline, states, disabledTrees);
        SystemArguments arguments =
                new SystemArguments(() -> world[0], mutator, indexes, channels, executor, router, states, presentation);
        SystemBinder binder = new SystemBinder(mutator, channels, inbox, states, hiddenState, arguments);
        ScheduleRegistry schedules = new ScheduleRegistry(states, executor, mutator, binder);

        Readiness readiness = new Readiness(mutator, schedules, hiddenState);
        Probes probes = new Probes(storage.guard(), readiness);
        Editor editor = new Editor(state, resources);
        Simulation simulation = new Simulation(schedules, states, router, pending, editor, probes, readiness, state);
        FrameLoop frames = new FrameLoop(
                storage, channels, simulation, schedules, states, router, presentation, probes, readiness);
        Snapshots snapshots = new Snapshots(capturer, readiness, hiddenState, pending);
        Restores restores = new Restores(state, capturer, simulation, schedules, router, pending, presentation);

        DirectQueries queries = new DirectQueries(mutator, executor);
        world[0] = new LiveWorld(
                state, queries, indexes, resources, states, router, observers, schedules, simulation, readiness);
        Plugins plugins = new Plugins();
        Diagnostics diagnostics =
                new AppDiagnostics(world[0], storage, schedules, executor, simulation, probes, readiness);
        indexes.publishTo(diagnostics);
        return new AppParts(
                world[0],
                storage.guard(),
                readiness,
                new AppSetup(world[0], state, executor, schedules, binder, states, observers, resources, readiness),
                plugins,
                inbox,
                simulation,
                frames,
                snapshots,
                restores,
                diagnostics,
                new AppAccess(
                        state,
                        states,
                        executor,
                        schedules,
                        binder,
                        simulation,
                        snapshots,
                        restores,
                        presentation.respawns(),
                        capturer,
                        plugins,
                        readiness));
    }
}
