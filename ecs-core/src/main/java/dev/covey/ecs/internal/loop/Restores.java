package dev.covey.ecs.internal.loop;

import dev.covey.ecs.Entity;
import dev.covey.ecs.RestoreReport;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.TickListener;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.base.Cleanup;
import dev.covey.ecs.internal.input.InputRouter;
import dev.covey.ecs.internal.input.PendingInput;
import dev.covey.ecs.internal.load.Migrator;
import dev.covey.ecs.internal.parameter.EntityList;
import dev.covey.ecs.internal.snapshot.Capturer;
import dev.covey.ecs.internal.snapshot.Restorer;
import dev.covey.ecs.internal.snapshot.Timeline;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.system.PresentationSync;
import dev.covey.ecs.internal.system.ScheduleRegistry;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replaces an app's state by an image, and brings everything that lives outside the columns into line with it. */
public final class Restores {
    private final WorldState state;
    private final Capturer capturer;
    private final Simulation simulation;
    private final ScheduleRegistry schedules;
    private final InputRouter router;
    private final PendingInput pending;
    private final PresentationSync presentation;
    private final Storage storage;
    private final AccessGuard guard;
    private final Timeline timeline;

    public Restores(
            WorldState state,
            Capturer capturer,
            Simulation simulation,
            ScheduleRegistry schedules,
            InputRouter router,
            PendingInput pending,
            PresentationSync presentation) {
        this.state = state;
        this.capturer = capturer;
        this.simulation = simulation;
        this.schedules = schedules;
        this.router = router;
        this.pending = pending;
        this.presentation = presentation;
        storage = state.storage();
        guard = storage.guard();
        timeline = state.timeline();
    }

    public RestoreReport restore(WorldImage image) {
        Migrator.requireNoAddedTypeKept(image, state);
        if (!image.isOf(state)) {
            return load(image, null);
        }
        Restorer restorer = plan(image);
        RestoreReport report = replaceState(restorer);
        state.channels().effects().restored(timeline.tick(), timeline.step());
        pending.afterRestore(image.inbox, restorer.vanished());
        Cleanup.runAll(List.of(guard.discards()::run, this::rebuild, this::announce));
        return report;
    }

    /** Takes on the state of a file or of another app. If the game's own code throws on the way, the state before comes back. */
    public RestoreReport load(WorldImage image, @Nullable Runnable amend) {
        Restorer restorer = plan(image);
        Runnable undo = guard.isWhole() && (amend != null || runsGameCode()) ? prepareUndo() : null;
        router.deliverToPresentation();
        Runnable dropStaleMessages = state.channels().prepareToForgetEntities();
        RestoreReport report = replaceState(restorer);
        try {
            guard.discards().run();
            if (amend != null) {
                simulation.simulate("a migration", () -> {
                    guard.actAs("A migration");
                    amend.run();
                    state.mutator().flush();
                });
            }
            rebuild();
        } catch (RuntimeException | Error failure) {
            recover(undo, failure);
            throw failure;
        }
        dropStaleMessages.run();
        state.channels().effects().loaded(timeline.tick(), timeline.step());
        pending.afterLoad(image.inbox);
        announce();
        return report;
    }

    /** Rebuilds derived data after a replica's rewind, which took away and brought back these entities. */
    public void rebuildAfterRewind(long[] vanished, long[] returned) {
        storage.cells()
                .resource(RestoreReport.class)
                .set(new Report(new EntityList(vanished), new EntityList(returned)));
        rebuild();
    }

    private Restorer plan(WorldImage image) {
        if (storage.authority() != null) {
            throw new WorldAccessException(
                    "Cannot restore or load a replica: its server decides its state. Do it there.");
        }
        simulation.askDriver("restore or load");
        return new Restorer(state, image);
    }

    private boolean runsGameCode() {
        return !schedules.get(Schedules.RESTORED).plan().isEmpty()
                || Stream.<Store>concat(storage.components().all().stream(), storage.cells().all().stream())
                        .anyMatch(Store::hasDiscardHook);
    }

    private Runnable prepareUndo() {
        state.mutator().flush();
        WorldImage before = capturer.capture();
        Timeline history = timeline.copy();
        long confirmed = simulation.confirmedTick();
        return () -> {
            replaceState(new Restorer(state, before));
            timeline.copyFrom(history);
            simulation.reportConfirmed(confirmed);
        };
    }

    // The visuals of the old state have been discarded by now, so they are rebuilt as after any load.
    private void recover(@Nullable Runnable undo, Throwable failure) {
        if (undo == null) {
            guard.failure("a load failed");
            return;
        }
        undo.run();
        try {
            Cleanup.runAll(List.of(guard.discards()::run, this::rebuild));
        } catch (RuntimeException again) {
            if (again != failure) {
                failure.addSuppressed(again);
            }
            if (!timeline.isStarted()) {
                guard.failure(null); // Startup has yet to make what the rebuilding missed.
            }
        }
    }

    private RestoreReport replaceState(Restorer restorer) {
        presentation.beforeRestore(restorer.isOfSameWorld());
        guard.failure("a restore was interrupted");
        restorer.restore(presentation::vanishing);
        presentation.afterRestore(restorer.returned());
        RestoreReport report =
                new Report(new EntityList(restorer.vanishedEntities()), new EntityList(restorer.returnedEntities()));
        storage.cells().resource(RestoreReport.class).set(report);
        simulation.unconfirmFuture();
        // A server knows pairs by their ids, so it is told of those too.
        simulation.tellDriver(new Report(new EntityList(restorer.vanished()), new EntityList(restorer.returned())));
        return report;
    }

    private void rebuild() {
        storage.cells().acceptChangesInPlace();
        try {
            schedules.get(Schedules.RESTORED).run();
        } catch (SystemFailedException e) {
            guard.failure(e.system() + " failed to rebuild derived data");
            throw e;
        }
        storage.cells().refuseChangesInPlace("A system in RESTORED");
    }

    private void announce() {
        if (guard.isWhole()) {
            simulation.tellListeners(TickListener::afterRestore);
        }
    }

    private record Report(List<Entity> vanished, List<Entity> returned) implements RestoreReport {
        @Override
        public String toString() {
            return "RestoreReport(vanished=" + vanished.size() + ", returned=" + returned.size() + ")";
        }
    }
}
