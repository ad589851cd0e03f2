package dev.covey.examples.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Transient;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws images, shapes and text on 1280 by 720 units, from the top left, whatever the window's size. Insert it as a
 * resource, and the systems that take it run on the window's thread.
 */
@Resource
@Transient
public final class Canvas {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;
    private static final int MAX_BATCH = 8191;
    private static final int RING_SEGMENTS = 48;

    private final SpriteBatch batch = new SpriteBatch(MAX_BATCH);
    private final Viewport viewport;
    private final Sheet smooth = new Sheet(TextureFilter.Linear);
    private final Sheet sharp = new Sheet(TextureFilter.Nearest);
    private final PixelFont font = new PixelFont(sharp);
    private final TextureRegion solid = sharp.paint(1, 1, (x, y) -> 0xffffffff);
    private final TextureRegion disc = smooth.stencil(64, (x, y) -> (1 - Math.hypot(x, y)) * 24);
    private final TextureRegion glow = smooth.stencil(64, (x, y) -> Math.pow(Math.max(0, 1 - Math.hypot(x, y)), 2));
    private final float[] vertices = new float[20];

    Canvas() {
        OrthographicCamera camera = new OrthographicCamera();
        camera.setToOrtho(true);
        viewport = new FitViewport(WIDTH, HEIGHT, camera);
    }

    /** Returns the sheet for images that are scaled smoothly. */
    public Sheet smooth() {
        return smooth;
    }

    /** Returns the sheet for pixel art. */
    public Sheet sharp() {
        return sharp;
    }

    /** Returns where the mouse is, in the canvas's units. */
    public Vector2 mouse() {
        return viewport.unproject(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
    }

    /** Draws an image from its top left corner. A negative width mirrors it. */
    public void image(TextureRegion image, float x, float y, float width, float height, Color tint) {
        quad(image, x + width / 2, y + height / 2, width / 2, 0, 0, height / 2, tint);
    }

    /** Draws a square image around a point. The vector leads from there to the middle of its right edge. */
    public void turned(TextureRegion image, float x, float y, float aheadX, float aheadY, Color tint) {
        quad(image, x, y, aheadX, aheadY, -aheadY, aheadX, tint);
    }

    public void rectangle(float x, float y, float width, float height, Color color) {
        image(solid, x, y, width, height, color);
    }

    public void circle(float x, float y, float radius, Color color) {
        turned(disc, x, y, radius, 0, color);
    }

    /** Draws a light that fades towards its edge. */
    public void glow(float x, float y, float radius, Color color) {
        turned(glow, x, y, radius, 0, color);
    }

    public void line(float x1, float y1, float x2, float y2, float thickness, Color color) {
        float halfX = (x2 - x1) / 2;
        float halfY = (y2 - y1) / 2;
        float across = thickness / 2 / Math.max(Float.MIN_NORMAL, Vector2.len(halfX, halfY));
        quad(solid, x1 + halfX, y1 + halfY, halfX, halfY, -halfY * across, halfX * across, color);
    }

    /** Draws a part of a circle's outline, from 0 to 1, clockwise from the top. */
    public void ring(float x, float y, float radius, float thickness, float part, Color color) {
        float step = part * MathUtils.PI2 / RING_SEGMENTS;
        for (int i = 0; i < RING_SEGMENTS; i++) {
            line(
                    x + radius * MathUtils.sin(i * step),
                    y - radius * MathUtils.cos(i * step),
                    x + radius * MathUtils.sin((i + 1) * step),
                    y - radius * MathUtils.cos((i + 1) * step),
                    thickness,
                    color);
        }
    }

    /** Draws a line of text from its top left, {@code 9 * scale} high, and returns the x at which it ends. */
    public float text(String text, float x, float y, int scale, Color color) {
        float pen = Math.round(x);
        for (int i = 0; i < text.length(); i++) {
            TextureRegion glyph = font.glyph(text.charAt(i));
            image(glyph, pen, Math.round(y), glyph.getRegionWidth() * scale, PixelFont.HEIGHT * scale, color);
            pen += (glyph.getRegionWidth() + 1) * scale;
        }
        return pen;
    }

    /** Draws a line of text whose middle is at x. */
    public void centered(String text, float x, float y, int scale, Color color) {
        text(text, x - textWidth(text, scale) / 2, y, scale, color);
    }

    /** Breaks text at spaces into lines of at most a width. A word that is wider still gets a line to itself. */
    public List<String> wrap(String text, float width, int scale) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split("\\s+", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && textWidth(lines.get(last) + " " + word, scale) <= width) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    public float textWidth(String text, int scale) {
        return text.chars()
                .map(c -> (font.glyph((char) c).getRegionWidth() + 1) * scale)
                .sum();
    }

    void begin() {
        ScreenUtils.clear(Color.BLACK);
        viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight(), true);
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
    }

    void end() {
        batch.end();
    }

    void dispose() {
        batch.dispose();
        smooth.dispose();
        sharp.dispose();
    }

    /** Draws an image around a point. The vectors lead from there to the middles of its right and bottom edges. */
    public void quad(
            TextureRegion image, float x, float y, float rightX, float rightY, float downX, float downY, Color tint) {
        float color = tint.toFloatBits();
        corner(0, x - rightX - downX, y - rightY - downY, color, image.getU(), image.getV());
        corner(5, x - rightX + downX, y - rightY + downY, color, image.getU(), image.getV2());
        corner(10, x + rightX + downX, y + rightY + downY, color, image.getU2(), image.getV2());
        corner(15, x + rightX - downX, y + rightY - downY, color, image.getU2(), image.getV());
        batch.draw(image.getTexture(), vertices, 0, vertices.length);
    }

    private void corner(int at, float x, float y, float color, float u, float v) {
        vertices[at] = x;
        vertices[at + 1] = y;
        vertices[at + 2] = color;
        vertices[at + 3] = u;
        vertices[at + 4] = v;
    }
}
