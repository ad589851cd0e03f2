package dev.covey.definitions.internal.source;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Texts by file name. */
public record MemoryFiles(String name, Map<String, String> texts) implements FileSet {
    @Override
    public List<Entry> list() {
        List<Entry> entries = new ArrayList<>();
        texts.forEach((file, text) -> entries.add(new Entry(
                name + "/" + file, "", () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), null)));
        return entries;
    }
}
