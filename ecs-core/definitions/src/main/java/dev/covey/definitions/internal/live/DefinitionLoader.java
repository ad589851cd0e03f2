package dev.covey.definitions.internal.live;

import dev.covey.definitions.TextFormat;
import dev.covey.definitions.internal.document.Blueprint;
import dev.covey.definitions.internal.document.BlueprintReader;
import dev.covey.definitions.internal.document.BlueprintWriter;
import dev.covey.definitions.internal.document.TypeDeclarations;
import dev.covey.definitions.internal.source.FileSet;
import dev.covey.definitions.internal.source.SourceReader;
import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextParser;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.definitions.internal.value.TypeCatalog;
import dev.covey.ecs.App;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.spi.TypeHandle;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Takes definitions from files, or from stored text, to spawners. It changes nothing in the app. */
public final class DefinitionLoader {
    private final App app;
    private final TypeOptions options;

    public DefinitionLoader(App app, TypeOptions options) {
        this.app = app;
        this.options = options;
    }

    public TypeCatalog catalog() {
        return new TypeCatalog(app.pluginAccess().knownTypes(), options.preferred());
    }

    /**
     * @param edits texts that stand in for files, by name
     * @param starting whether the files may declare types that the app lacks
     */
    LoadedFiles load(List<FileSet> sources, Map<String, byte[]> edits, boolean starting) {
        ProblemList problems = new ProblemList();
        SourceReader disk = new SourceReader(problems);
        TextParser parser = new TextParser(problems);
        Map<String, LoadedFiles.File> files = new LinkedHashMap<>();
        List<List<TextNode>> parsed = new ArrayList<>();
        for (FileSet source : sources) {
            List<TextNode> documents = new ArrayList<>();
            for (FileSet.Entry entry : disk.list(source)) {
                byte[] edit = edits.get(entry.name());
                byte[] bytes =
                        disk.read(entry.name(), edit == null ? entry.opener() : () -> new ByteArrayInputStream(edit));
                files.put(entry.name(), new LoadedFiles.File(bytes, entry.editable()));
                documents.addAll(parser.parse(
                        entry.name(), bytes, TextFormat.ofFile(entry.name()).orElseThrow()));
            }
            parsed.add(documents);
        }
        List<TypeHandle<?>> known = new ArrayList<>(app.pluginAccess().knownTypes());
        List<RuntimeType> newTypes = declaredTypes(parsed, known, starting, problems);
        known.addAll(newTypes);
        TypeCatalog catalog = new TypeCatalog(known, options.preferred());
        BlueprintReader reader = new BlueprintReader(catalog, problems, true);
        parsed.forEach(documents -> reader.addSource(documents, disk.isWhole() && parser.isWhole()));
        Map<String, Spawner> spawners = new HashMap<>();
        SortedMap<String, String> texts = new TreeMap<>();
        ValueBudget budget = new ValueBudget(problems);
        for (Blueprint blueprint : reader.read()) {
            TextPlace place = reader.placeOf(blueprint);
            texts.put(
                    blueprint.name(),
                    new BlueprintWriter(blueprint, catalog, name -> name, budget, place).write(TextFormat.JSON));
            Spawner.tryOf(app, blueprint, true, place, problems)
                    .ifPresent(spawner -> spawners.put(blueprint.name(), spawner));
        }
        problems.requireNone();
        return new LoadedFiles(files, newTypes, catalog, new ActiveDefinitions(texts), spawners);
    }

    /** Reads a file that has one definition to spawn. */
    public Spawner readFile(String name, FileSet.Opener file, TextFormat format) {
        ProblemList problems = new ProblemList();
        TextParser parser = new TextParser(problems);
        List<TextNode> documents = parser.parse(name, new SourceReader(problems).read(name, file), format);
        List<TypeHandle<?>> known = app.pluginAccess().knownTypes();
        declaredTypes(List.of(documents), known, false, problems);
        return readOne(name, documents, new TypeCatalog(known, options.preferred()), false, problems);
    }

    /** Reads one of the texts of an {@link ActiveDefinitions}. */
    Spawner readStored(String name, String text, TypeCatalog catalog) {
        ProblemList problems = new ProblemList();
        String file = "the recorded definition " + name;
        List<TextNode> documents =
                new TextParser(problems).parse(file, text.getBytes(StandardCharsets.UTF_8), TextFormat.JSON);
        return readOne(file, documents, catalog, true, problems);
    }

    private List<RuntimeType> declaredTypes(
            List<List<TextNode>> sources, List<TypeHandle<?>> known, boolean starting, ProblemList problems) {
        TypeDeclarations types = new TypeDeclarations(options.annotations(), problems);
        sources.forEach(types::addSource);
        return types.build(known, starting);
    }

    private Spawner readOne(
            String file, List<TextNode> documents, TypeCatalog catalog, boolean tagged, ProblemList problems) {
        BlueprintReader reader = new BlueprintReader(catalog, problems, false);
        reader.addSource(documents, true);
        List<Blueprint> found = reader.read();
        problems.requireNone();
        if (found.size() != 1) {
            throw problems.stop(
                    TextPlace.ofFile(file),
                    "It has " + found.size()
                            + " definitions to spawn, and not one. Read several with a DefinitionsPlugin.");
        }
        Optional<Spawner> spawner = Spawner.tryOf(app, found.get(0), tagged, reader.placeOf(found.get(0)), problems);
        problems.requireNone();
        return spawner.orElseThrow();
    }
}
