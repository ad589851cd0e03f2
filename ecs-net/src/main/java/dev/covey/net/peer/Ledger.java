package dev.covey.net.peer;

import dev.covey.ecs.TickInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every player's frames, and from them each tick's input and who plays in it. */
final class Ledger {
    /**
     * How long after its admission a player joins. It is more than anybody can run or give input ahead, so the join is never
     * guessed wrong, and the newcomer has time to hear of it.
     */
    static final int ADMISSION_TICKS = PeerOptions.MAX_WINDOW + PeerOptions.MAX_DELAY + 12;

    private static final int MAX_AHEAD = Track.HISTORY / 8;

    final Frames frames;

    private final Track[] tracks;
    private long confirmed;
    private long earliestSurprise = Long.MAX_VALUE;

    Ledger(Frames frames, Roster roster) {
        this.frames = frames;
        confirmed = roster.tick();
        tracks = new Track[roster.stays().size()];
        for (int player = 0; player < tracks.length; player++) {
            Roster.Stay stay = roster.stays().get(player);
            tracks[player] = new Track(confirmed);
            if (stay.lasts()) {
                tracks[player].open(stay.since(), frames.joined(player));
            } else {
                tracks[player].endedSince(stay.since());
            }
        }
    }

    int players() {
        return tracks.length;
    }

    Track track(int player) {
        return tracks[player];
    }

    /** Returns whether somebody is a player who has not been given up on. */
    boolean isOpen(int player) {
        return player != Players.NOBODY && tracks[player].isOpen();
    }

    /** Takes a frame if it is the player's next, and is not so far ahead that it would push out one still needed. */
    void offer(int player, long tick, Frame frame) {
        Track track = tracks[player];
        if (!track.hasEnded() && tick == track.newest() + 1 && tick <= confirmed + MAX_AHEAD) {
            track.append(frame);
            if (frame.kind != Frame.Kind.EMPTY) {
                earliestSurprise = Math.min(earliestSurprise, tick);
            }
        }
    }

    /** Returns the earliest tick whose input has turned out other than guessed since the last call. */
    long takeSurprise() {
        long tick = earliestSurprise;
        earliestSurprise = Long.MAX_VALUE;
        return tick;
    }

    /** Returns the latest tick for which every frame is here. */
    long complete() {
        long complete = confirmed + MAX_AHEAD;
        for (Track track : tracks) {
            complete = track.hasEnded() ? complete : Math.min(complete, track.newest());
        }
        return complete;
    }

    /** Returns a tick's input, as far as it is known. */
    TickInput input(long tick) {
        List<Object> messages = new ArrayList<>();
        List<TickInput.PlayerInput> inputs = new ArrayList<>();
        for (Track track : tracks) {
            messages.addAll(track.at(tick).input.messages());
            inputs.addAll(track.at(tick).input.inputs());
        }
        return new TickInput(messages, inputs, false);
    }

    long confirmed() {
        return confirmed;
    }

    /** Confirms the next tick. Its admissions depend on final frames alone, so every peer makes the same ones. */
    void confirmNext() {
        confirmed++;
        int admitted = 0;
        for (Track track : tracks) {
            admitted |= track.at(confirmed).admitted;
        }
        for (int player = 0; player < tracks.length; player++) {
            if ((admitted >> player & 1) != 0 && isAbsent(tracks[player])) {
                tracks[player].open(confirmed + ADMISSION_TICKS, frames.joined(player));
            }
        }
    }

    Roster roster() {
        return new Roster(
                confirmed,
                Stream.of(tracks)
                        .map(track -> new Roster.Stay(track.since(), !isAbsent(track)))
                        .toList());
    }

    private boolean isAbsent(Track track) {
        return track.hasEnded() && track.newest() <= confirmed;
    }
}
