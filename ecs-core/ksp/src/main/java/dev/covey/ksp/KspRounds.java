package dev.covey.ksp;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.palantir.javapoet.ClassName;
import dev.covey.ksp.internal.output.Handover;
import dev.covey.ksp.internal.output.KspErrors;
import dev.covey.ksp.internal.output.KspFiles;
import dev.covey.ksp.internal.output.ViewInterfaces;
import dev.covey.ksp.internal.output.ViewProperties;
import dev.covey.ksp.internal.symbol.Bridge;
import dev.covey.ksp.internal.symbol.SourceTexts;
import dev.covey.ksp.internal.symbol.Sources;
import dev.covey.ksp.internal.symbol.SystemGroup;
import dev.covey.processor.internal.check.DataRules;
import dev.covey.processor.internal.check.QueryRules;
import dev.covey.processor.internal.check.SystemRules;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataDeclaration;
import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.QueryDeclaration;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemClass.ThreadReasons;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.read.AccessReader;
import dev.covey.processor.internal.read.DataReader;
import dev.covey.processor.internal.read.HeaderReader;
import dev.covey.processor.internal.read.Placement;
import dev.covey.processor.internal.read.QueryReader;
import dev.covey.processor.internal.read.StableNames;
import dev.covey.processor.internal.read.SystemReader;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.MethodSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.write.QueryWriter;
import dev.covey.processor.internal.write.SystemWriter;
import dev.covey.processor.internal.write.TypeWriter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Works through a module in KSP's rounds. A declaration that names a type which is yet to be generated waits for the next one, and
 * is an error if none follows.
 */
final class KspRounds implements SymbolProcessor {
    private final KspFiles files;
    private final KspErrors errors;
    private final SourceTexts texts = new SourceTexts();
    private final Handover handover = new Handover();
    private final StableNames stableNames = new StableNames();
    private final Set<String> done = new HashSet<>();
    private final Map<String, DeclarationException> waiting = new LinkedHashMap<>();

    KspRounds(KspFiles files, KspErrors errors) {
        this.files = files;
        this.errors = errors;
    }

    @Override
    public List<KSAnnotated> process(Resolver resolver) {
        Sources sources = new Sources(resolver, texts, files::isWritten);
        if (!sources.seeCovey()) {
            return List.of();
        }
        sources.files().forEach(handover::addSource);
        AccessReader accesses = new AccessReader(sources::find);
        boolean wroteData = false;
        for (ClassSymbol type : sources.classes()) {
            accesses.note(type.className());
            attempt("placement", type.className(), type.location(), () -> Placement.check(type));
            if (!HeaderReader.gameClass(type).roles().isEmpty()) {
                wroteData |= attempt("data", type.className(), type.location(), () -> writeData(type, sources));
            }
        }
        // Queries and systems name the views that data gets, which KSP shows only in the next round.
        if (!wroteData) {
            for (ClassSymbol type : sources.classes()) {
                if (type.has("QueryData")) {
                    attempt("query", type.className(), type.location(), () -> writeQuery(type, accesses, sources));
                }
            }
            for (SystemGroup group : sources.systemGroups()) {
                SourceClass source = group.source();
                attempt("systems", source.name(), source.location(), () -> writeSystems(group, accesses, sources));
            }
        }
        return List.of();
    }

    @Override
    public void finish() {
        if (waiting.isEmpty()) {
            handover.write(files);
        } else {
            waiting.values().forEach(errors::report);
        }
    }

    /** Does a job unless an earlier round has, and returns whether it succeeded now. */
    private boolean attempt(String job, ClassName subject, SourceLocation at, Runnable work) {
        String key = job + " " + subject;
        if (done.contains(key)) {
            return false;
        }
        try {
            work.run();
            waiting.remove(key);
            return done.add(key);
        } catch (DeclarationException thrown) {
            DeclarationException error = KspErrors.placed(thrown, at);
            if (error.isUnresolved()) {
                waiting.put(key, error);
            } else {
                done.add(key);
                errors.report(error);
            }
            return false;
        }
    }

    private void writeData(ClassSymbol type, Sources sources) {
        Bridge bridge = new Bridge(CoreNames.companion(type.className(), "_Bridge"));
        DataDeclaration data = DataReader.read(sources.through(bridge, type));
        DataRules.check(data);
        refuse(stableNames.claim(type), type);
        TypeWriter.write(data).stream()
                .map(new ViewInterfaces(files, type)::addTo)
                .forEach(files::write);
        files.write(bridge);
        addJavaRecords(data.records(), sources);
    }

    private void writeQuery(ClassSymbol type, AccessReader accesses, Sources sources) {
        QueryDeclaration query = new QueryReader(accesses).read(type);
        QueryRules.check(query);
        files.write(QueryWriter.write(query));
        ViewProperties properties = new ViewProperties(files, sources);
        query.accessors().forEach(accessor -> properties.writeFor(accessor.result(), query.source()));
    }

    private void writeSystems(SystemGroup group, AccessReader accesses, Sources sources) {
        Bridge bridge = new Bridge(CoreNames.companion(group.source().name(), "Systems_Bridge"));
        List<MethodSymbol> methods = group.systems(bridge);
        SystemClass systems = new SystemReader(accesses).read(methods, ThreadReasons.deferred(group.source()));
        SystemRules.check(systems);
        methods.forEach(method -> refuse(stableNames.claim(method), method));
        SystemWriter.write(systems).forEach(files::write);
        files.write(bridge);
        ViewProperties properties = new ViewProperties(files, sources);
        systems.systems().stream()
                .flatMap(system -> system.parameters().stream())
                .forEach(parameter -> properties.writeFor(parameter.argument(), systems.source()));
        handover.addSystems(systems);
        addJavaRecords(systems.records(), sources);
    }

    private static void refuse(Optional<String> clash, Symbol at) {
        if (clash.isPresent()) {
            throw at.error(clash.get());
        }
    }

    private void addJavaRecords(List<RecordShape> records, Sources sources) {
        records.forEach(record -> sources.findJava(record.rawType()).ifPresent(handover::addJavaRecord));
    }
}
