package dev.covey.probe;

import dev.covey.ecs.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Runs the probe where there are files. */
public final class ProbeMain {
    private static final String SAVE = "probe.covey";
    private static final String REPLAY = "probe.replay";

    private ProbeMain() {}

    /** Writes a save and a replay into the current folder, and then verifies those in the folder that is named. */
    public static void main(String[] args) throws IOException {
        PlatformProbe probe = new PlatformProbe();
        Files.write(Paths.get(SAVE), probe.save());
        Files.write(Paths.get(REPLAY), probe.replay());
        System.out.print(probe.report());
        Path other = Paths.get(args[0]);
        System.out.print(probe.verify(Files.readAllBytes(other.resolve(SAVE)), Replay.read(other.resolve(REPLAY))));
    }
}
