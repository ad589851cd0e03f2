package dev.covey.examples.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import dev.covey.ecs.error.CoveyException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves what has been drawn as a PNG. */
final class Screenshot {
    private Screenshot() {}

    static void save(Path file) {
        Pixmap pixels = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        ByteBuffer rgba = pixels.getPixels();
        for (int alpha = 3; alpha < rgba.limit(); alpha += 4) {
            rgba.put(alpha, (byte) 0xff); // Blending leaves holes that a screen ignores and a PNG would not.
        }
        PixmapIO.PNG encoder = new PixmapIO.PNG();
        try (OutputStream out = Files.newOutputStream(file)) {
            encoder.write(out, pixels);
        } catch (IOException e) {
            throw new CoveyException("Cannot write the screenshot " + file + ": " + e.getMessage(), e);
        } finally {
            encoder.dispose();
            pixels.dispose();
        }
    }
}
