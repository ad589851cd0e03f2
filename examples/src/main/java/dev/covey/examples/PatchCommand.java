package dev.covey.examples;

import dev.covey.net.patch.PatchLimits;
import dev.covey.net.patch.Patches;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "patch", description = "Writes NEW, from OLD and PATCH, as bspatch does.")
final class PatchCommand implements Runnable {
    @Mixin
    PatchArguments given;

    @Override
    public void run() {
        Patches.apply(given.oldFile, given.newFile, given.patchFile, given.limits(PatchLimits.forApplying()));
    }
}
