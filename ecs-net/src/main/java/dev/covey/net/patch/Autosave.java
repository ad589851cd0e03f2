package dev.covey.net.patch;

import dev.covey.ecs.App;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.save.Saves;
import dev.covey.net.internal.autosave.ChainReader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;

/** An autosave that has been rebuilt from its chain and checked, and is ready to load. */
public final class Autosave {
    private final long number;
    private final byte[] save;
    private final List<CoveyException> skipped;

    Autosave(ChainReader.Rebuilt rebuilt) {
        number = rebuilt.number();
        save = rebuilt.save();
        skipped = List.copyOf(rebuilt.skipped());
    }

    /** Returns its number in its folder. The first is 1. */
    public long number() {
        return number;
    }

    /** Returns what was wrong with newer autosaves: a fault for each broken chain, newest first. Tell the player if there is any. */
    public List<CoveyException> skipped() {
        return skipped;
    }

    /** Loads it as {@link Saves#load(App, InputStream)} does, on the game thread. */
    public void loadInto(App app) {
        Saves.load(app, openStream());
    }

    /** Returns the bytes of an ordinary save, to load with lower limits or to copy to a file. */
    public InputStream openStream() {
        return new ByteArrayInputStream(save);
    }
}
