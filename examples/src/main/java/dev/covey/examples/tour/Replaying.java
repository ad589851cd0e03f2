package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import java.nio.file.Path;

final class Replaying {
    private Replaying() {}

    // snippet: start
    static void run(Path folder) {
        Path file = folder.resolve("drive.replay");
        App live = Rollback.game(1);
        Recorder recorder = Recorder.start(live, file);
        try (recorder) {
            for (int tick = 0; tick < 100; tick++) {
                live.input(new Rollback.Pad(tick / 10));
                live.tick();
            }
        }

        App viewer = Rollback.game(1);
        try (Playback playback = Replay.read(file).play(viewer)) {
            System.out.println("desync: " + playback.verify());
            playback.seek(30);
            System.out.println("at tick 30: " + viewer.world().resource(Rollback.Distance.class));
        }
    }
    // snippet: end
}
