package dev.covey.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class SoakingTest {
    @Test
    void aShortSoakHasChurnAndLeavesNothing() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        boolean flat = Soaking.staysFlat(1000, new PrintStream(out, true, StandardCharsets.UTF_8));
        assertThat(out.toString(StandardCharsets.UTF_8)).containsPattern("tick=1000 alive=\\d+ died=[1-9]");
        assertThat(flat).as(out.toString(StandardCharsets.UTF_8)).isTrue();
    }
}
