package dev.covey.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of measurements, one a line. Of several for the same thing, the one with the median time counts. */
public final class Results {
    static final List<String> JDKS = List.of("17", "25");

    private final Map<List<String>, List<Measurement>> byTime;

    Results(Stream<Measurement> measurements) {
        byTime = measurements
                .sorted(Comparator.comparingDouble(Measurement::nanos))
                .collect(Collectors.groupingBy(Measurement::key));
    }

    public static Results read(Path file) throws IOException {
        return new Results(parse(file));
    }

    public static void append(Path file, List<Measurement> measurements) throws IOException {
        Files.write(
                file,
                measurements.stream().map(Measurement::line).toList(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    /** Adds measurements in place of any earlier ones of the same things, so that a ratio is always of one run. */
    public static void replace(Path file, List<Measurement> measurements) throws IOException {
        Map<List<String>, Measurement> latest = new LinkedHashMap<>();
        Stream.concat(parse(file), measurements.stream()).forEach(each -> latest.put(each.key(), each));
        Files.write(file, latest.values().stream().map(Measurement::line).toList());
    }

    boolean has(String runtime) {
        return byTime.keySet().stream().anyMatch(key -> key.get(0).equals(runtime));
    }

    /** Returns Covey's time as a share of the fastest of these rivals'. */
    Optional<Double> share(String runtime, String work, List<String> rivals) {
        return find(runtime, work, "covey")
                .flatMap(own -> best(runtime, work, rivals).map(rival -> own.nanos() / rival));
    }

    Optional<Measurement> find(String runtime, String work, String with) {
        return Optional.ofNullable(byTime.get(List.of(runtime, work, with))).map(all -> all.get(all.size() / 2));
    }

    /** Returns the time of the fastest of these contenders that was measured. */
    Optional<Double> best(String runtime, String work, List<String> contenders) {
        return contenders.stream()
                .flatMap(with -> find(runtime, work, with).stream())
                .map(Measurement::nanos)
                .min(Double::compare);
    }

    private static Stream<Measurement> parse(Path file) throws IOException {
        return Files.readAllLines(file).stream().filter(line -> !line.isBlank()).map(Measurement::parse);
    }
}
