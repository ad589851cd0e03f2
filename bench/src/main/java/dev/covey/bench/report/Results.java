package dev.covey.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A file of measurements, one a line. A later line for the same thing replaces an earlier one. */
public final class Results {
    static final List<String> JDKS = List.of("17", "25");

    private final Map<List<String>, Measurement> latest = new HashMap<>();

    Results(Stream<Measurement> measurements) {
        measurements.forEach(each -> latest.put(List.of(each.runtime(), each.work(), each.with()), each));
    }

    public static Results read(Path file) throws IOException {
        return new Results(Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank())
                .map(Measurement::parse));
    }

    public static void append(Path file, List<Measurement> measurements) throws IOException {
        Files.write(
                file,
                measurements.stream().map(Measurement::line).toList(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    Optional<Measurement> find(String runtime, String work, String with) {
        return Optional.ofNullable(latest.get(List.of(runtime, work, with)));
    }

    /** Returns the time of the fastest of these contenders that was measured. */
    Optional<Double> best(String runtime, String work, List<String> contenders) {
        return contenders.stream()
                .flatMap(with -> find(runtime, work, with).stream())
                .map(Measurement::nanos)
                .min(Double::compare);
    }
}
