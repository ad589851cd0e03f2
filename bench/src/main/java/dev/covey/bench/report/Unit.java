package dev.covey.bench.report;

/** A unit in which a table gives times. */
enum Unit {
    NANOS("ns", 1),
    MICROS("µs", 1e3),
    MILLIS("ms", 1e6);

    private final String symbol;
    private final double nanos;

    Unit(String symbol, double nanos) {
        this.symbol = symbol;
        this.nanos = nanos;
    }

    String number(double time) {
        return Measurement.rounded(time / nanos);
    }

    String text(double time) {
        return number(time) + " " + symbol;
    }
}
