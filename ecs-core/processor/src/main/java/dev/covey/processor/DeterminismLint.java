package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Warns of what would make a simulation differ between runs. It looks at systems, and at the methods in the same
 * top-level class that they call, once javac has resolved their bodies.
 */
final class DeterminismLint extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private static final String SUPPRESSION = "covey:determinism";
    private static final Set<String> TRAVERSALS =
            Set.of("iterator", "forEach", "stream", "keySet", "values", "entrySet", "toArray");

    private final Trees trees;
    private final Map<Element, TreePath> methods = new LinkedHashMap<>();
    private final Set<Element> hashedVariables = new HashSet<>();
    private final Set<Tree> warned = new HashSet<>();
    private final Set<Element> reached = new HashSet<>();
    private final Queue<Element> waiting = new ArrayDeque<>();

    private final Set<String> storedRecords;
    private boolean inStoredConstructor;

    private DeterminismLint(Trees trees, Set<String> storedRecords) {
        this.trees = trees;
        this.storedRecords = storedRecords;
    }

    /** Starts watching. The set of records that worlds store is filled in before any body is looked at. */
    static void install(ProcessingEnvironment environment, Set<String> storedRecords) {
        ProcessingEnvironment javac = Javac.behind(environment).orElse(null);
        if (javac == null) {
            return;
        }
        Trees trees = Trees.instance(javac);
        JavacTask.instance(javac).addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                TreePath type = event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null
                        ? trees.getPath(event.getTypeElement())
                        : null;
                if (type != null) {
                    new DeterminismLint(trees, storedRecords).check(type);
                }
            }
        });
    }

    private void check(TreePath type) {
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
                Element element = trees.getElement(getCurrentPath());
                if (element != null) {
                    methods.put(element, getCurrentPath());
                }
                return super.visitMethod(method, null);
            }

            @Override
            public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
                if (variable.getInitializer() != null
                        && isHashed(new TreePath(getCurrentPath(), variable.getInitializer()))) {
                    hashedVariables.add(trees.getElement(getCurrentPath()));
                }
                return super.visitVariable(variable, null);
            }
        }.scan(type, null);
        methods.keySet().stream()
                .filter(method -> Mirrors.has(method, "GameSystem") && !isPresentation((ExecutableElement) method))
                .forEach(this::reach);
        while (!waiting.isEmpty()) {
            scan(methods.get(waiting.remove()), null);
        }
        inStoredConstructor = true;
        methods.forEach((method, body) -> {
            if (method.getKind() == ElementKind.CONSTRUCTOR
                    && storedRecords.contains(
                            Mirrors.ownerOf(method).getQualifiedName().toString())) {
                scan(body, null);
            }
        });
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        checkCall(call);
        if (call.getMethodSelect() instanceof MemberSelectTree select
                && TRAVERSALS.contains(select.getIdentifier().toString())
                && isHashed(child(select.getExpression()))) {
            warn(call, Hazards.HASH_ORDER);
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree creation, @Nullable Void unused) {
        checkCall(creation);
        return super.visitNewClass(creation, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
        checkCall(reference);
        return super.visitMemberReference(reference, null);
    }

    @Override
    public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree loop, @Nullable Void unused) {
        if (isHashed(child(loop.getExpression()))) {
            warn(loop, Hazards.HASH_ORDER);
        }
        return super.visitEnhancedForLoop(loop, null);
    }

    @Override
    public @Nullable Void visitBinary(BinaryTree binary, @Nullable Void unused) {
        checkConcatenation(binary, binary.getLeftOperand(), binary.getRightOperand());
        return super.visitBinary(binary, null);
    }

    @Override
    public @Nullable Void visitCompoundAssignment(CompoundAssignmentTree assignment, @Nullable Void unused) {
        checkConcatenation(assignment, assignment.getExpression());
        return super.visitCompoundAssignment(assignment, null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
        checkField(identifier);
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
        checkField(select);
        return super.visitMemberSelect(select, null);
    }

    @Override
    public @Nullable Void visitThrow(ThrowTree thrown, @Nullable Void unused) {
        return null; // What goes into an exception never becomes state.
    }

    private void checkCall(Tree call) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement callee) {
            Hazards.ofCall(callee).ifPresent(hazard -> warn(call, hazard));
            if (inStoredConstructor && Hazards.makesHashed(callee)) {
                warn(
                        call,
                        "This copy puts a stored collection in hash order. Remove it, as Covey copies and sorts the collection itself");
            }
            if (!isSuppressed()) {
                reach(callee);
            }
        }
    }

    private void checkConcatenation(Tree operation, ExpressionTree... operands) {
        TypeMirror result = trees.getTypeMirror(getCurrentPath());
        if (result != null
                && Mirrors.is(result, ClassName.get(String.class))
                && Stream.of(operands)
                        .map(operand -> trees.getTypeMirror(child(operand)))
                        .anyMatch(type -> type != null && Hazards.isFloating(type))) {
            warn(operation, Hazards.FLOAT_TEXT);
        }
    }

    private void checkField(Tree use) {
        Element field = trees.getElement(getCurrentPath());
        if (field != null
                && field.getKind() == ElementKind.FIELD
                && field.getModifiers().contains(Modifier.STATIC)
                && !field.getModifiers().contains(Modifier.FINAL)) {
            warn(
                    use,
                    "The mutable static " + field.getSimpleName()
                            + " is outside snapshots. Make it a resource or a Local");
        }
    }

    private boolean isHashed(TreePath expression) {
        Element element = trees.getElement(expression);
        TypeMirror type = trees.getTypeMirror(expression);
        return (type != null && Hazards.isHashed(type))
                || (element != null && hashedVariables.contains(element))
                || (element instanceof ExecutableElement callee && Hazards.makesHashed(callee));
    }

    private void reach(Element method) {
        if (methods.containsKey(method) && reached.add(method)) {
            waiting.add(method);
        }
    }

    private void warn(Tree tree, String hazard) {
        if (!isSuppressed() && warned.add(tree)) {
            trees.printMessage(
                    Diagnostic.Kind.WARNING,
                    hazard + ". Outside the simulation, add @SuppressWarnings(\"" + SUPPRESSION + "\").",
                    tree,
                    getCurrentPath().getCompilationUnit());
        }
    }

    private boolean isSuppressed() {
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            Tree leaf = path.getLeaf();
            Element declared = leaf instanceof MethodTree || leaf instanceof VariableTree || leaf instanceof ClassTree
                    ? trees.getElement(path)
                    : null;
            SuppressWarnings suppressed = declared == null ? null : declared.getAnnotation(SuppressWarnings.class);
            if (suppressed != null && List.of(suppressed.value()).contains(SUPPRESSION)) {
                return true;
            }
        }
        return false;
    }

    private TreePath child(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    // A system that takes transient data which is not derived cannot be part of a repeatable simulation anyway.
    private static boolean isPresentation(ExecutableElement system) {
        return system.getParameters().stream()
                .map(VariableElement::asType)
                .flatMap(type -> type instanceof DeclaredType declared
                        ? Stream.concat(Stream.of(type), declared.getTypeArguments().stream())
                        : Stream.empty())
                .anyMatch(type -> type instanceof DeclaredType declared
                        && DataModel.isTransient((TypeElement) declared.asElement())
                        && !Mirrors.has(declared.asElement(), "Derived"));
    }
}
