package dev.covey.zones.internal.gateway;

import dev.covey.ecs.App;
import dev.covey.ecs.error.CoveyException;
import dev.covey.zones.internal.ledger.Ledger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The latest ledger that would outlive a crash. It has the zone saved whenever the ledger has changed, one save at a time. */
public final class DurableLedger {
    private static final long RETRY_NANOS = 1_000_000_000;
    private static final long MAX_CLOSING_SECONDS = 60;

    private final App app;
    private final Function<? super App, ? extends CompletionStage<?>> saver;
    private final Trouble trouble;
    private @Nullable SaveFile file;
    private @Nullable Ledger durable;
    private @Nullable CompletableFuture<?> saving;
    // What that save holds, or null if the world has been replaced since it began.
    private @Nullable Ledger beingSaved;
    private long failedNanos;

    public DurableLedger(App app, String zone, SaveFile file) {
        this(app, zone, same -> file.write());
        this.file = file;
    }

    public DurableLedger(App app, String zone, Function<? super App, ? extends CompletionStage<?>> saver) {
        this.app = app;
        this.saver = saver;
        trouble = new Trouble(System.Logger.Level.ERROR, "Zone " + zone + " cannot be saved, so hand-overs wait. ");
    }

    /** Returns the durable ledger, which is an earlier state of the live one, or null if there is none yet. */
    @Nullable
    Ledger follow(Ledger live, long nowNanos) {
        if (file != null) {
            file.afterTick();
        }
        collect(nowNanos);
        boolean isStale = durable == null || durable.revision() != live.revision();
        if (isStale && saving == null && (trouble.current().isEmpty() || nowNanos - failedNanos >= RETRY_NANOS)) {
            beingSaved = live;
            saving = save();
            collect(nowNanos);
        }
        return durable;
    }

    Trouble trouble() {
        return trouble;
    }

    /** Notes a restore or a load. Unless that has left the live ledger as it was, the durable one is of another history now. */
    void afterRestore(boolean keepsHandOvers) {
        if (file != null) {
            file.afterRestore(keepsHandOvers);
        }
        if (!keepsHandOvers) {
            durable = null;
            beingSaved = null;
        }
    }

    /** Saves the zone once more, after the save that is under way, and waits for that. */
    void saveLast() {
        try {
            if (saving != null) {
                saving.handle((result, thrown) -> true).get(MAX_CLOSING_SECONDS, TimeUnit.SECONDS);
            }
            save().get(MAX_CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CoveyException("The zone was interrupted while it waited for its last save.", e);
        } catch (ExecutionException e) {
            throw new CoveyException("The zone was not saved as it closed. " + e.getMessage(), e);
        } catch (TimeoutException e) {
            throw new CoveyException("The zone's last save has not ended: limit=" + MAX_CLOSING_SECONDS + " s.", e);
        }
    }

    private CompletableFuture<Boolean> save() {
        return CompletableFuture.completedFuture(app)
                .thenCompose(same -> saver.apply(same).thenApply(result -> true));
    }

    private void collect(long nowNanos) {
        if (saving == null || !saving.isDone()) {
            return;
        }
        Throwable failure = saving.handle((result, thrown) -> thrown).join();
        saving = null;
        if (failure == null) {
            durable = beingSaved;
            trouble.end();
        } else {
            failedNanos = nowNanos;
            trouble.report(String.valueOf(failure.getMessage()));
        }
    }
}
