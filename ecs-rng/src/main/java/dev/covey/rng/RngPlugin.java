package dev.covey.rng;

import dev.covey.ecs.App;
import dev.covey.ecs.Plugin;
import java.security.SecureRandom;
import java.util.function.Consumer;

/**
 * Inserts the resources {@link GlobalRng}, {@link GlobalChaChaRng} and {@link WorldSeed}.
 *
 * <pre>{@code
 * App app = new App().addPlugins(RngPlugin.seeded(42));
 * }</pre>
 */
public final class RngPlugin implements Plugin {
    // Far from the small keys that games derive with.
    private static final long CHACHA_KEY = 0x4368614368613821L;

    private final long seed;
    private final GlobalChaChaRng secure;

    /** Creates a plugin that seeds each generator by itself from {@link SecureRandom}. */
    public RngPlugin() {
        this(new SecureRandom());
    }

    private RngPlugin(SecureRandom entropy) {
        this(entropy.nextLong(), seedBytes(entropy::nextBytes));
    }

    private RngPlugin(long seed, byte[] chaChaSeed) {
        this.seed = seed;
        secure = GlobalChaChaRng.seeded(chaChaSeed);
    }

    /** Seeds both generators from one number, for simulation. Whoever knows or guesses it can predict the ChaCha8 too. */
    public static RngPlugin seeded(long seed) {
        return new RngPlugin(seed, seedBytes(new WorldSeed(seed).derive(CHACHA_KEY)::nextBytes));
    }

    /** Seeds the fast generator from a number, and the secure one from {@link ChaCha8#SEED_BYTES} secret bytes. */
    public static RngPlugin seeded(long seed, byte[] chaChaSeed) {
        return new RngPlugin(seed, chaChaSeed);
    }

    /** Returns the seed that this plugin gives the fast generator. After a load, {@link WorldSeed} has that of the save. */
    public long seed() {
        return seed;
    }

    @Override
    public void build(App app) {
        app.insertResource(GlobalRng.seeded(seed)).insertResource(secure).insertResource(new WorldSeed(seed));
    }

    private static byte[] seedBytes(Consumer<byte[]> source) {
        byte[] bytes = new byte[ChaCha8.SEED_BYTES];
        source.accept(bytes);
        return bytes;
    }
}
