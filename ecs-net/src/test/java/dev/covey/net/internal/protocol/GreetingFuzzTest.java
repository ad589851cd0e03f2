package dev.covey.net.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.Corpus;
import dev.covey.net.internal.schema.RecordShape;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An input is read as a client's hello, as a server's welcome, and as the list of types at the end of a sound welcome. */
public class GreetingFuzzTest {
    private static final int EMPTY_LIST_BYTES = 3;
    private static final byte[] SOUND = new Welcome(
                    0, Resumption.NONE, 0, 1, 1_000_000, 0.001f, new TypeList(List.of(), List.of(), List.of()))
            .encode();

    public static void fuzzerTestOneInput(byte[] input) {
        isAGreeting(input);
    }

    @Test
    void whatIsReadIsWrittenAndReadAlike() throws IOException {
        Corpus.replay("Greeting", GreetingFuzzTest::isAGreeting);
    }

    private static boolean isAGreeting(byte[] input) {
        ByteWriter completed = new ByteWriter();
        int start = SOUND.length - EMPTY_LIST_BYTES;
        completed.append((long) start + input.length).put(SOUND, 0, start).put(input);
        return List.of(isHello(input), isWelcome(input), isWelcome(completed.toByteArray()))
                .contains(true);
    }

    private static boolean isHello(byte[] message) {
        Hello hello;
        try {
            hello = Hello.decode(message);
        } catch (FormatException refused) {
            return false;
        }
        assertThat(Hello.decode(hello.encode()).encode()).isEqualTo(hello.encode());
        return true;
    }

    private static boolean isWelcome(byte[] message) {
        Welcome welcome;
        try {
            welcome = Welcome.decode(message);
        } catch (FormatException refused) {
            return false;
        }
        assertThat(Welcome.decode(welcome.encode())).isEqualTo(welcome);
        for (int width : new RecordShape(welcome.types().shapes(), false).widths) {
            assertThat(width).isBetween(0, Long.SIZE);
        }
        return true;
    }
}
