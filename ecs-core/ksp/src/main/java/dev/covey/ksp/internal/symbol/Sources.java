package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.symbol.ClassSymbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The module's own declarations, as one round shows them. */
public final class Sources {
    private final Scope scope;
    private final List<KSFile> files;
    private final List<KSDeclaration> declarations;

    public Sources(Resolver resolver, SourceTexts texts, Predicate<KSFile> isGenerated) {
        // Nothing is generated from these symbols, so this bridge is never written.
        scope = new Scope(resolver, texts, new Bridge(ClassName.OBJECT));
        files = KspDeclarations.stream(resolver.getAllFiles())
                .filter(isGenerated.negate())
                .sorted(Comparator.comparing(KSFile::getFilePath))
                .toList();
        declarations = files.stream().flatMap(KspDeclarations::within).toList();
    }

    /** Returns false for a module that does not use Covey, to which a build may still give this processor. */
    public boolean seeCovey() {
        return find(CoreNames.GENERATED.canonicalName()).isPresent();
    }

    public List<SourceFile> files() {
        return files.stream().map(this::describe).toList();
    }

    public List<ClassSymbol> classes() {
        return declarations.stream()
                .filter(each -> each instanceof KSClassDeclaration && !KspDeclarations.isEnumEntry(each))
                .<ClassSymbol>map(each -> scope.classOf((KSClassDeclaration) each))
                .toList();
    }

    public List<SystemGroup> systemGroups() {
        Map<ClassName, List<KSFunctionDeclaration>> groups = new LinkedHashMap<>();
        for (KSDeclaration declaration : declarations) {
            if (declaration instanceof KSFunctionDeclaration function) {
                KspFunction symbol = new KspFunction(function, scope);
                if (symbol.has("GameSystem")) {
                    groups.computeIfAbsent(symbol.group(), unused -> new ArrayList<>())
                            .add(function);
                }
            }
        }
        return groups.values().stream()
                .map(functions -> new SystemGroup(functions, scope))
                .toList();
    }

    /** Finds a class of this module or of a library by its qualified name. */
    public Optional<ClassSymbol> find(String name) {
        return lookUp(name).map(scope::classOf);
    }

    public Optional<ClassSymbol> findJava(ClassName name) {
        return lookUp(name.canonicalName()).filter(KspDeclarations::isJava).map(scope::classOf);
    }

    /** Returns the same class, for generated code that has a bridge. */
    public ClassSymbol through(Bridge bridge, ClassSymbol type) {
        return scope.through(bridge).classOf(((KspClass) type).declaration);
    }

    private Optional<KSClassDeclaration> lookUp(String name) {
        Resolver resolver = scope.resolver();
        return Optional.ofNullable(resolver.getClassDeclarationByName(resolver.getKSNameFromString(name)));
    }

    private SourceFile describe(KSFile file) {
        ClassName name =
                ClassName.get(file.getPackageName().asString(), NameAllocator.toJavaIdentifier(file.getFileName()));
        boolean isKotlin = file.getOrigin() == Origin.KOTLIN;
        return new SourceFile(
                file.getFilePath(),
                name,
                scope.texts().of(file),
                KspDeclarations.members(file, KSClassDeclaration.class)
                        .filter(unused -> isKotlin)
                        .map(type -> KspDeclarations.nameOf(type).canonicalName())
                        .toList(),
                isKotlin ? new SuppressedDeclarations(scope).in(file) : List.of());
    }
}
