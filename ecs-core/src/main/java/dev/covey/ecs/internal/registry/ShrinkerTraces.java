package dev.covey.ecs.internal.registry;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.platform.ByteStreams;
import dev.covey.ecs.platform.Platform;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells whether a shrinker has been at a class, so that its name may not be the one in its source. Rules that were written by hand can
 * rename one class and leave all others and the list as they were, so the class's own file is asked too.
 */
public final class ShrinkerTraces {
    private static final String R8_MARKER = "~~R8{";

    private static final int MAGIC_AND_VERSION_BYTES = 8;
    private static final int UTF8_TAG = 1;

    /** The bytes that follow each tag of a constant pool, from JVMS 4.4. One with 8 takes two places. */
    private static final int[] CONSTANT_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private ShrinkerTraces() {}

    public static boolean areOn(Class<?> type, ClassLoader loader) {
        if (Platform.isJvm()) {
            return RegistryFiles.covering(type, loader).isRewritten() || areInClassFile(type, loader);
        }
        // Android has no class files, but its R8 rewrites the list whatever it renames.
        return (Platform.hasResources() && RegistryFiles.allOf(loader).isRewritten())
                || Listing.of(loader).isRenamed();
    }

    private static boolean areInClassFile(Class<?> type, ClassLoader loader) {
        String name = type.getName().replace('.', '/') + ".class";
        try (InputStream file = loader.getResourceAsStream(name)) {
            return file != null && areAmong(textsOf(new DataInputStream(new BufferedInputStream(file))));
        } catch (IOException e) {
            throw new CoveyException("Cannot read " + name + ": " + e.getMessage(), e);
        }
    }

    // Whatever their rules, R8 signs each class and ProGuard sorts its constants. A compiler writes them as it needs
    // them.
    private static boolean areAmong(List<String> texts) {
        boolean sorted = true;
        for (int i = 0; i < texts.size(); i++) {
            if (texts.get(i).startsWith(R8_MARKER)) {
                return true;
            }
            sorted &= i == 0 || texts.get(i - 1).compareTo(texts.get(i)) <= 0;
        }
        return sorted;
    }

    private static List<String> textsOf(DataInputStream in) throws IOException {
        ByteStreams.skip(in, MAGIC_AND_VERSION_BYTES);
        List<String> texts = new ArrayList<>();
        for (int place = 1, places = in.readUnsignedShort(); place < places; place++) {
            int tag = in.readUnsignedByte();
            if (tag == UTF8_TAG) {
                texts.add(in.readUTF());
            } else if (tag < CONSTANT_BYTES.length) {
                ByteStreams.skip(in, CONSTANT_BYTES[tag]);
                place += CONSTANT_BYTES[tag] == Long.BYTES ? 1 : 0;
            } else {
                break; // A newer Java has added a kind of constant.
            }
        }
        return texts;
    }
}
