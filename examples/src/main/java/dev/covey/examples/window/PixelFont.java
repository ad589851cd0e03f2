package dev.covey.examples.window;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The printable ASCII characters, drawn in {@code font.txt}. They stay sharp at any whole scale. */
final class PixelFont {
    static final int HEIGHT = 9;
    private static final int WIDTH = 5;
    private static final int SPACE_WIDTH = 3;
    private static final int PER_LINE = 16;

    private final TextureRegion[] glyphs = new TextureRegion['~' - ' ' + 1];

    PixelFont(Sheet sheet) {
        List<String> rows = read();
        TextureRegion all =
                sheet.paint(PER_LINE * (WIDTH + 1), rows.size(), (x, y) -> isInk(rows, x, y) ? 0xffffffff : 0);
        for (int i = 0; i < glyphs.length; i++) {
            int left = i % PER_LINE * (WIDTH + 1);
            int top = i / PER_LINE * (HEIGHT + 1);
            int[] inked = IntStream.range(left, left + WIDTH)
                    .filter(x -> IntStream.range(top, top + HEIGHT).anyMatch(y -> isInk(rows, x, y)))
                    .toArray();
            glyphs[i] = inked.length == 0
                    ? new TextureRegion(all, left, top, SPACE_WIDTH, HEIGHT)
                    : new TextureRegion(all, inked[0], top, inked[inked.length - 1] - inked[0] + 1, HEIGHT);
        }
    }

    /** Returns a character's image, which is a question mark if the font lacks it. */
    TextureRegion glyph(char character) {
        return glyphs[(character < ' ' || character > '~' ? '?' : character) - ' '];
    }

    private static boolean isInk(List<String> rows, int x, int y) {
        return rows.get(y).startsWith("#", x);
    }

    private static List<String> read() {
        try (InputStream in = Objects.requireNonNull(PixelFont.class.getResourceAsStream("font.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
