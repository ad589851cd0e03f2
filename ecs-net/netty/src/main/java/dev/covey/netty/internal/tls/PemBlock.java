package dev.covey.netty.internal.tls;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One block of a PEM file (RFC 7468). White space and the text between blocks do not matter. A damaged block is an error, since
 * to skip it would shorten a chain or a list of authorities unnoticed.
 *
 * @param line where the block begins, from 1
 */
record PemBlock(String label, String base64, long line) {
    private static final Pattern BOUNDARY = Pattern.compile("-----(BEGIN|END) ([A-Z0-9 ]{1,40})-----");
    private static final int LINE_CHARS = 64;

    /** Returns a file's blocks, of which there is at least one. */
    static List<PemBlock> parse(byte[] file) throws IOException {
        String text = new String(file, isUtf16(file) ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .replaceAll("\r\n?", "\n");
        List<MatchResult> boundaries = BOUNDARY.matcher(text).results().toList();
        if (boundaries.isEmpty()) {
            throw new IOException(
                    text.isBlank() ? "it is empty" : "it is not a PEM file, as it has no -----BEGIN line");
        }
        List<PemBlock> blocks = new ArrayList<>();
        long line = 1;
        int counted = 0;
        for (int i = 0; i < boundaries.size(); i += 2) {
            MatchResult begin = boundaries.get(i);
            String label = begin.group(2);
            line += text.substring(counted, begin.start())
                    .chars()
                    .filter(unit -> unit == '\n')
                    .count();
            counted = begin.start();
            if (!begin.group(1).equals("BEGIN")) {
                throw new IOException("the END " + label + " at line " + line + " has no BEGIN");
            }
            if (i + 1 == boundaries.size() || !boundaries.get(i + 1).group().equals(boundary("END", label))) {
                throw new IOException("the BEGIN " + label + " at line " + line + " has no END");
            }
            blocks.add(new PemBlock(
                    label, text.substring(begin.end(), boundaries.get(i + 1).start()), line));
        }
        return blocks;
    }

    static String format(String label, byte[] der) {
        String lines = Base64.getMimeEncoder(LINE_CHARS, new byte[] {'\n'}).encodeToString(der);
        return boundary("BEGIN", label) + "\n" + lines + "\n" + boundary("END", label) + "\n";
    }

    byte[] decode() throws IOException {
        try {
            return Base64.getDecoder().decode(base64.replaceAll("(?U)\\s", ""));
        } catch (IllegalArgumentException malformed) {
            throw new IOException(this + " is not Base64. Remove what is not part of it, such as # or \\n", malformed);
        }
    }

    /** Leaves the contents out, which may be a key. */
    @Override
    public String toString() {
        return "the " + label + " at line " + line;
    }

    private static String boundary(String side, String label) {
        return "-----" + side + " " + label + "-----";
    }

    /** Windows PowerShell redirects output as UTF-16, which starts with FF FE or FE FF. Neither byte occurs in UTF-8. */
    private static boolean isUtf16(byte[] file) {
        return file.length > 0 && Byte.toUnsignedInt(file[0]) >= 0xFE;
    }
}
