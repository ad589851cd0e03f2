package dev.covey.examples.window;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import java.util.function.IntBinaryOperator;

/** Turns formulas into images. Images of one sheet share a texture, so that they are drawn in one batch. */
public final class Sheet implements Disposable {
    private static final int SIDE = 1024;
    private static final int PADDING = 2;

    private final TextureFilter filter;
    private final PixmapPacker packer = new PixmapPacker(SIDE, SIDE, Pixmap.Format.RGBA8888, PADDING, true);
    private int images;

    Sheet(TextureFilter filter) {
        this.filter = filter;
    }

    /** Makes an image from the RGBA8888 colour of each pixel's column and row. */
    public TextureRegion paint(int width, int height, IntBinaryOperator pixel) {
        Pixmap image = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        image.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.drawPixel(x, y, pixel.applyAsInt(x, y));
            }
        }
        String name = "image" + images++;
        PixmapPacker.PixmapPackerRectangle place = packer.pack(name, image);
        image.dispose();
        packer.updatePageTextures(filter, filter, false);
        Texture texture = packer.getPage(name).getTexture();
        return new TextureRegion(texture, place.getX(), place.getY(), width, height);
    }

    /** Makes a white, square image with smooth edges, to be tinted when it is drawn. */
    public TextureRegion stencil(int side, Opacity shape) {
        int samples = 4;
        return paint(side, side, (x, y) -> {
            double sum = 0;
            for (int i = 0; i < samples * samples; i++) {
                int row = i / samples;
                sum += Math.max(
                        0,
                        Math.min(
                                1,
                                shape.at(
                                        (x + (i % samples + 0.5) / samples) * 2 / side - 1,
                                        (y + (row + 0.5) / samples) * 2 / side - 1)));
            }
            return Color.rgba8888(1, 1, 1, (float) sum / (samples * samples));
        });
    }

    @Override
    public void dispose() {
        packer.getPages().forEach(page -> page.getTexture().dispose());
        packer.dispose();
    }

    /** A shape, as its opacity from 0 to 1 at each point of the square from -1 to 1. */
    @FunctionalInterface
    public interface Opacity {
        double at(double x, double y);
    }
}
