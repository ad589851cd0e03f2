package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.swarm.Swarm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Seeded pairs of files of about 16 MB. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record PatchInputs(byte[] old, byte[] updated) {
    static final List<String> NAMES =
            List.of("save", "save-later", "program", "edited", "periodic", "zeros", "unrelated");

    private static final int BYTES = 16_000_000;
    private static final int CREATURES = 192_000;

    static PatchInputs named(String name) throws IOException {
        Random random = new Random(7);
        return switch (name) {
            case "save" -> saves(1);
            case "save-later" -> saves(60);
            case "program" -> edited(program(), random);
            case "edited" -> edited(noise(BYTES, random), random);
            case "periodic" -> edited(repeated(noise(1000, random)), random);
            case "zeros" -> new PatchInputs(speckled(random), speckled(random));
            case "unrelated" -> new PatchInputs(noise(BYTES, random), noise(BYTES, random));
            default -> throw new IllegalArgumentException("There is no input " + name + ", only " + NAMES);
        };
    }

    private static PatchInputs saves(int ticksApart) {
        try (App app = Swarm.create(42, CREATURES)) {
            return new PatchInputs(saveAfter(30, app), saveAfter(ticksApart, app));
        }
    }

    private static byte[] saveAfter(int ticks, App app) {
        for (int i = 0; i < ticks; i++) {
            app.tick();
        }
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        return save.toByteArray();
    }

    /** The start of the running JDK's class library. */
    private static byte[] program() throws IOException {
        try (InputStream in = Files.newInputStream(Path.of(System.getProperty("java.home"), "lib", "modules"))) {
            return in.readNBytes(BYTES);
        }
    }

    /** Deletes a few bytes and inserts a few, about every 16 kB. */
    private static PatchInputs edited(byte[] old, Random random) {
        ByteArrayOutputStream updated = new ByteArrayOutputStream();
        for (int at = 0; at < old.length; at += random.nextInt(40)) {
            int kept = Math.min(old.length - at, random.nextInt(32_000));
            updated.write(old, at, kept);
            updated.writeBytes(noise(random.nextInt(40), random));
            at += kept;
        }
        return new PatchInputs(old, updated.toByteArray());
    }

    private static byte[] repeated(byte[] unit) {
        byte[] bytes = new byte[BYTES];
        for (int i = 0; i < BYTES; i++) {
            bytes[i] = unit[i % unit.length];
        }
        return bytes;
    }

    private static byte[] speckled(Random random) {
        byte[] bytes = new byte[BYTES];
        for (int i = 0; i < 10_000; i++) {
            bytes[random.nextInt(BYTES)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static byte[] noise(int length, Random random) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}
