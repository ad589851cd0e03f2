package dev.covey.definitions.internal.live;

import dev.covey.definitions.DefinitionException;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextParser;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.ecs.App;
import dev.covey.ecs.EditableTexts;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.save.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the files again, and sends what they say into the simulation. It is also how tools edit them. */
public final class Reloader implements EditableTexts {
    private static final String FILES_NOTE = "dev.covey.definitions.files";

    private final App app;
    private final List<FileSet> sources;
    private final DefinitionLoader loader;
    private final Library library;
    // Edits of files that cannot be written, such as those in a jar.
    private final Map<String, byte[]> edits = new HashMap<>();
    private List<String> problems = List.of();
    // What was sent last, until a restore may have taken it back.
    private @Nullable ActiveDefinitions sent;
    private int era;

    Reloader(App app, List<FileSet> sources, DefinitionLoader loader, Library library) {
        this.app = app;
        this.sources = sources;
        this.loader = loader;
        this.library = library;
        noteFiles();
    }

    /** Returns whether the files differ from the definitions that are in force or on their way. */
    public boolean reload() {
        requireOwnState();
        try {
            adopt(load(edits));
        } catch (DefinitionException broken) {
            problems = broken.problems().stream().map(Object::toString).collect(Collectors.toList());
            throw broken;
        }
        return send();
    }

    /** Sends the latest reading of the files, unless the simulation has it or is about to. */
    boolean send() {
        ActiveDefinitions wanted = library.files().definitions();
        if (wanted.equals(sent != null ? sent : library.active())) {
            return false;
        }
        app.send(new Reload(wanted, era));
        sent = wanted;
        return true;
    }

    void afterRestore(int restoredEra) {
        era = restoredEra;
        sent = null;
        noteFiles();
    }

    /** Puts this game's files in force in a loaded save. One that was made with the same files is left alone, as a reload may wait in it. */
    void afterLoad() {
        ActiveDefinitions own = library.files().definitions();
        if (!Arrays.equals(app.pluginAccess().attachment(FILES_NOTE).orElse(null), own.fingerprint())) {
            DefinitionHistory.beginEra(app.world(), own);
        }
    }

    private void adopt(LoadedFiles loaded) {
        library.files(loaded);
        problems = List.of();
        noteFiles();
    }

    private void noteFiles() {
        app.pluginAccess().attach(FILES_NOTE, library.files().definitions().fingerprint());
    }

    @Override
    public List<String> names() {
        return List.copyOf(library.files().files().keySet());
    }

    @Override
    public String read(String name) {
        try {
            return TextParser.decode(file(name).bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e); // It has been decoded before.
        }
    }

    @Override
    public void write(String name, String text) {
        requireOwnState();
        Path path = file(name).editable();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Map<String, byte[]> tried = new HashMap<>(edits);
        tried.put(name, bytes);
        LoadedFiles loaded = load(tried);
        if (path == null) {
            edits.put(name, bytes);
        } else {
            save(name, path, bytes);
        }
        adopt(loaded);
        send();
    }

    @Override
    public List<String> problems() {
        return problems;
    }

    private void save(String name, Path path, byte[] bytes) {
        try {
            byte[] shown = file(name).bytes();
            if (Files.size(path) != shown.length || !Arrays.equals(Files.readAllBytes(path), shown)) {
                throw new ConfigurationException(
                        Text.printable(name)
                                + " has changed on disk since the game read it, and this edit would undo that. Reload it first.");
            }
            AtomicFiles.replace(path, out -> out.write(bytes));
        } catch (IOException e) {
            throw new CoveyException("Cannot write " + Text.printable(name + ": " + e), e);
        }
    }

    private LoadedFiles.File file(String name) {
        LoadedFiles.File file = library.files().files().get(name);
        if (file == null) {
            throw new MissingDataException("There is no file of definitions " + ProblemList.quote(name) + ".");
        }
        return file;
    }

    private LoadedFiles load(Map<String, byte[]> withEdits) {
        LoadedFiles loaded = loader.load(sources, withEdits, false);
        ProblemList unfit = new ProblemList();
        for (String name : library.inUse()) {
            if (library.has(name) && !loaded.spawners().containsKey(name)) {
                unfit.add(
                        TextPlace.ofFile(sources.get(0).name()),
                        "The running game uses " + Text.quote(name)
                                + ", which is gone. Put it back, or start the game again.");
            }
        }
        unfit.requireNone();
        return loaded;
    }

    private void requireOwnState() {
        app.diagnostics().externalControl().ifPresent(control -> {
            throw new ConfigurationException("Cannot reload the definitions. " + control.reason());
        });
    }
}
