package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.determinism.HazardSearch;
import dev.covey.ecs.internal.determinism.Variant;
import dev.covey.ecs.save.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/**
 * Tests that a game is a value. It runs the game from each seed on one thread, and beside that on other thread counts,
 * with varying frames per tick, rewinding and re-running every tick, and through save and load. It also searches
 * the simulation's class files for what would differ only on another JVM or machine, such as {@code Math.sin}.
 *
 * <pre>{@code DeterminismCheck.of(MyGame::create).verify();}</pre>
 */
public final class DeterminismCheck {
    private final LongFunction<App> game;
    private long[] seeds = {1, 2, 3};
    private int[] threadCounts = {2, 3, 8};
    private int ticks = 120;
    private Consumer<App> player = app -> {};
    private final List<String> trusted = new ArrayList<>();

    private DeterminismCheck(LongFunction<App> game) {
        this.game = game;
    }

    /** Prepares a check of the game that a function sets up anew from a seed: 120 ticks from the seeds 1, 2 and 3. */
    public static DeterminismCheck of(LongFunction<App> game) {
        return new DeterminismCheck(Objects.requireNonNull(game, "game"));
    }

    /** Sets the seeds. */
    public DeterminismCheck seeds(long... values) {
        if (values.length == 0) {
            throw new IllegalArgumentException("A check needs at least one seed.");
        }
        seeds = values.clone();
        return this;
    }

    /** Sets the thread counts to compare with one thread. They are 2, 3 and 8. */
    public DeterminismCheck threads(int... counts) {
        threadCounts = counts.clone();
        return this;
    }

    /** Sets how many ticks each run has. */
    public DeterminismCheck ticks(int count) {
        ticks = Ranges.positive("ticks", count);
        return this;
    }

    /** Sets what calls {@link App#input} and {@link App#send} before each tick. It plays one run, and the others repeat its input. */
    public DeterminismCheck player(Consumer<App> script) {
        player = Objects.requireNonNull(script, "script");
        return this;
    }

    /**
     * Leaves code out of the search for hazards, with all that it calls. This is for code that cannot carry
     * {@code @SuppressWarnings("covey:determinism")}, such as a library's.
     *
     * @param names qualified names of packages, classes, methods or fields, such as {@code "com.acme.Profiler.begin"}
     */
    public DeterminismCheck trust(String... names) {
        trusted.addAll(List.of(names));
        return this;
    }

    /**
     * Runs the check.
     *
     * @throws HazardException if the simulation's code can differ between runs or machines
     * @throws DesyncException if two runs differ
     * @throws HiddenStateException if the game keeps state where snapshots cannot see it
     */
    public void verify() {
        HazardSearch hazards = new HazardSearch(trusted);
        for (long seed : seeds) {
            List<Variant> variants = new ArrayList<>();
            try (App reference = game.apply(seed).threads(1)) {
                for (int threads : threadCounts) {
                    variants.add(new Variant.Threads(game.apply(seed), threads));
                }
                variants.add(new Variant.Frames(game.apply(seed), seed));
                variants.add(new Variant.Rewinding(game.apply(seed)));
                variants.add(new Variant.Reloading(() -> game.apply(seed), Math.max(1, ticks / 8)));
                runTogether(reference, variants, hazards, seed);
                requireNoHazards(hazards, reference); // Playing may have brought in more code and types.
            } finally {
                variants.forEach(variant -> variant.app().close());
            }
        }
    }

    private void runTogether(App reference, List<Variant> variants, HazardSearch hazards, long seed) {
        AtomicReference<TickInput> input = new AtomicReference<>(TickInput.NONE);
        reference.follow(input::set);
        Snapshot before = reference.snapshot();
        requireNoHazards(hazards, reference);
        for (Variant variant : variants) {
            requireSame(reference, variant, before, app -> {}, seed);
        }
        reference.startup();
        for (Variant variant : variants) {
            variant.start();
            requireSame(reference, variant, before, App::startup, seed);
        }
        for (int tick = 0; tick < ticks; tick++) {
            player.accept(reference);
            reference.snapshotInto(before);
            reference.tick();
            TickInput given = Objects.requireNonNull(input.get());
            for (Variant variant : variants) {
                variant.tick(given);
                requireSame(reference, variant, before, app -> variant.repeat(app, given), seed);
            }
        }
    }

    private static void requireSame(App reference, Variant variant, Snapshot before, Consumer<App> step, long seed) {
        if (reference.digest() == variant.app().digest()) {
            return;
        }
        String setting = "with seed " + seed + " " + variant.describe();
        Difference difference =
                DesyncFinder.describe(reference.snapshot(), variant.app().snapshot());
        Desync unrepeated = new Desync(
                reference.tickCount(),
                setting,
                DesyncFinder.writersOf(difference, AppAccess.of(reference.pluginAccess())),
                difference);
        throw new DesyncException(DesyncFinder.find(reference, variant.app(), before, step, setting)
                .orElse(unrepeated));
    }

    private static void requireNoHazards(HazardSearch hazards, App app) {
        List<String> findings = hazards.findNew(app);
        if (!findings.isEmpty()) {
            throw new HazardException(findings);
        }
    }
}
