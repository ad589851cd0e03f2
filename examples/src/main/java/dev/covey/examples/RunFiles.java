package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.output.OutputFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that name the save that a run starts from, the one that it ends in, and its replay. */
final class RunFiles {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--load", paramLabel = "F", description = "Go on from this save, in place of a new world.")
    @Nullable
    Path load;

    @Option(names = "--save", paramLabel = "F", description = "Save the final state here.")
    @Nullable
    Path save;

    @Option(names = "--record", paramLabel = "F", description = "Record a replay here.")
    @Nullable
    Path record;

    /** Refuses now what would otherwise lose the run at its end. */
    void validate() {
        Flags.requireOwnFile(spec, record, load, save);
        OutputFiles.requireWritable("save", save);
    }

    void loadIfAsked(App app) {
        if (load != null) {
            Saves.load(app, load);
        }
    }

    void saveIfAsked(App app) {
        if (save != null) {
            Saves.write(app, save);
        }
    }
}
