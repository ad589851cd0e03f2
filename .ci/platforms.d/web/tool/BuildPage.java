import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;

/** Builds a class on this JVM's class path with TeaVM's defaults. Usage: {@code BuildPage TARGET MAIN_CLASS FOLDER}. */
public final class BuildPage {
    private BuildPage() {}

    public static void main(String[] args) throws Exception {
        TeaVMTool tool = new TeaVMTool();
        tool.setTargetType(TeaVMTargetType.valueOf(args[0]));
        tool.setMainClass(args[1]);
        tool.setTargetDirectory(new File(args[2]));
        tool.setObfuscated(false);
        tool.setClassPath(classPath());
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        try (InputStream runtime = TeaVMTool.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-runtime.js")) {
            Files.write(Path.of(args[2], "classes.wasm-runtime.js"), runtime.readAllBytes());
        }
        System.exit(tool.getProblemProvider().getSevereProblems().isEmpty() ? 0 : 1);
    }

    private static List<File> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList();
    }
}
