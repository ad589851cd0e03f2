package dev.covey.inspector.internal.http;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A call of the page's script, with the parameters of its query or form.
 *
 * @param name what is asked for
 * @param isCommand whether it was posted, as all that changes something must be
 * @param parameters the values under each name
 */
public record Request(String name, boolean isCommand, Map<String, List<String>> parameters) {
    /** The parameter that holds a text which was posted as it is, with the other parameters in the query. */
    public static final String BODY = "body";

    static final int MAX_BYTES = 32 * 1024;

    private static final int MAX_PARAMETERS = 128;

    static Request parse(String name, boolean isCommand, String form) {
        if (form.length() > MAX_BYTES) {
            throw new Refusal(Refusal.TOO_LARGE, "The request is too long: limit=" + MAX_BYTES + " bytes.");
        }
        String[] pairs = form.split("&", MAX_PARAMETERS + 1);
        if (pairs.length > MAX_PARAMETERS) {
            throw new Refusal(Refusal.TOO_LARGE, "The request has too many parameters: limit=" + MAX_PARAMETERS + ".");
        }
        Map<String, List<String>> parameters = new HashMap<>();
        for (String pair : pairs) {
            String[] parts = pair.split("=", 2);
            parameters
                    .computeIfAbsent(decode(parts[0]), unused -> new ArrayList<>())
                    .add(parts.length == 2 ? decode(parts[1]) : "");
        }
        return new Request(name, isCommand, parameters);
    }

    Request withBody(String text) {
        Map<String, List<String>> more = new HashMap<>(parameters);
        more.put(BODY, List.of(text));
        return new Request(name, isCommand, more);
    }

    public List<String> all(String parameter) {
        return parameters.getOrDefault(parameter, List.of());
    }

    public Optional<String> find(String parameter) {
        return all(parameter).stream().findFirst();
    }

    public String text(String parameter) {
        return find(parameter)
                .orElseThrow(() -> new Refusal(Refusal.BAD_REQUEST, "The parameter " + parameter + " is missing."));
    }

    /** Returns where a page of a list starts. */
    public int offset() {
        return (int) number("offset", find("offset").orElse("0"), 0, Integer.MAX_VALUE);
    }

    public long number(String parameter, long min, long max) {
        return number(parameter, text(parameter), min, max);
    }

    public static long number(String what, String text, long min, long max) {
        if (text.matches("\\d{1,18}") && Long.parseLong(text) >= min && Long.parseLong(text) <= max) {
            return Long.parseLong(text);
        }
        throw new Refusal(Refusal.BAD_REQUEST, what + " must be from " + min + " to " + max + ", but is " + text + ".");
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Refusal(Refusal.BAD_REQUEST, "The request has a broken percent escape.");
        }
    }
}
