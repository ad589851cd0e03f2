package dev.covey.bench.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Draws how many times as fast as the best JVM peer Covey is at each piece of work, as SVG on a logarithmic scale. */
final class Chart {
    private static final List<String> COLOURS = List.of("#1f6fb4", "#e08a1e");
    private static final int WIDTH = 820;
    private static final int TOP = 64;
    private static final int ROW = 30;
    private static final int BAR = 11;
    private static final int LEVEL = 440;
    private static final int PER_DOUBLING = 46;

    private final Results results;
    private final StringBuilder shapes = new StringBuilder();

    private Chart(Results results) {
        this.results = results;
    }

    static String svg(Results results) {
        return new Chart(results).draw();
    }

    private String draw() {
        List<Target> rows = Target.ALL.stream()
                .filter(target -> Results.JDKS.stream()
                        .anyMatch(jdk -> speedUp(target, jdk).isPresent()))
                .toList();
        int bottom = TOP + rows.size() * ROW;
        add(
                "<text x='16' y='26' font-size='15' font-weight='bold'>Covey's speed over that of the best JVM peer</text>");
        for (int jdk = 0; jdk < Results.JDKS.size(); jdk++) {
            add("<rect x='%d' y='16' width='11' height='11' fill='%s'/>", WIDTH - 170 + 80 * jdk, COLOURS.get(jdk));
            add("<text x='%d' y='26'>JDK %s</text>", WIDTH - 154 + 80 * jdk, Results.JDKS.get(jdk));
        }
        for (int doublings = -4; doublings <= 7; doublings++) {
            int x = LEVEL + doublings * PER_DOUBLING;
            add("<path d='M%d %dV%d' stroke='%s'/>", x, TOP - 6, bottom, doublings == 0 ? "#222" : "#ddd");
            add(
                    "<text x='%d' y='%d' text-anchor='middle' fill='#555'>%s%d</text>",
                    x, TOP - 12, doublings < 0 ? "1/" : "", 1 << Math.abs(doublings));
        }
        for (int row = 0; row < rows.size(); row++) {
            drawRow(rows.get(row), TOP + row * ROW);
        }
        return """
                <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %s %s' font-family='sans-serif' font-size='12'>
                <rect width='100%%' height='100%%' fill='white'/>
                %s</svg>
                """.formatted(WIDTH, bottom + 10, shapes);
    }

    private void drawRow(Target target, int y) {
        add("<text x='16' y='%d'>%s</text>", y + BAR + 4, target.label());
        for (int jdk = 0; jdk < Results.JDKS.size(); jdk++) {
            int top = y + jdk * (BAR + 1);
            String colour = COLOURS.get(jdk);
            speedUp(target, Results.JDKS.get(jdk)).ifPresent(times -> drawBar(times, top, colour));
        }
    }

    private void drawBar(double times, int y, String colour) {
        long end = LEVEL + Math.round(PER_DOUBLING * Math.log(times) / Math.log(2));
        add("<path d='M%d %dH%dv%dH%dz' fill='%s'/>", LEVEL, y, end, BAR, LEVEL, colour);
        add(
                "<text x='%d' y='%d' font-size='10' text-anchor='%s'>%.2f</text>",
                end + (times < 1 ? -4 : 4), y + BAR - 2, times < 1 ? "end" : "start", times);
    }

    private Optional<Double> speedUp(Target target, String jdk) {
        Optional<Double> best = results.best(
                jdk, target.work(), Target.PEERS.stream().map(target::alike).toList());
        return target.share(results, jdk, best).map(share -> 1 / share);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only need of Error Prone.
    private void add(String format, Object... values) {
        shapes.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
