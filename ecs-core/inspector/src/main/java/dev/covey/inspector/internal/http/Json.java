package dev.covey.inspector.internal.http;

import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes records, lists and simple values as JSON in ASCII. A field that is null is left out. */
final class Json {
    static final int MAX_BYTES = 1 << 20;

    private final StringBuilder out = new StringBuilder();

    private Json() {}

    static byte[] of(Record reply) {
        Json json = new Json();
        json.write(reply);
        return json.out.toString().getBytes(StandardCharsets.US_ASCII);
    }

    private void write(Object value) {
        if (value instanceof Record record) {
            object(record);
        } else if (value instanceof List<?> list) {
            out.append('[');
            for (int i = 0; i < list.size(); i++) {
                out.append(i == 0 ? "" : ",");
                write(list.get(i));
            }
            out.append(']');
        } else if (value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
            out.append(value);
        } else {
            string(value.toString());
        }
        if (out.length() > MAX_BYTES) {
            throw new Refusal(Refusal.FAILED, "The reply would be too long: limit=" + MAX_BYTES + " bytes.");
        }
    }

    private void object(Record record) {
        out.append('{');
        String separator = "";
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Object value = read(record, component);
            if (value != null) {
                out.append(separator);
                string(component.getName());
                out.append(':');
                write(value);
                separator = ",";
            }
        }
        out.append('}');
    }

    private void string(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit < ' ' || unit > '~' || unit == '<') {
                out.append("\\u").append(HexFormat.of().toHexDigits(unit));
            } else {
                out.append(unit == '"' || unit == '\\' ? "\\" : "").append(unit);
            }
        }
        out.append('"');
    }

    private static @Nullable Object read(Record record, RecordComponent component) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(record.getClass().getName() + " must be public to be a reply.", e);
        }
    }
}
