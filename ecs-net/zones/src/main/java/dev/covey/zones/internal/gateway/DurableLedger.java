package dev.covey.zones.internal.gateway;

import dev.covey.ecs.App;
import dev.covey.zones.internal.ledger.Ledger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The latest ledger that would outlive a crash. It has the zone saved whenever the ledger has changed, one save at a time. */
final class DurableLedger {
    private static final long RETRY_NANOS = 1_000_000_000;

    private final App app;
    private final Function<? super App, ? extends CompletionStage<?>> saver;
    private final Trouble trouble;
    private @Nullable Ledger durable;
    private @Nullable CompletableFuture<?> saving;
    // What that save holds, or null if the world has been replaced since it began.
    private @Nullable Ledger beingSaved;
    private long failedNanos;

    DurableLedger(App app, String zone, Function<? super App, ? extends CompletionStage<?>> saver) {
        this.app = app;
        this.saver = saver;
        trouble = new Trouble(System.Logger.Level.ERROR, "Zone " + zone + " cannot be saved, so hand-overs wait. ");
    }

    /** Returns the durable ledger, which is an earlier state of the live one, or null if there is none yet. */
    @Nullable
    Ledger follow(Ledger live, long nowNanos) {
        collect(nowNanos);
        boolean isStale = durable == null || durable.revision() != live.revision();
        if (isStale && saving == null && (trouble.current().isEmpty() || nowNanos - failedNanos >= RETRY_NANOS)) {
            beingSaved = live;
            saving = CompletableFuture.completedFuture(app)
                    .thenCompose(same -> saver.apply(same).thenApply(result -> true));
            collect(nowNanos);
        }
        return durable;
    }

    Trouble trouble() {
        return trouble;
    }

    /** Notes that the live ledger is of another history now. */
    void forget() {
        durable = null;
        beingSaved = null;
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
