package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.Corpus;
import dev.covey.net.internal.autosave.ChainFile;
import dev.covey.net.internal.autosave.ChainReader;
import dev.covey.net.internal.patch.UpdateData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Each part is a file of an autosave folder. Its first byte gives its name and says whether the rest is the file itself, or
 * a save to wrap with the right hashes.
 */
public class AutosaveFuzzTest {
    private static final int MAX_FILES = 6;
    private static final int WHOLE = 1;
    private static final int WRAPPED = 2;
    private static final PatchLimits LIMITS =
            PatchLimits.forApplying().withNewBytes(1 << 12).withPatchBytes(1 << 10);

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    @Test
    void theCorpusIsReadOrRefusedCleanly() throws IOException {
        Corpus.replay("Autosave", AutosaveFuzzTest::accepts);
    }

    private static boolean accepts(byte[] input) {
        try {
            Path folder = Files.createTempDirectory("fuzz");
            try {
                return reads(folder, fill(folder, input));
            } finally {
                try (Stream<Path> files = Files.list(folder)) {
                    for (Path file : files.toList()) {
                        Files.delete(file);
                    }
                }
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the hashes that the files claim for their results. */
    private static Set<Fingerprint> fill(Path folder, byte[] input) throws IOException {
        Set<Fingerprint> promised = new HashSet<>();
        byte[] previous = new byte[0];
        for (byte[] part : Corpus.parts(input).stream()
                .filter(part -> part.length > 0)
                .limit(MAX_FILES)
                .toList()) {
            boolean whole = (part[0] & WHOLE) != 0;
            byte[] file = Arrays.copyOfRange(part, 1, part.length);
            if ((part[0] & WRAPPED) != 0) {
                byte[] save = file;
                file = (whole ? Update.whole(save) : Update.between(previous, save)).toBytes();
                previous = save;
            }
            if (file.length >= UpdateData.HEADER_BYTES) {
                promised.add(Fingerprint.fromBytes(Arrays.copyOfRange(
                        file, UpdateData.HEADER_BYTES - Fingerprint.BYTES, UpdateData.HEADER_BYTES)));
            }
            Files.write(new ChainFile(folder, part[0] >> 2 & 7, whole).path(), file);
        }
        return promised;
    }

    private static boolean reads(Path folder, Set<Fingerprint> promised) throws IOException {
        ChainReader reader = new ChainReader(
                folder, AutosaveOptions.defaults().limits(LIMITS, LIMITS).settings());
        Optional<Autosave> newest;
        try {
            newest = reader.readNewest().map(Autosave::new);
        } catch (FormatException refusal) {
            assertThat(refusal).hasMessageStartingWith("No autosave is intact.");
            return false;
        }
        assertThat(newest.isEmpty()).isEqualTo(ChainFile.list(folder).isEmpty());
        if (newest.isPresent()) {
            byte[] save = newest.get().openStream().readAllBytes();
            assertThat(promised).contains(Fingerprint.of(save));
            assertThat(new Autosave(reader.read(newest.get().number())).openStream())
                    .hasBinaryContent(save);
        }
        return true;
    }
}
