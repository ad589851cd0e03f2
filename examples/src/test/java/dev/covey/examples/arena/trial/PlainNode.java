package dev.covey.examples.arena.trial;

import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Metronome;

/** The game of a {@link TrialNode}, served as {@code arena server} does, with no log. */
final class PlainNode {
    private PlainNode() {}

    public static void main(String[] args) {
        TrialNode.endWithTrial(args);
        try (Metronome clock = new Metronome();
                Host host = TrialNode.host(args)) {
            while (clock.await()) {
                host.tick();
            }
        }
    }
}
