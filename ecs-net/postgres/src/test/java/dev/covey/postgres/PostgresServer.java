package dev.covey.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A real server in a temporary folder, on a free port of loopback. The tests of a JVM share it, each with a schema of its own. */
final class PostgresServer {
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");
    private static PostgresServer shared;

    private final Path programs;
    private final Path folder = Files.createTempDirectory("covey-postgres-");
    private final String password = UUID.randomUUID().toString();
    private final int port;
    private int schemas;

    private PostgresServer(Path programs) throws IOException {
        this.programs = programs;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        Files.writeString(folder.resolve("password"), password);
        if (IS_ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        run("initdb", "-D", "data", "-U", "covey", "-A", "password", "--pwfile=password", "--no-sync", "--no-locale");
        start();
    }

    /** Skips the test if PostgreSQL is missing, or fails it if {@code COVEY_REQUIRE_TOOLS} is set. */
    static synchronized PostgresServer get() {
        if (shared == null) {
            Optional<Path> programs = findPrograms();
            String missing = "PostgreSQL's initdb is neither on the PATH nor in /usr/lib/postgresql";
            assumeTrue(programs.isPresent() || System.getenv("COVEY_REQUIRE_TOOLS") != null, missing);
            try {
                shared = new PostgresServer(programs.orElseThrow(() -> new AssertionError(missing)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    /** Returns the address of a new, empty schema. */
    String newSchema() {
        String name = "queue" + schemas++;
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=covey&password=" + password
                + "&sslmode=disable&currentSchema=" + name;
        sql(url, "CREATE SCHEMA " + name);
        return url;
    }

    static HikariDataSource pool(String url) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setMinimumIdle(1);
        pool.setConnectionTimeout(5000);
        return pool;
    }

    /** Runs a statement, and returns its first column. */
    static List<String> sql(String url, String text) {
        List<String> column = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            if (statement.execute(text)) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    column.add(rows.getString(1));
                }
            }
        } catch (SQLException e) {
            throw new AssertionError(text, e);
        }
        return column;
    }

    static void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start)).as(what).isLessThan(Duration.ofMinutes(2));
            LockSupport.parkNanos(2_000_000);
        }
    }

    void start() {
        String options = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
                + " -c dynamic_shared_memory_type=mmap";
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options);
    }

    /** Stops it with no checkpoint, as a crash would. */
    void crash() {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
    }

    String log() throws IOException {
        return new String(Files.readAllBytes(folder.resolve("log")), UTF_8);
    }

    private void run(String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void remove() {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            crash();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Path> findPrograms() {
        Stream<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"));
        Stream<Path> path =
                Stream.of(System.getenv("PATH").split(File.pathSeparator)).map(Path::of);
        return Stream.concat(debian, path)
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .findFirst();
    }
}
