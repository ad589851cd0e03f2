package dev.covey.ecs.internal.determinism;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * One way of running a game that must not change its result. The check runs each beside a plain run with the same
 * input, and compares digests after every tick.
 */
public abstract sealed class Variant {
    public App app;

    public Variant(App app) {
        this.app = app;
    }

    /** Returns the app, which a variant may replace as it goes. */
    public App app() {
        return app;
    }

    public abstract String describe();

    public void start() {
        app.follow(input -> {});
        app.startup();
    }

    public void tick(TickInput input) {
        app.tick(input);
    }

    /** Runs one tick on this variant's app or on the reference, for the desync finder. */
    public void repeat(App on, TickInput input) {
        on.tick(input);
    }

    public static final class Threads extends Variant {
        private final int count;

        public Threads(App app, int count) {
            super(app.threads(count).parallelThreshold(Duration.ZERO));
            this.count = count;
        }

        @Override
        public String describe() {
            return "on " + count + " threads";
        }
    }

    public static final class Frames extends Variant {
        private static final int MAX_FRAMES = 3;
        private static final long MAX_FRAME_NANOS = 30_000_000;

        private final SplittableRandom random;

        public Frames(App app, long seed) {
            super(app.threads(1));
            random = new SplittableRandom(seed);
        }

        @Override
        public String describe() {
            return "with frames between ticks";
        }

        @Override
        public void tick(TickInput input) {
            present(random.nextInt(MAX_FRAMES + 1));
            app.tick(input);
        }

        @Override
        public void repeat(App on, TickInput input) {
            present(on == app ? 1 : 0);
            on.tick(input);
        }

        private void present(int frames) {
            for (int i = 0; i < frames; i++) {
                app.present(random.nextLong(MAX_FRAME_NANOS));
            }
            // What presentation sends is input, and every run gets the same input.
            AppAccess.of(app.pluginAccess()).dropPendingInput();
        }
    }

    public static final class Rewinding extends Variant {
        private final Snapshot before;

        public Rewinding(App app) {
            super(app.threads(1));
            before = app.snapshot();
        }

        @Override
        public String describe() {
            return "when ticks are rewound and run again";
        }

        @Override
        public void tick(TickInput input) {
            app.snapshotInto(before);
            app.tick(input);
            app.restore(before);
            app.tick(input);
        }
    }

    public static final class Reloading extends Variant {
        private final Supplier<App> game;
        private final int period;

        public Reloading(Supplier<App> game, int period) {
            super(game.get().threads(1));
            this.game = game;
            this.period = period;
        }

        @Override
        public String describe() {
            return "after a save was loaded into a new app";
        }

        @Override
        public void tick(TickInput input) {
            if (app.tickCount() % period == 0) {
                ByteArrayOutputStream save = new ByteArrayOutputStream();
                Saves.write(app, save);
                app.close();
                app = game.get().threads(1);
                Saves.load(app, new ByteArrayInputStream(save.toByteArray()));
                start();
            }
            app.tick(input);
        }
    }
}
