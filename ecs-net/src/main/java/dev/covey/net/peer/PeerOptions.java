package dev.covey.net.peer;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.rollback.Checkpoints;
import dev.covey.net.patch.PatchLimits;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * How a peer-to-peer match is run. It is a value: each method returns a new one. Every peer must give the same players,
 * founders, inputs, delay, window and version, which the handshake checks.
 */
public final class PeerOptions {
    /** The most players in a match. */
    public static final int MAX_PLAYERS = PeerSettings.MAX_PLAYERS;

    private final int players;
    private final List<Class<?>> inputs;
    private int founders;
    private int inputDelay = 2;
    private int predictionWindow = 8;
    private String gameVersion = "";
    private long timeoutNanos = Duration.ofSeconds(5).toNanos();
    private long setupNanos = Duration.ofSeconds(60).toNanos();
    private long maxPauseNanos = Duration.ofMinutes(10).toNanos();
    private @Nullable SecretKey password;
    private int maxSpectators = 4;
    private int checkpointTicks = 300;
    private int checkpointsKept = 16;
    private int maxStateBytes = 16 << 20;
    private PatchLimits patchLimits = PatchLimits.forMaking();

    private @Nullable Executor executor;

    private PeerOptions(int players, List<Class<?>> inputs) {
        this.players = players;
        this.inputs = inputs;
        founders = players;
    }

    /**
     * Returns the defaults for a match.
     *
     * @param players how many can play at once, from 2 to 8. They are numbered from 0.
     * @param inputs the {@link dev.covey.ecs.Input} records that each gives
     */
    public static PeerOptions of(int players, Class<?>... inputs) {
        Ranges.within("inputs", inputs.length, 1, 16);
        return new PeerOptions(Ranges.within("players", players, 2, MAX_PLAYERS), List.of(inputs));
    }

    /** Sets how many players, from player 0 on, start the match together. It is all of them. The rest may join later. */
    public PeerOptions founders(int count) {
        return with(copy -> copy.founders = Ranges.within("founders", count, 1, players));
    }

    /** Sets how many ticks an input waits, from 0 to 16. It is 2. More makes rollbacks rarer and controls slower. */
    public PeerOptions inputDelay(int ticks) {
        return with(copy -> copy.inputDelay = Ranges.within("inputDelay", ticks, 0, PeerSettings.MAX_DELAY));
    }

    /** Sets how many ticks may run on guessed input, from 0 to 32. It is 8. Zero gives lockstep. */
    public PeerOptions predictionWindow(int ticks) {
        return with(
                copy -> copy.predictionWindow = Ranges.within("predictionWindow", ticks, 0, PeerSettings.MAX_WINDOW));
    }

    /** Names the game's version, so that builds that differ only inside their systems refuse each other too. */
    public PeerOptions gameVersion(String version) {
        Ranges.within("gameVersion length", version.length(), 0, 200);
        return with(copy -> copy.gameVersion = version);
    }

    /** Sets how long a peer may be silent. It is 5 s. One that answers but gives no input has twice as long. */
    public PeerOptions timeout(Duration timeout) {
        return with(copy -> copy.timeoutNanos = Connection.timeoutNanos("timeout", timeout));
    }

    /** Sets how long it may take to gather the founders, or to get the state of a running match. It is 60 s. */
    public PeerOptions setupTimeout(Duration timeout) {
        return with(copy -> copy.setupNanos = Connection.timeoutNanos("setupTimeout", timeout));
    }

    /** Sets how long this peer waits for another that has paused the match, before it drops that player. It is 10 minutes. */
    public PeerOptions maxPause(Duration limit) {
        return with(copy -> copy.maxPauseNanos = Connection.timeoutNanos("maxPause", limit));
    }

    /**
     * Sets a password of 1 to 256 characters, which every player and spectator must have. Two peers prove to each other that they
     * know it before anything about the game travels. The password itself is never sent.
     */
    public PeerOptions password(String password) {
        Ranges.within("password length", password.length(), 1, 256);
        SecretKey key = new SecretKeySpec(password.getBytes(StandardCharsets.UTF_8), "HmacSHA256");
        return with(copy -> copy.password = key);
    }

    /** Sets how many spectators this peer serves, from 0 to 64. It is 4. */
    public PeerOptions maxSpectators(int count) {
        return with(copy -> copy.maxSpectators = Ranges.within("maxSpectators", count, 0, 64));
    }

    /**
     * Sets which confirmed states are kept, beside the first, as bases of patches for those who rejoin. They are the latest
     * 16 of every 300th tick.
     */
    public PeerOptions checkpoints(int everyTicks, int kept) {
        return with(copy -> {
            copy.checkpointTicks = Ranges.positive("everyTicks", everyTicks);
            copy.checkpointsKept = Ranges.within("kept", kept, 1, Checkpoints.MAX_KEPT);
        });
    }

    /** Sets the size of the largest saved state that is sent or accepted, from 1 byte to 1 GiB. It is 16 MiB. */
    public PeerOptions maxStateBytes(int bytes) {
        return with(copy -> copy.maxStateBytes = Ranges.within("maxStateBytes", bytes, 1, 1 << 30));
    }

    /** Sets the budget for making a patch. When it runs out, the whole state is sent. */
    public PeerOptions patchLimits(PatchLimits limits) {
        return with(copy -> copy.patchLimits = Objects.requireNonNull(limits, "limits"));
    }

    /** Sets where states are saved and patched. By default the plugin starts a thread when it first needs one. */
    public PeerOptions executor(Executor background) {
        return with(copy -> copy.executor = Objects.requireNonNull(background, "background"));
    }

    PeerSettings settings() {
        return new PeerSettings(
                players,
                inputs,
                founders,
                inputDelay,
                predictionWindow,
                gameVersion,
                timeoutNanos,
                setupNanos,
                maxPauseNanos,
                password,
                maxSpectators,
                checkpointTicks,
                checkpointsKept,
                maxStateBytes,
                patchLimits,
                executor);
    }

    private PeerOptions with(Consumer<PeerOptions> change) {
        PeerOptions copy = new PeerOptions(players, inputs);
        copy.founders = founders;
        copy.inputDelay = inputDelay;
        copy.predictionWindow = predictionWindow;
        copy.gameVersion = gameVersion;
        copy.timeoutNanos = timeoutNanos;
        copy.setupNanos = setupNanos;
        copy.maxPauseNanos = maxPauseNanos;
        copy.password = password;
        copy.maxSpectators = maxSpectators;
        copy.checkpointTicks = checkpointTicks;
        copy.checkpointsKept = checkpointsKept;
        copy.maxStateBytes = maxStateBytes;
        copy.patchLimits = patchLimits;
        copy.executor = executor;
        change.accept(copy);
        return copy;
    }
}
