package dev.covey.examples;

import dev.covey.net.patch.PatchLimits;
import dev.covey.net.patch.Patches;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "diff", description = "Writes PATCH, which turns OLD into NEW, as bsdiff does.")
final class DiffCommand implements Runnable {
    @Mixin
    PatchArguments given;

    @Override
    public void run() {
        Patches.make(given.oldFile, given.newFile, given.patchFile, given.limits(PatchLimits.forMaking()));
    }
}
