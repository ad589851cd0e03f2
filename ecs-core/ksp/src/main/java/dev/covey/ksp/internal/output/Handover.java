package dev.covey.ksp.internal.output;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.covey.ksp.internal.symbol.SourceFile;
import dev.covey.processor.internal.lint.SuppressionFiles;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemDeclaration;
import dev.covey.processor.internal.read.RecordFacts;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.write.GeneratedClasses;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;

/** Collects what the Java processor needs in order to finish the module, and writes it as a class with core's {@code @AfterKsp}. */
public final class Handover {
    private final Map<String, SourceFile> sources = new TreeMap<>();
    private final Map<ClassName, AnnotationSpec> records = new TreeMap<>();
    private final List<SystemClass> systems = new ArrayList<>();

    public void addSource(SourceFile file) {
        sources.put(file.path(), file);
    }

    public void addSystems(SystemClass declared) {
        systems.add(declared);
    }

    public void addJavaRecord(ClassSymbol record) {
        AnnotationSpec.Builder seen = nested("JavaRecord").addMember("name", "$S", record.className());
        RecordFacts.of(record).forEach(fact -> seen.addMember("facts", "$S", fact));
        records.put(record.className(), seen.build());
    }

    public void write(KspFiles files) {
        List<SourceFile> ordered = sources.values().stream()
                .sorted(Comparator.comparing(SourceFile::name).thenComparing(SourceFile::text))
                .toList();
        if (ordered.isEmpty()) {
            return;
        }
        AnnotationSpec.Builder work =
                AnnotationSpec.builder(CoreNames.AFTER_KSP).addMember("sources", "$S", hashOf(ordered));
        systems.stream()
                .sorted(Comparator.comparing(each -> each.source().name()))
                .forEach(each ->
                        each.systems().forEach(system -> work.addMember("systems", "$L", entry(each, system))));
        records.values().forEach(record -> work.addMember("javaRecords", "$L", record));
        Map<String, Set<String>> suppressed = new TreeMap<>();
        for (SourceFile file : ordered) {
            file.kotlinClasses().forEach(name -> work.addMember("kotlinClasses", "$S", name));
            for (String entry : file.suppressed()) {
                work.addMember("suppressed", "$S", entry);
                suppressed
                        .computeIfAbsent(entry.replaceFirst("#.*", ""), unused -> new TreeSet<>())
                        .add(entry);
            }
        }
        suppressed.forEach(
                (type, entries) -> files.writeResource(SuppressionFiles.FOLDER + type, String.join("\n", entries)));
        // No other module has that file, so none has this name.
        ClassName name = CoreNames.companion(ordered.get(0).name(), "_AfterKsp");
        files.write(GeneratedClasses.file(
                name.packageName(),
                TypeSpec.interfaceBuilder(name).addAnnotation(work.build()).build()));
    }

    private static AnnotationSpec entry(SystemClass group, SystemDeclaration system) {
        return nested("SystemEntry")
                .addMember("group", "$S", group.source().name().reflectionName())
                .addMember("owner", "$S", system.owner().canonicalName())
                .addMember("name", "$S", system.name())
                .addMember("isStatic", "$L", system.isStatic())
                .build();
    }

    private static AnnotationSpec.Builder nested(String name) {
        return AnnotationSpec.builder(CoreNames.AFTER_KSP.nestedClass(name));
    }

    private static String hashOf(List<SourceFile> files) {
        String all = files.stream().map(SourceFile::text).collect(Collectors.joining("\0"));
        return UUID.nameUUIDFromBytes(all.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
