package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.World;
import dev.covey.examples.arena.Brain;
import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;

/** Plays as a client, from what that client sees, and takes any slot that it is offered. */
public final class Bot implements AutoCloseable {
    private final Guest guest;
    private final Rng whims;

    public Bot(Guest guest, long seed) {
        this.guest = guest;
        whims = new WyRand(seed);
    }

    public Guest guest() {
        return guest;
    }

    /** Decides, and runs one tick and the frame around it. */
    public void tick() {
        frame(guest.app().world().resource(FixedTime.class).deltaNanos());
    }

    /** Decides, and runs a frame with the ticks that are due in it. */
    public void frame(long elapsedNanos) {
        App app = guest.app();
        World world = app.world();
        guest.answer(true);
        guest.fighter()
                .filter(self -> Brain.isDue(world.get(self, Fighter.class), app.tickCount()) && isPlaying(app))
                .ifPresent(self -> app.input(Brain.decide(self, world.query(Brain.Sight.class), whims)));
        app.update(elapsedNanos);
    }

    private static boolean isPlaying(App app) {
        return app.world().resource(Scoreboard.class).phase(app.tickCount()) == Scoreboard.Phase.PLAY;
    }

    @Override
    public void close() {
        guest.close();
    }
}
