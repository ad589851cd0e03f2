package dev.covey.ecs.platform;

import java.util.Comparator;
import java.util.Objects;

/** Compares whole sequences element by element, in place of {@code Arrays.compare}. A prefix comes first. */
public final class Lexicographic {
    private Lexicographic() {}

    /** Orders two arrays of signed bytes. */
    public static int compare(byte[] a, byte[] b) {
        int at = Intrinsics.mismatch(a, 0, a.length, b, 0, b.length);
        return at >= 0 && at < a.length && at < b.length ? Byte.compare(a[at], b[at]) : a.length - b.length;
    }

    /** Orders two arrays of signed numbers. */
    public static int compare(long[] a, long[] b) {
        int at = Intrinsics.mismatch(a, 0, a.length, b, 0, b.length);
        return at >= 0 && at < a.length && at < b.length ? Long.compare(a[at], b[at]) : a.length - b.length;
    }

    /** Orders two arrays by their elements' order. */
    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        for (int i = 0; i < a.length && i < b.length; i++) {
            int result = Objects.compare(a[i], b[i], order);
            if (result != 0) {
                return result;
            }
        }
        return a.length - b.length;
    }

    /** Returns the index at which two arrays first differ or just one of them ends, or -1 if they are equal. */
    public static int mismatch(Object[] a, Object[] b) {
        int same = 0;
        while (same < a.length && same < b.length && Objects.equals(a[same], b[same])) {
            same++;
        }
        return same == a.length && same == b.length ? -1 : same;
    }

    /** Returns the index at which two texts first differ or just one of them ends, or -1 if they are equal. */
    public static int mismatch(String a, String b) {
        int same = 0;
        while (same < a.length() && same < b.length() && a.charAt(same) == b.charAt(same)) {
            same++;
        }
        return same == a.length() && same == b.length() ? -1 : same;
    }
}
