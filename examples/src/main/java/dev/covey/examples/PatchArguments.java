package dev.covey.examples;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.patch.PatchLimits;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The files of {@code diff} and {@code patch}, in bsdiff's order, and flags that override the limits. */
final class PatchArguments {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD", description = "The old file.")
    Path oldFile;

    @Parameters(index = "1", paramLabel = "NEW", description = "The new file.")
    Path newFile;

    @Parameters(index = "2", paramLabel = "PATCH", description = "The BSDIFF40 patch.")
    Path patchFile;

    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            description =
                    "Override a limit: oldBytes, newBytes, patchBytes, decompressedBytes, instructions, sortWork or matchWork.")
    Map<String, Long> overrides = new LinkedHashMap<>();

    PatchLimits limits(PatchLimits defaults) {
        PatchLimits limits = defaults;
        for (Map.Entry<String, Long> override : overrides.entrySet()) {
            try {
                limits = with(limits, override.getKey(), override.getValue());
            } catch (ConfigurationException e) {
                throw new ParameterException(spec.commandLine(), e.getMessage(), e);
            }
        }
        return limits;
    }

    private PatchLimits with(PatchLimits limits, String name, long value) {
        return switch (name) {
            case "oldBytes" -> limits.withOldBytes(narrow(name, value));
            case "newBytes" -> limits.withNewBytes(narrow(name, value));
            case "patchBytes" -> limits.withPatchBytes(narrow(name, value));
            case "decompressedBytes" -> limits.withDecompressedBytes(value);
            case "instructions" -> limits.withInstructions(narrow(name, value));
            case "sortWork" -> limits.withSortWork(value);
            case "matchWork" -> limits.withMatchWork(value);
            default -> throw new ParameterException(spec.commandLine(), "--limit knows no '" + name + "'.");
        };
    }

    private int narrow(String name, long value) {
        if (value != (int) value) {
            throw new ParameterException(
                    spec.commandLine(), "--limit " + name + "=" + value + " does not fit 32 bits.");
        }
        return (int) value;
    }
}
