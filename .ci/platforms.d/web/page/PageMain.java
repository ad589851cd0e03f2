package dev.covey.probe.page;

import dev.covey.ecs.replay.Replay;
import dev.covey.probe.PlatformProbe;
import java.util.Base64;

/** What the page runs. Its first argument chooses a part, and files travel as Base64. */
public final class PageMain {
    private PageMain() {}

    public static void main(String[] args) {
        switch (args[0]) {
            case "probe" -> probe(decode(args[1]), decode(args[2]));
            case "survey" -> {
                LanguageSurvey.print();
                LibrarySurvey.print();
                TextSurvey.print();
                CollectionSurvey.print();
                FeatureSurvey.print();
                SceneSurvey.print();
            }
            default -> throw new IllegalArgumentException("There is no part " + args[0]);
        }
    }

    /** Prints this platform's save and replay, and then the probe's output. */
    private static void probe(byte[] otherSave, byte[] otherReplay) {
        PlatformProbe probe = new PlatformProbe();
        System.out.println(Base64.getEncoder().encodeToString(probe.save()));
        System.out.println(Base64.getEncoder().encodeToString(probe.replay()));
        System.out.print(probe.report() + probe.verify(otherSave, Replay.read(otherReplay)));
    }

    private static byte[] decode(String text) {
        return Base64.getDecoder().decode(text);
    }
}
