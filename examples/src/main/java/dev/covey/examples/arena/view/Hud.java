package dev.covey.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Team;
import dev.covey.examples.arena.online.Invitation;
import dev.covey.examples.window.Canvas;
import dev.covey.net.backfill.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The score, the clock, the keys, and what is announced in the middle. */
final class Hud {
    private static final float CENTER = Canvas.WIDTH / 2f;
    private static final float NOTICE_WIDTH = 1080;
    private static final int MAX_LINES = 5;

    private final Canvas canvas;

    Hud(Canvas canvas) {
        this.canvas = canvas;
    }

    void score(Scoreboard board, long tick) {
        plate(Team.RED, board.red(), CENTER - 104);
        plate(Team.BLUE, board.blue(), CENTER + 104);
        canvas.centered(clock(board.secondsLeft(tick)), CENTER, 20, 3, Color.WHITE);
        String call = switch (board.phase(tick)) {
            case WAITING -> "Waiting for players";
            case KICKOFF -> "Kickoff";
            case PLAY -> "";
            case OVER -> board.red() == board.blue() ? "A draw" : board.red() > board.blue() ? "Red wins" : "Blue wins";
        };
        canvas.centered(call, CENTER, 130, 6, Color.WHITE);
    }

    void role(String role, Color color) {
        canvas.text(role, Camera.LEFT, 11, 2, color);
    }

    void keys(boolean canRestart) {
        float x = Camera.LEFT;
        List<String> pairs =
                new ArrayList<>(List.of("WASD move", "Mouse shoot", "Space dash", "1/2 delay", "3/4 loss", "5 drop"));
        pairs.addAll(canRestart ? List.of("6 restart", "Esc quit") : List.of("Esc quit"));
        for (String pair : pairs) {
            int gap = pair.indexOf(' ');
            x = canvas.text(pair.substring(0, gap), x, Canvas.HEIGHT - 27, 2, Color.WHITE);
            x = canvas.text(pair.substring(gap), x, Canvas.HEIGHT - 27, 2, Palette.DIM) + 30;
        }
    }

    void prompt(Invitation offer, long tick) {
        Color team = Palette.of(offer.team());
        float left = (float) (offer.expiresAt() - tick) / Arena.TICK_RATE * 1000 / Offer.LIFETIME_MILLIS;
        box(520, 176);
        canvas.rectangle(CENTER - 260, 444, 520 * Math.max(0, Math.min(1, left)), 4, team);
        canvas.centered("Take over a bot?", CENTER, 292, 4, Color.WHITE);
        canvas.centered(nameOf(offer.team()) + " team, slot " + offer.slot(), CENTER, 342, 2, team);
        String standing = "Red " + offer.red() + ", Blue " + offer.blue() + ", " + clock(offer.secondsLeft()) + " left";
        canvas.centered(standing, CENTER, 370, 2, Palette.DIM);
        canvas.centered("Y to play from the next kickoff, N to watch", CENTER, 410, 2, Palette.GOOD);
    }

    /** Shows a headline, and under it a text that may be long. */
    void notice(String headline, String detail) {
        List<String> lines = canvas.wrap(detail, NOTICE_WIDTH - 40, 2).stream()
                .limit(MAX_LINES)
                .toList();
        box(NOTICE_WIDTH, 80 + 26 * lines.size());
        canvas.centered(headline, CENTER, 292, 4, Color.WHITE);
        for (int i = 0; i < lines.size(); i++) {
            canvas.centered(lines.get(i), CENTER, 342 + 26 * i, 2, Palette.DIM);
        }
    }

    static String nameOf(Team team) {
        return team == Team.RED ? "Red" : "Blue";
    }

    private void box(float width, float height) {
        canvas.rectangle(CENTER - width / 2, 272, width, height, Palette.PANEL);
    }

    private void plate(Team team, int points, float x) {
        canvas.glow(x, 30, 70, Palette.faded(Palette.of(team), 0.35f));
        canvas.rectangle(x - 38, 10, 76, 40, Palette.of(team));
        canvas.centered(Integer.toString(points), x + 2, 16, 4, Palette.NIGHT);
    }

    private static String clock(int seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
