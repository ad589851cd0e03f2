package dev.covey.examples.web;

import dev.covey.examples.arena.Fighter;
import dev.covey.examples.arena.Position;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Team;
import dev.covey.examples.arena.online.Guest;
import dev.covey.net.ClientStats;
import java.util.Locale;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The text around the canvas. It is set as text, never as markup, since a server words some of it. */
final class StatusLines {
    private final Guest guest;

    StatusLines(Guest guest) {
        this.guest = guest;
    }

    void show(Optional<Position> place) {
        Scoreboard board = guest.app().world().resource(Scoreboard.class);
        long tick = guest.app().tickCount();
        int seconds = board.secondsLeft(tick);
        ClientStats stats = guest.client().stats();
        set("role", role());
        set("score", format("Red %d : %d Blue \u00b7 %d:%02d", board.red(), board.blue(), seconds / 60, seconds % 60));
        set(
                "notice",
                guest.isConnected()
                        ? call(board, tick)
                        : guest.client().closeReason().orElse(""));
        set("place", place.map(me -> format("At %.1f, %.1f", me.x(), me.y())).orElse(""));
        set(
                "network",
                format(
                        "\u00b7 Ping %d ms \u00b7 %d corrections",
                        stats.roundTrip().toMillis(), stats.corrections()));
    }

    private String role() {
        return switch (guest.client().status()) {
            case CONNECTING -> "Connecting";
            case DISCONNECTED -> "Disconnected";
            case CONNECTED ->
                guest.fighter()
                        .map(me -> guest.app().world().get(me, Fighter.class).team())
                        .map(team -> team == Team.RED ? "Playing for Red" : "Playing for Blue")
                        .orElse(guest.awaitsKickoff() ? "Waiting for a kickoff" : "Watching");
        };
    }

    private String call(Scoreboard board, long tick) {
        if (guest.invitation().isPresent()) {
            return "Take over a bot? Y to play from the next kickoff, N to watch";
        }
        return switch (board.phase(tick)) {
            case WAITING -> "Waiting for players";
            case KICKOFF -> "Kickoff";
            case PLAY -> "";
            case OVER -> "The match is over";
        };
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    // Setting the same text again would end a selection, and make a screen reader repeat it.
    private static void set(String id, String text) {
        HTMLElement element = HTMLDocument.current().getElementById(id);
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }
}
