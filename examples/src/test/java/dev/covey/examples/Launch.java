package dev.covey.examples;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** One run of the launcher, in this JVM. */
record Launch(int code, String out, String err) {
    static Launch of(Object... arguments) {
        PrintStream console = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        try {
            int code = Main.commandLine()
                    .setErr(new PrintWriter(err, true))
                    .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
            return new Launch(code, out.toString(StandardCharsets.UTF_8).replace("\r\n", "\n"), err.toString());
        } finally {
            System.setOut(console);
        }
    }

    String lastLine() {
        return out.lines().reduce("", (earlier, later) -> later);
    }
}
