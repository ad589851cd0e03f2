package dev.covey.examples;

import picocli.CommandLine.Command;

@Command(
        name = "cluster",
        description = "The arena on servers that stand in for each other.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ClusterNodeCommand.class, ClusterDemoCommand.class})
final class ClusterCommand {}
