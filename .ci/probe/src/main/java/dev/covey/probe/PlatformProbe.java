package dev.covey.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ComponentTraffic;
import dev.covey.net.LinkQuality;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.probe.Salvage.Helm;
import dev.covey.probe.Salvage.Ledger;
import dev.covey.probe.Salvage.Signal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** Plays {@link Salvage} alone and over a network, and checks what another platform has written. It uses no files. */
public final class PlatformProbe {
    private static final int TICKS = 120;
    private static final int SAVE_TICK = 70;
    private static final int TICKS_PER_PRESS = 20;

    private final ByteArrayOutputStream save = new ByteArrayOutputStream();
    private final ByteArrayOutputStream replay = new ByteArrayOutputStream();
    private final StringBuilder report = new StringBuilder();
    private final Hash total = new Hash();
    private final long finalDigest;

    /** Plays everything. */
    public PlatformProbe() {
        note("math", Numbers.math());
        note("generators", Numbers.generators());
        note("geometry", Numbers.geometry());
        finalDigest = playAlone();
        note("game", finalDigest);
        note("save", new Hash().addBytes(save()).value());
        note("replay", new Hash().addBytes(replay()).value());
        playOnline();
        checkBrokenText();
        note("digest", total.value());
    }

    /** Returns a line {@code name=value} for each part, and last {@code digest=}, which covers them all. */
    public String report() {
        return report.toString();
    }

    /** Returns a save from the middle of the game. */
    public byte[] save() {
        return save.toByteArray();
    }

    /** Returns a replay of the whole game. */
    public byte[] replay() {
        return replay.toByteArray();
    }

    /**
     * Plays on from another platform's save, and plays its replay.
     *
     * @return the line that says so, to print after the report
     * @throws IllegalStateException unless both end as this platform's game did
     */
    public String verify(byte[] otherSave, Replay otherReplay) {
        try (App app = Salvage.game()) {
            Saves.load(app, new ByteArrayInputStream(otherSave));
            play(app, TICKS);
            require(app.digest() == finalDigest, "The game that went on from the save ended differently.");
        }
        try (App app = Salvage.game();
                Playback playback = otherReplay.play(app)) {
            playback.verify().ifPresent(desync -> require(false, "The replay differs: " + desync));
            require(app.digest() == finalDigest, "The replay ended differently.");
        }
        return "verified\n";
    }

    private long playAlone() {
        try (App app = Salvage.game()) {
            Recorder recorder = Recorder.start(
                    app, replay, RecordOptions.defaults().digestEvery(1).keyframeEvery(50));
            try (recorder) {
                play(app, SAVE_TICK);
                Saves.write(app, save);
                play(app, TICKS);
            }
            int drops = app.world().resource(Ledger.class).drops();
            require(drops == TICKS / TICKS_PER_PRESS, "The latched press was seen " + drops + " times.");
            return app.digest();
        }
    }

    private void playOnline() {
        SimulatedNetwork network = new SimulatedNetwork(3)
                .quality(LinkQuality.perfect().latencyTicks(2).jitterTicks(1).loss(0.1));
        ServerPlugin serving = new ServerPlugin(network.listen()).firstClient(1);
        try (App server = Salvage.game().addPlugins(serving);
                App client = Salvage.shared().addPlugins(new ClientPlugin(network.connect()))) {
            for (int tick = 1; tick <= TICKS; tick++) {
                play(server, tick);
                network.tick();
                client.tick();
            }
            require(client.world().resource(Ledger.class).drops() > 0, "The client has not received the ledger.");
            long bits = 0;
            for (ComponentTraffic traffic : serving.traffic()) {
                bits += traffic.bits();
            }
            note("wire", bits);
            note("mirror", client.digest());
        }
    }

    /** Covey stores half a surrogate pair as it is. UTF-8, which a codec may use, has a question mark for it. */
    private static void checkBrokenText() {
        String text = "\udc00\u2693\ud800\ud800";
        ByteWriter out = new ByteWriter();
        out.writeString(text);
        require(new ByteReader(out.toByteArray()).readString().equals(text), "A lone surrogate was not stored.");
        require(
                new String(text.getBytes(UTF_8), UTF_8).equals("?\u2693??"),
                "UTF-8 treats a lone surrogate differently.");
    }

    private static void play(App app, int lastTick) {
        for (long tick = app.tickCount(); tick < lastTick; tick++) {
            float turn = (tick % 50 - 20) / 7f;
            if (tick % TICKS_PER_PRESS == 3) {
                app.input(new Helm(turn, true)); // Let go before the tick, so only the latch keeps it.
                app.send(new Signal("buoy \u2693 " + tick));
            }
            app.input(new Helm(turn, false));
            app.tick();
        }
    }

    private void note(String name, long value) {
        total.add(value);
        report.append(name).append('=').append(Long.toHexString(value)).append('\n');
    }

    private static void require(boolean condition, String failure) {
        if (!condition) {
            throw new IllegalStateException(failure);
        }
    }
}
