package dev.covey.definitions.internal.live;

import dev.covey.definitions.DefinitionException;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Probe;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reloads when the files have changed. It looks at their sizes and times between ticks, as a {@code WatchService} misses network and
 * container mounts and needs a thread. A change counts once two looks agree, so that a file is not read while it is being written.
 */
final class FileWatcher implements Probe {
    private final Diagnostics diagnostics;
    private final List<FileSet> sources;
    private final Reloader reloader;
    private final Watch watch;
    private Map<String, String> read;
    private Map<String, String> seen;
    private long lastLook = System.nanoTime();

    /** @param read the stamps from before the files were first read */
    FileWatcher(
            Diagnostics diagnostics, List<FileSet> sources, Reloader reloader, Watch watch, Map<String, String> read) {
        this.diagnostics = diagnostics;
        this.sources = sources;
        this.reloader = reloader;
        this.watch = watch;
        this.read = read;
        seen = read;
    }

    static Map<String, String> stampsOf(List<FileSet> sources) {
        Map<String, String> stamps = new HashMap<>();
        for (FileSet source : sources) {
            try {
                source.list().forEach(file -> stamps.put(file.name(), file.stamp()));
            } catch (IOException e) {
                stamps.put(source.name(), e.toString()); // The reload reports it.
            }
        }
        return stamps;
    }

    @Override
    public void beforeTick() {
        look();
    }

    @Override
    public boolean beforeFrame(boolean ticking) {
        look();
        return true;
    }

    private void look() {
        long now = System.nanoTime();
        if (Duration.ofNanos(now - lastLook).compareTo(watch.interval()) < 0
                || diagnostics.externalControl().isPresent()) {
            return;
        }
        lastLook = now;
        Map<String, String> stamps = stampsOf(sources);
        if (stamps.equals(seen) && !stamps.equals(read)) {
            read = stamps;
            try {
                reloader.reload();
            } catch (DefinitionException broken) {
                watch.onProblems().accept(broken);
            }
        }
        seen = stamps;
        reloader.send(); // A restore may have brought older definitions back.
    }
}
