package dev.covey.ecs.save;

import dev.covey.ecs.App;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.internal.load.ReleaseCheck;
import dev.covey.ecs.internal.load.ReleaseRecord;
import dev.covey.ecs.internal.migration.MigrationRules;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds in a game's tests what would keep an earlier release's saves from loading, before a player's save finds it.
 *
 * <pre>{@code
 * Releases.check(Game.create(), Path.of("src/test/releases"));
 * }</pre>
 */
public final class Releases {
    private static final Pattern FILE_NAME = Pattern.compile("version-(\\d{1,10})\\.txt");
    private static final String HEADING =
            "# What the saves of this version can hold. Releases.check adds lines. Delete only those that were never released.";

    private Releases() {}

    /**
     * Holds an app's types and {@link Migrations} against each version that is recorded in a folder. If all is well, it adds what is
     * new today to the text file of the present version. The folder belongs in version control.
     *
     * @throws ConfigurationException with a line for each problem, such as a removed constant or a step with a wrong name
     */
    public static void check(App app, Path folder) {
        AppAccess access = AppAccess.of(app.pluginAccess());
        access.prepareRestore();
        MigrationRules rules = Migrations.of(access).rules();
        List<ScheduleRunner> schedules = access.simulation().toList();
        try {
            Files.createDirectories(folder);
            List<String> problems = new ReleaseCheck(access.state(), schedules, rules).problems(read(folder));
            if (!problems.isEmpty()) {
                throw new ConfigurationException(
                        "This game does not fit the releases in " + folder + ":\n"
                                + problems.stream()
                                        .map(problem -> "- " + Text.printable(problem) + "\n")
                                        .collect(Collectors.joining())
                                + "Declare changes in a new version of the game's Migrations. If a line of those files was never released, delete it.");
            }
            extend(
                    folder.resolve("version-" + rules.version() + ".txt"),
                    ReleaseRecord.linesOf(access.state(), schedules));
        } catch (IOException e) {
            throw new CoveyException("Cannot use the releases in " + folder + ": " + e + ".", e);
        }
    }

    private static SortedMap<Integer, ReleaseRecord> read(Path folder) throws IOException {
        SortedMap<Integer, ReleaseRecord> releases = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
                try {
                    if (name.matches()) {
                        releases.put(Integer.valueOf(name.group(1)), new ReleaseRecord(Files.readAllLines(file)));
                    }
                } catch (FormatException | NumberFormatException e) {
                    throw new FormatException("Cannot read the release " + file + ": " + e.getMessage() + ".", e);
                }
            }
        }
        return releases;
    }

    private static void extend(Path file, Set<String> today) throws IOException {
        SortedSet<String> lines = new TreeSet<>(Files.exists(file) ? Files.readAllLines(file) : List.of(HEADING));
        if (lines.addAll(today)) {
            byte[] text = (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
            AtomicFiles.replace(file, out -> out.write(text));
        }
    }
}
