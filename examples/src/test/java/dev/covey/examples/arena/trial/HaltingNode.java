package dev.covey.examples.arena.trial;

import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** A node that, when asked by a file, stands still in the middle of its next snapshot, so that it can be killed there. */
final class HaltingNode {
    private HaltingNode() {}

    public static void main(String[] args) {
        File request = request(Path.of(System.getenv("COVEY_FOLDER"))).toFile();
        TrialNode.run(args, event -> {
            System.out.println(event);
            if (event.contains("Writing a snapshot") && request.delete()) {
                while (true) {
                    LockSupport.park();
                }
            }
        });
    }

    static Path request(Path folder) {
        return folder.resolveSibling(folder.getFileName() + ".halt");
    }
}
