package dev.covey.ecs.platform;

/** Hexadecimal text, in place of {@code HexFormat}. It is written in lower case, and read in either. */
public final class Hex {
    private static final String DIGITS = "0123456789abcdef";

    private Hex() {}

    /** Returns two digits for each byte. */
    public static String of(byte[] bytes) {
        StringBuilder text = new StringBuilder(2 * bytes.length);
        for (byte each : bytes) {
            text.append(DIGITS.charAt((each >> 4) & 0xF)).append(DIGITS.charAt(each & 0xF));
        }
        return text.toString();
    }

    /** Returns 16 digits. */
    public static String of(long value) {
        return lowestDigits(value, 16);
    }

    /** Returns 4 digits. */
    public static String of(char value) {
        return lowestDigits(value, 4);
    }

    /** Reads two digits for each byte, or throws an {@code IllegalArgumentException}. */
    public static byte[] parse(String text) {
        if (text.length() % 2 != 0) {
            throw new IllegalArgumentException("Each byte takes two hexadecimal digits, but length=" + text.length());
        }
        byte[] bytes = new byte[text.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) ((digitAt(text, 2 * i) << 4) | digitAt(text, 2 * i + 1));
        }
        return bytes;
    }

    /** Returns whether a character is one of 0 to 9, a to f and A to F. */
    public static boolean isDigit(int character) {
        return character >= 0 && character <= 'f' && Character.digit((char) character, 16) >= 0;
    }

    private static int digitAt(String text, int index) {
        if (!isDigit(text.charAt(index))) {
            throw new IllegalArgumentException("There is no hexadecimal digit at index=" + index);
        }
        return Character.digit(text.charAt(index), 16);
    }

    private static String lowestDigits(long value, int count) {
        char[] digits = new char[count];
        for (int i = 0; i < count; i++) {
            digits[count - 1 - i] = DIGITS.charAt((int) (value >>> (4 * i)) & 0xF);
        }
        return new String(digits);
    }
}
