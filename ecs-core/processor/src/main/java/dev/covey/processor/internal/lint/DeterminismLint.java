package dev.covey.processor.internal.lint;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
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
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.element.Javac;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Warns of what would make a simulation differ between runs. It looks at systems, and at the methods in the same
 * top-level class that they call, once javac has resolved their bodies. What takes a view of the whole game is left to
 * {@code DeterminismCheck}.
 */
public final class DeterminismLint extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Types types;
    private final Map<Element, TreePath> methods = new LinkedHashMap<>();
    private final Set<Element> hashedVariables = new HashSet<>();
    private final Set<Tree> warned = new HashSet<>();
    private final Set<Element> reached = new HashSet<>();
    private final Queue<Element> waiting = new ArrayDeque<>();

    private final Set<String> storedRecords;
    private boolean inStoredConstructor;

    private DeterminismLint(Trees trees, Types types, Set<String> storedRecords) {
        this.types = types;
        this.trees = trees;
        this.storedRecords = storedRecords;
    }

    /** Starts watching javac. The set of records that worlds store is filled in before any body is looked at. */
    public static void install(ProcessingEnvironment environment, Set<String> storedRecords) {
        ProcessingEnvironment javac = Javac.behind(environment).orElseThrow();
        Trees trees = Trees.instance(javac);
        JavacTask.instance(javac).addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                TreePath type = event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null
                        ? trees.getPath(event.getTypeElement())
                        : null;
                if (type != null) {
                    new DeterminismLint(trees, javac.getTypeUtils(), storedRecords).check(type);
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
                .filter(method -> JavaElements.has(method, "GameSystem") && !isPresentation((ExecutableElement) method))
                .forEach(this::reach);
        while (!waiting.isEmpty()) {
            scan(methods.get(waiting.remove()), null);
        }
        inStoredConstructor = true;
        methods.forEach((method, body) -> {
            if (method.getKind() == ElementKind.CONSTRUCTOR
                    && storedRecords.contains(
                            JavaElements.ownerOf(method).getQualifiedName().toString())) {
                scan(body, null);
            }
        });
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        checkCall(
                call,
                call.getMethodSelect() instanceof MemberSelectTree select ? select.getExpression() : null,
                call.getArguments());
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree creation, @Nullable Void unused) {
        checkCall(creation, null, creation.getArguments());
        return super.visitNewClass(creation, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
        checkCall(reference, reference.getQualifierExpression(), List.of());
        return super.visitMemberReference(reference, null);
    }

    @Override
    public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree loop, @Nullable Void unused) {
        if (isHashed(child(loop.getExpression()))) {
            warn(loop, HazardPatterns.advice("hashOrder"));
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

    private void checkCall(Tree tree, @Nullable ExpressionTree receiver, List<? extends ExpressionTree> arguments) {
        if (!(trees.getElement(getCurrentPath()) instanceof ExecutableElement callee)) {
            return;
        }
        HazardPatterns.Call declared = HazardPatterns.Call.of(JavaElements.ownerOf(callee), callee, types);
        HazardPatterns.Call call = receiver != null && typeOf(receiver) instanceof DeclaredType named
                ? HazardPatterns.Call.of((TypeElement) named.asElement(), callee, types)
                : declared;
        HazardPatterns.of(call)
                .or(() -> HazardPatterns.of(declared))
                .or(() -> conversionHazard(declared, receiver, arguments))
                .or(() -> changedStatic(call, receiver, arguments))
                .ifPresent(hazard -> warn(tree, hazard));
        if (receiver != null && HazardPatterns.has("traverses", call) && isHashed(child(receiver)) && !isCopy(call)) {
            warn(tree, HazardPatterns.advice("hashOrder"));
        }
        if (inStoredConstructor && makesHashed(callee)) {
            warn(tree, HazardPatterns.advice("storedOrder"));
        }
        if (!isSuppressed()) {
            reach(callee);
        }
    }

    // Whether a copy's order matters depends on what becomes of it, which only the check follows.
    private static boolean isCopy(HazardPatterns.Call call) {
        return call.name().equals("collect") || call.name().equals("toList");
    }

    private Optional<String> conversionHazard(
            HazardPatterns.Call call, @Nullable ExpressionTree receiver, List<? extends ExpressionTree> arguments) {
        List<ExpressionTree> operands =
                Stream.concat(Stream.ofNullable(receiver), arguments.stream()).toList();
        if (HazardPatterns.has("formats", call)) {
            return operands.stream()
                    .flatMap(operand ->
                            operand instanceof LiteralTree literal && literal.getValue() instanceof String text
                                    ? Stream.of(text)
                                    : Stream.empty())
                    .findFirst()
                    .flatMap(format -> formatHazard(format, call.parameters().startsWith("Locale")));
        } else if (HazardPatterns.has("prints", call) || call.name().equals("toString")) {
            boolean isFloating = call.owner().matches("java\\.lang\\.(Float|Double)")
                    || arguments.stream().map(this::typeOf).anyMatch(DeterminismLint::isFloating);
            return isFloating ? Optional.of(HazardPatterns.advice("floatText")) : Optional.empty();
        }
        boolean isHashCode = call.name().equals("hashCode") && call.parameters().isEmpty();
        boolean isIdentity = isHashCode
                ? call.owner().equals(Object.class.getName()) || (receiver != null && hashesIdentity(typeOf(receiver)))
                : (HazardPatterns.has("hashes", call)
                        && arguments.stream().map(this::typeOf).anyMatch(DeterminismLint::hashesIdentity));
        return isIdentity ? Optional.of(HazardPatterns.advice("identity")) : Optional.empty();
    }

    private static Optional<String> formatHazard(String format, boolean hasLocale) {
        if (HazardPatterns.has("floatFormat", format)) {
            return Optional.of(HazardPatterns.advice("floatText"));
        }
        return !hasLocale && HazardPatterns.has("localFormat", format)
                ? Optional.of(HazardPatterns.advice("locale"))
                : Optional.empty();
    }

    private Optional<String> changedStatic(
            HazardPatterns.Call call, @Nullable ExpressionTree receiver, List<? extends ExpressionTree> arguments) {
        ExpressionTree changed = HazardPatterns.has("changesReceiver", call) ? receiver : null;
        if (!arguments.isEmpty() && HazardPatterns.has("changesFirst", call)) {
            changed = arguments.get(0);
        }
        return Optional.ofNullable(changed)
                .map(object -> trees.getElement(child(object)))
                .filter(field -> isStaticField(field) && field.getModifiers().contains(Modifier.FINAL))
                .filter(field -> !SuppressionFiles.isSuppressed(field))
                .map(field ->
                        HazardPatterns.advice("static", field.getSimpleName().toString()));
    }

    private void checkConcatenation(Tree operation, ExpressionTree... operands) {
        TypeMirror result = trees.getTypeMirror(getCurrentPath());
        if (result != null
                && JavaElements.is(result, ClassName.get(String.class))
                && Stream.of(operands).map(this::typeOf).anyMatch(DeterminismLint::isFloating)) {
            warn(operation, HazardPatterns.advice("floatText"));
        }
    }

    private void checkField(Tree use) {
        Element field = trees.getElement(getCurrentPath());
        if (field != null
                && isStaticField(field)
                && !field.getModifiers().contains(Modifier.FINAL)
                && !SuppressionFiles.isSuppressed(field)) {
            warn(use, HazardPatterns.advice("static", field.getSimpleName().toString()));
        }
    }

    private static boolean isStaticField(Element element) {
        return element.getKind() == ElementKind.FIELD && element.getModifiers().contains(Modifier.STATIC);
    }

    private boolean isHashed(TreePath expression) {
        Element element = trees.getElement(expression);
        if (trees.getTypeMirror(expression) instanceof DeclaredType type
                && HazardPatterns.has(
                        "hashedTypes",
                        ((TypeElement) type.asElement()).getQualifiedName().toString())) {
            return true;
        }
        if (!(element instanceof ExecutableElement callee)) {
            return element != null && hashedVariables.contains(element);
        }
        if (expression.getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select) {
            if (callee.getSimpleName().contentEquals("collect")) {
                return call.getArguments().stream()
                        .anyMatch(collector -> isHashed(new TreePath(expression, collector)));
            } else if (HazardPatterns.has(
                    "views", HazardPatterns.Call.of(JavaElements.ownerOf(callee), callee, types))) {
                return isHashed(new TreePath(expression, select.getExpression()));
            }
        }
        return makesHashed(callee);
    }

    private boolean makesHashed(ExecutableElement callee) {
        HazardPatterns.Call call = HazardPatterns.Call.of(JavaElements.ownerOf(callee), callee, types);
        return callee.getKind() == ElementKind.CONSTRUCTOR
                ? HazardPatterns.has("hashedTypes", call.owner())
                : HazardPatterns.has("makesHashed", call);
    }

    private static boolean hashesIdentity(@Nullable TypeMirror type) {
        return type instanceof DeclaredType declared && declared.asElement().getKind() == ElementKind.ENUM;
    }

    private static boolean isFloating(@Nullable TypeMirror type) {
        return type != null
                && (type.getKind() == TypeKind.FLOAT
                        || type.getKind() == TypeKind.DOUBLE
                        || JavaElements.is(type, ClassName.get(Float.class))
                        || JavaElements.is(type, ClassName.get(Double.class)));
    }

    private @Nullable TypeMirror typeOf(ExpressionTree operand) {
        return trees.getTypeMirror(child(operand));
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
                    hazard + ". Outside the simulation, add @SuppressWarnings(\"" + SuppressionFiles.KEY + "\").",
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
            if (declared != null && SuppressionFiles.isSuppressed(declared)) {
                return true;
            }
        }
        return false;
    }

    private TreePath child(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    // A system that takes transient data which is not derived cannot be part of a repeatable simulation anyway.
    static boolean isPresentation(ExecutableElement system) {
        return system.getParameters().stream()
                .map(VariableElement::asType)
                .flatMap(type -> type instanceof DeclaredType declared
                        ? Stream.concat(Stream.of(type), declared.getTypeArguments().stream())
                        : Stream.empty())
                .anyMatch(type -> type instanceof DeclaredType declared
                        && JavaElements.inherits((TypeElement) declared.asElement(), "Transient")
                        && !JavaElements.has(declared.asElement(), "Derived"));
    }
}
