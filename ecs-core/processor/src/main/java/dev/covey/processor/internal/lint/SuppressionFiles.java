package dev.covey.processor.internal.lint;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.element.Javac;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Carries {@code @SuppressWarnings("covey:determinism")}, which class files do not keep, over to {@code DeterminismCheck}.
 * Each top-level class that uses it gets a resource of its own, so that compiling one class never touches another's.
 * Core's {@code Suppressions} describes the entries.
 */
public final class SuppressionFiles {
    public static final String KEY = "covey:determinism";
    public static final String FOLDER = "META-INF/covey/suppressed/";

    private final ProcessingEnvironment environment;

    public SuppressionFiles(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    static boolean isSuppressed(Element element) {
        return JavaElements.annotation(element, ClassName.get(SuppressWarnings.class))
                .filter(annotation -> JavaElements.values(annotation, "value").contains(KEY))
                .isPresent();
    }

    public void write(TypeElement topLevel) {
        if (Javac.isCompiled(topLevel, environment)) {
            return;
        }
        Set<String> entries = new TreeSet<>();
        addDeclarations(topLevel, entries);
        if (Javac.isBehind(environment)) {
            Trees trees = Javac.trees(environment).orElseThrow();
            new Lines(trees, entries).scan(trees.getPath(topLevel), null);
        }
        String path = FOLDER + binaryName(topLevel);
        // A build tool may keep the last build's resource, which must not outlive the annotation.
        if (entries.isEmpty() && !exists(path)) {
            return;
        }
        try (OutputStream out = environment
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", path, topLevel)
                .openOutputStream()) {
            out.write(String.join("\n", entries).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw errorAt(topLevel, "Cannot write " + path + ": " + e.getMessage());
        }
    }

    private void addDeclarations(TypeElement type, Set<String> entries) {
        if (isSuppressed(type)) {
            entries.add(binaryName(type));
        }
        for (Element member : type.getEnclosedElements()) {
            String entry = binaryName(type) + "#" + member.getSimpleName();
            if (member instanceof TypeElement nested) {
                addDeclarations(nested, entries);
            } else if (member instanceof ExecutableElement method && isSuppressed(method)) {
                entries.add(entry + ":"
                        + HazardPatterns.Call.of(type, method, environment.getTypeUtils())
                                .parameters());
            } else if (isSuppressed(member)) {
                entries.add(entry);
            }
        }
    }

    private boolean exists(String path) {
        try {
            environment
                    .getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", path)
                    .openInputStream()
                    .close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private String binaryName(TypeElement type) {
        return environment.getElementUtils().getBinaryName(type).toString();
    }

    /** Adds the lines of what has no name in a class file: local declarations, and the initialisers of instance fields. */
    private static final class Lines extends TreePathScanner<@Nullable Void, @Nullable Void> {
        private final Trees trees;
        private final Set<String> entries;

        Lines(Trees trees, Set<String> entries) {
            this.trees = trees;
            this.entries = entries;
        }

        @Override
        public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
            TreePath modifiers = getCurrentPath().getParentPath();
            if (modifiers.getLeaf() instanceof ModifiersTree
                    && annotation.getAnnotationType().toString().endsWith("SuppressWarnings")
                    && annotation.getArguments().toString().contains('"' + KEY + '"')
                    && isNameless(modifiers.getParentPath())) {
                CompilationUnitTree unit = modifiers.getCompilationUnit();
                Tree declaration = modifiers.getParentPath().getLeaf();
                SourcePositions positions = trees.getSourcePositions();
                long start = positions.getStartPosition(unit, declaration);
                long end = Math.max(start, positions.getEndPosition(unit, declaration));
                LongStream.rangeClosed(
                                unit.getLineMap().getLineNumber(start),
                                unit.getLineMap().getLineNumber(end))
                        .forEach(line -> entries.add(Long.toString(line)));
            }
            return null;
        }

        private static boolean isNameless(TreePath declaration) {
            boolean isLocal = Stream.iterate(declaration.getParentPath(), Objects::nonNull, TreePath::getParentPath)
                    .map(TreePath::getLeaf)
                    .anyMatch(tree -> !(tree instanceof ClassTree || tree instanceof CompilationUnitTree));
            return declaration.getLeaf() instanceof VariableTree variable
                    ? variable.getInitializer() != null
                            && !variable.getModifiers().getFlags().contains(Modifier.STATIC)
                    : isLocal;
        }
    }
}
