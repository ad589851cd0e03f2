package dev.covey.postgres;

import static dev.covey.postgres.PostgresServer.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.backfill.Ticket;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Eight processes create one queue at once and claim from it, while some are killed and replaced. */
class QueueProcessesTest {
    private static final int SERVERS = 8;
    private static final int TICKETS = Integer.getInteger("queue.tickets", 400);
    private static final int KILLS = Integer.getInteger("queue.kills", 3);

    @RegisterExtension
    final Queues queues = new Queues();

    @TempDir
    Path folder;

    private final List<Process> processes = new ArrayList<>();

    @AfterEach
    void killAll() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void noTicketIsSeatedTwiceOrLost() throws IOException {
        for (int i = 0; i < SERVERS; i++) {
            start();
        }
        await("all to be ready", () -> all("ready").size() == SERVERS);
        for (Process process : processes) {
            letOpen(process);
        }
        await(
                "all to open",
                () -> all("open").size() == SERVERS || !processes.stream().allMatch(Process::isAlive));
        assertThat(all("Exception")).isEmpty();

        PostgresTicketQueue queue = queues.open();
        List<String> ids = IntStream.range(0, TICKETS).mapToObj(i -> "t" + i).toList();
        Set<String> heldByTheDead = new HashSet<>();
        int added = 0;
        for (int round = 0; round <= KILLS; round++) {
            for (; added < TICKETS * (round + 1) / (KILLS + 1); added++) {
                queue.add(Ticket.casual(ids.get(added), Queues.VERSION, added % 10, Map.of("eu", 30.0), added));
            }
            if (round < KILLS) {
                int victim = round;
                await("a claim", () -> lastLine(victim).startsWith("claimed") || queue.size() == 0);
                processes.get(victim).destroyForcibly().onExit().join();
                if (lastLine(victim).startsWith("claimed")) {
                    heldByTheDead.add(lastLine(victim).substring("claimed ".length()));
                }
                letOpen(start());
            }
            await("an empty queue", () -> queue.size() == 0);
        }

        // A server that dies between its commit and its line has seated that one ticket unheard.
        List<String> answeredFor =
                ids.stream().filter(id -> !heldByTheDead.contains(id)).toList();
        await("the last lines", () -> new HashSet<>(all("seated ")).containsAll(answeredFor));
        assertThat(all("seated ")).doesNotHaveDuplicates();
        assertThat(all("Exception")).isEmpty();
        assertThat(queues.sql("SELECT count(*) || ' ' || count(DISTINCT id) FROM covey_seatings"))
                .containsExactly(TICKETS + " " + TICKETS);
        System.out.println("tickets=" + TICKETS + " kills=" + KILLS + " amid_claims=" + heldByTheDead.size()
                + " reported=" + all("seated ").size());
    }

    private Process start() throws IOException {
        String name = Integer.toString(processes.size());
        String path =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        path,
                        MatchServer.class.getName(),
                        queues.url,
                        name)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name).toFile())
                .start();
        processes.add(process);
        return process;
    }

    private static void letOpen(Process process) throws IOException {
        process.getOutputStream().write(0);
        process.getOutputStream().flush();
    }

    /** Returns the rest of each line that any server has begun so. */
    private List<String> all(String prefix) {
        return IntStream.range(0, processes.size())
                .boxed()
                .flatMap(server -> lines(server).stream())
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    private String lastLine(int server) {
        return lines(server).stream().reduce("", (earlier, later) -> later);
    }

    private List<String> lines(int server) {
        try {
            return Files.readAllLines(folder.resolve(Integer.toString(server)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
