package dev.covey.probe.page;

import dev.covey.ecs.App;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Base64;

/** On TeaVM's JavaScript back end a game plays and saves, but what needs agreement is refused. The argument is a replay. */
public final class JavaScriptMain {
    private JavaScriptMain() {}

    public static void main(String[] args) {
        try (App app = Village.create()) {
            FeatureSurvey.tick(app, 5);
            Saves.load(app, new ByteArrayInputStream(FeatureSurvey.save(app)));
            SaveContents contents = SaveContents.of(app.snapshot());
            requireRefusal("a digest", app::digest);
            requireRefusal("comparing saves", () -> contents.differences(contents, 1));
            requireRefusal("recording", () -> Recorder.start(app, new ByteArrayOutputStream(), RecordOptions.defaults()));
            requireRefusal("playback", () -> Replay.read(Base64.getDecoder().decode(args[0])).play(app));
        }
        requireRefusal("prediction", FeatureSurvey::predict);
        requireRefusal("a peer", FeatureSurvey::playAsPeers);
    }

    private static void requireRefusal(String what, Runnable work) {
        try {
            work.run();
        } catch (ConfigurationException refusal) {
            if (refusal.getMessage().contains("computes floats as doubles")) {
                System.out.println(what + ": " + refusal.getMessage());
                return;
            }
            throw refusal;
        }
        throw new IllegalStateException("JavaScript did not refuse " + what + ".");
    }
}
