package dev.covey.net.internal.server.log;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;

/** How the leader lets time pass. It is logged so that the next leader does the same. */
record GameClock(boolean paused, double speed) {
    private static final double MAX_SPEED = 1e6;

    static GameClock read(ByteReader in) {
        GameClock clock = new GameClock(in.readBoolean(), in.readDouble());
        if (!(clock.speed >= 0 && clock.speed <= MAX_SPEED)) {
            throw new FormatException("the game's speed is out of range: speed=" + clock.speed);
        }
        return clock;
    }

    void write(ByteWriter out) {
        out.writeBoolean(paused);
        out.writeDouble(speed);
    }
}
