package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.window.Canvas;
import dev.covey.net.ClientStats;
import dev.covey.net.ImpairedTransport;
import dev.covey.net.LinkQuality;
import java.util.Locale;

/** The connection's figures, and the delay and loss that the player has added to it. */
final class NetworkPanel {
    private static final int DELAY_STEP_TICKS = 3;
    private static final int MAX_DELAY_STEPS = 5;
    private static final int LOSS_STEP_PERCENT = 5;
    private static final int MAX_LOSS_STEPS = 10;
    private static final float LEFT = 830;

    private final Canvas canvas;
    private final ImpairedTransport link;
    private int delaySteps;
    private int lossSteps;
    private int ticksMeasured;
    private long bytesBefore;
    private double kilobytesPerSecond;

    NetworkPanel(Canvas canvas, ImpairedTransport link) {
        this.canvas = canvas;
        this.link = link;
    }

    /** Adds or takes away steps of delay and of loss. */
    void worsen(int delay, int loss) {
        delaySteps = Math.max(0, Math.min(MAX_DELAY_STEPS, delaySteps + delay));
        lossSteps = Math.max(0, Math.min(MAX_LOSS_STEPS, lossSteps + loss));
        link.quality(LinkQuality.perfect()
                .latencyTicks(delaySteps * DELAY_STEP_TICKS)
                .jitterTicks(Math.min(1, delaySteps))
                .loss(lossSteps * LOSS_STEP_PERCENT / 100.0));
    }

    /** Returns what has been added to a round trip, and to the loss in each direction. */
    String added() {
        return 2 * delaySteps * DELAY_STEP_TICKS * 1000 / Arena.TICK_RATE + " ms and " + lossSteps * LOSS_STEP_PERCENT
                + "% loss";
    }

    void draw(ClientStats stats, int ticksPassed) {
        ticksMeasured += ticksPassed;
        if (ticksMeasured >= Arena.TICK_RATE) {
            // A new connection counts from zero again.
            kilobytesPerSecond =
                    Math.max(0, stats.bytesReceived() - bytesBefore) / 1000.0 * Arena.TICK_RATE / ticksMeasured;
            bytesBefore = stats.bytesReceived();
            ticksMeasured = 0;
        }
        pair("ping", stats.roundTrip().toMillis() + " ms", LEFT, 11);
        pair("loss", Math.round(100 * stats.loss()) + "%", LEFT, 34);
        pair("receiving", String.format(Locale.ROOT, "%.1f kB/s", kilobytesPerSecond), LEFT + 160, 11);
        pair("corrections", Long.toString(stats.corrections()), LEFT + 160, 34);
        pair("added", added(), Camera.LEFT, 34);
    }

    private void pair(String label, String value, float x, float y) {
        canvas.text(value, canvas.text(label + " ", x, y, 2, Palette.DIM), y, 2, Color.WHITE);
    }
}
