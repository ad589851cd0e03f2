package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BsdiffInteropTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 100", "3, 5000", "4, 20000", "5, 70000", "6, 70000", "7, 200000", "8, 1200000"})
    void eachSideAppliesTheOthersPatch(long seed, int length) throws Exception {
        Programs.require("bsdiff");
        Samples pair = Samples.related(seed, length);
        assertThat(throughBspatch(pair)).isEqualTo(pair.updated());

        Path theirs = folder.resolve("theirs");
        Programs.run(
                folder, "bsdiff", folder.resolve("old"), Files.write(folder.resolve("new"), pair.updated()), theirs);
        assertThat(Patches.apply(pair.old(), Files.readAllBytes(theirs))).isEqualTo(pair.updated());
        assertThat(Files.size(folder.resolve("ours"))).isLessThanOrEqualTo(Files.size(theirs) * 105 / 100);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 50", "50, 0"})
    void bspatchAppliesOursForEmptyFiles(int oldLength, int newLength) throws Exception {
        Samples pair = new Samples(new byte[oldLength], Samples.noise(new Random(1), newLength, 256));
        assertThat(throughBspatch(pair)).isEqualTo(pair.updated());
    }

    private byte[] throughBspatch(Samples pair) throws Exception {
        Programs.require("bspatch");
        Path result = folder.resolve("result");
        Programs.run(
                folder,
                "bspatch",
                Files.write(folder.resolve("old"), pair.old()),
                result,
                Files.write(folder.resolve("ours"), Patches.make(pair.old(), pair.updated())));
        return Files.readAllBytes(result);
    }
}
