package dev.covey.examples.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.ClusterNode;
import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.inspector.InspectorPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.netty.Protocol;
import dev.covey.postgres.PostgresTicketQueue;
import dev.covey.rng.Rng;
import dev.covey.web.BrowserSocket;
import dev.covey.zones.ZonePlugin;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the published modules export only grows from the baseline in docs/api, unless the changelog names the break. -Dapi.update=true writes that anew. */
class ApiTest {
    private static final Path BASELINES = Path.of("../docs/api");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    static List<Artifact> artifacts() {
        return List.of(
                new Artifact("ecs-core", "ecs-core", App.class),
                new Artifact("ecs-rng", "ecs-rng", Rng.class),
                new Artifact("ecs-inspector", "ecs-core/inspector", InspectorPlugin.class),
                new Artifact("ecs-definitions", "ecs-core/definitions", DefinitionsPlugin.class),
                new Artifact("ecs-net", "ecs-net", SimulatedNetwork.class),
                new Artifact("ecs-net-cluster", "ecs-net/cluster", ClusterNode.class),
                new Artifact("ecs-net-postgres", "ecs-net/postgres", PostgresTicketQueue.class),
                new Artifact("ecs-net-zones", "ecs-net/zones", ZonePlugin.class),
                new Artifact("ecs-net-netty", "ecs-net/netty", Protocol.class),
                new Artifact("ecs-web", "ecs-net/web", BrowserSocket.class));
    }

    @ParameterizedTest
    @MethodSource("artifacts")
    void keepsEveryPromiseOfItsBaseline(Artifact artifact) throws Exception {
        String current = Listing.of(artifact.exportedTypes());
        Path baseline = BASELINES.resolve(artifact.name() + ".txt");
        String changelog = Files.readString(Path.of("../CHANGELOG.md"));

        assertThat(Breaks.unannounced(Files.readString(baseline), current, changelog))
                .as("Breaks of %s", baseline)
                .isEmpty();
        if (Boolean.getBoolean("api.update")) {
            Files.writeString(baseline, current);
        }
    }

    private record Artifact(String name, String folder, Class<?> anchor) {
        List<Class<?>> exportedTypes() throws IOException, URISyntaxException, ClassNotFoundException {
            Path location = Path.of(
                    anchor.getProtectionDomain().getCodeSource().getLocation().toURI());
            List<Class<?>> types = new ArrayList<>();
            try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
                for (String exported : exportedPackages()) {
                    types.addAll(typesIn(jar == null ? location : jar.getPath("/"), exported));
                }
            }
            return types.stream().filter(Listing::isVisible).toList();
        }

        // An artifact that is for the class path alone has no descriptor, and its API in one package.
        private List<String> exportedPackages() throws IOException {
            Path descriptor = Path.of("..", folder, "src/main/java/module-info.java");
            if (!Files.exists(descriptor)) {
                return List.of(anchor.getPackageName());
            }
            return EXPORT.matcher(Files.readString(descriptor))
                    .results()
                    .map(export -> export.group(1))
                    .toList();
        }

        private List<Class<?>> typesIn(Path root, String exported) throws IOException, ClassNotFoundException {
            List<Class<?>> types = new ArrayList<>();
            try (DirectoryStream<Path> files =
                    Files.newDirectoryStream(root.resolve(exported.replace('.', '/')), "*.class")) {
                for (Path file : files) {
                    String binaryName =
                            exported + "." + file.getFileName().toString().replace(".class", "");
                    types.add(Class.forName(binaryName, false, anchor.getClassLoader()));
                }
            }
            return types;
        }
    }
}
