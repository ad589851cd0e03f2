package dev.covey.probe.page;

import static dev.covey.probe.page.Survey.show;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** UTF-8, which a codec may well use, on every short sequence of the values at which its rules change. */
final class TextSurvey {
    private static final String UNITS = "a\u007f\u0080\u07ff\u0800\ud7ff\ud800\udbff\udc00\udfff\ue000\uffff";
    private static final String BYTES =
            "a\u0080\u008f\u0090\u009f\u00a0\u00bf\u00c1\u00c2\u00e0\u00e1\u00ed\u00f0\u00f1\u00f4\u00f5";

    private TextSurvey() {}

    static void print() {
        List<String> texts = sequencesOf(UNITS, 3);
        texts.add(String.join("", texts));
        hash("to UTF-8", texts, text -> Arrays.hashCode(text.getBytes(UTF_8)));
        hash("to strict UTF-8", texts, text -> UTF_8.newEncoder().encode(CharBuffer.wrap(text)).remaining());
        hash("UTF-8 writer", texts, TextSurvey::writeUnitByUnit);

        List<String> bytes = sequencesOf(BYTES, 4);
        hash("from UTF-8", bytes, each -> new String(bytesOf(each), UTF_8).hashCode());
        hash("from strict UTF-8", bytes, each -> UTF_8.newDecoder().decode(ByteBuffer.wrap(bytesOf(each))).length());
        hash("UTF-8 reader", List.of(String.join("", bytes), "a\u00f0\u0090"), TextSurvey::read);
    }

    private static void hash(String name, List<String> inputs, Conversion conversion) {
        show(name, () -> {
            long hash = 0;
            for (String input : inputs) {
                try {
                    hash = 1_000_003 * hash + conversion.apply(input);
                } catch (CharacterCodingException refusal) {
                    hash = ~hash;
                }
            }
            return hash;
        });
    }

    private static List<String> sequencesOf(String alphabet, int maxLength) {
        List<String> all = new ArrayList<>(List.of(""));
        for (int i = 0; all.get(i).length() < maxLength; i++) {
            for (char next : alphabet.toCharArray()) {
                all.add(all.get(i) + next);
            }
        }
        return all;
    }

    private static byte[] bytesOf(String values) {
        byte[] bytes = new byte[values.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) values.charAt(i);
        }
        return bytes;
    }

    private static int writeUnitByUnit(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer out = new OutputStreamWriter(bytes, UTF_8)) {
            for (char unit : text.toCharArray()) {
                out.write(unit);
            }
        }
        return Arrays.hashCode(bytes.toByteArray());
    }

    private static int read(String bytes) throws IOException {
        int hash = 0;
        try (Reader in = new InputStreamReader(new ByteArrayInputStream(bytesOf(bytes)), UTF_8)) {
            for (int unit = in.read(); unit >= 0; unit = in.read()) {
                hash = 31 * hash + unit;
            }
        }
        return hash;
    }

    private interface Conversion {
        int apply(String input) throws IOException;
    }
}
