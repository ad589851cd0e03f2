package dev.covey.processor.internal.statics;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.covey.processor.internal.statics.MethodEffects.StaticField;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads what a class does from its source. */
final class SourceCode implements ClassCode {
    private final TypeElement type;
    private final Elements elements;
    private final Trees trees;
    private final CallGraph graph;
    private final TreePath path;
    private final SourceNames names;
    private final List<Method> methods;
    private final Map<String, VariableElement> fieldsByName = new LinkedHashMap<>();

    SourceCode(TypeElement type, ProcessingEnvironment environment, Trees trees, CallGraph graph) {
        this.type = type;
        this.trees = trees;
        this.graph = graph;
        elements = environment.getElementUtils();
        path = trees.getPath(type);
        names = new SourceNames(type, path.getCompilationUnit(), environment);
        for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            fieldsByName.put(field.getSimpleName().toString(), field);
        }
        methods = type.getEnclosedElements().stream()
                .filter(ExecutableElement.class::isInstance)
                .map(ExecutableElement.class::cast)
                .map(method -> new Method(
                        method.getSimpleName().toString(),
                        method.getParameters().size(),
                        method.isVarArgs(),
                        method.getModifiers().contains(Modifier.STATIC),
                        effects -> describe(method, effects)))
                .toList();
    }

    @Override
    public List<String> directSupertypes() {
        return binaryNames(Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream()));
    }

    @Override
    public List<String> nest() {
        TypeElement top = type;
        while (top.getEnclosingElement() instanceof TypeElement outer) {
            top = outer;
        }
        return binaryNames(withMembers(top).map(Element::asType));
    }

    @Override
    public List<String> permittedSubclasses() {
        return binaryNames(type.getPermittedSubclasses().stream());
    }

    @Override
    public boolean isInJar() {
        return false;
    }

    @Override
    public List<Method> methods() {
        return methods;
    }

    @Override
    public Optional<StaticField> staticField(String name) {
        return Optional.ofNullable(fieldsByName.get(name)).map(this::describe);
    }

    @Override
    public List<StaticField> enumConstants() {
        return fields().filter(field -> field.getKind() == ElementKind.ENUM_CONSTANT)
                .map(this::describe)
                .toList();
    }

    @Override
    public boolean hasAssignableInstanceField() {
        return type.getKind() != ElementKind.ENUM
                && fields().anyMatch(field ->
                        Collections.disjoint(field.getModifiers(), Set.of(Modifier.STATIC, Modifier.FINAL)));
    }

    @Override
    public void describeInitialiser(MethodEffects effects) {
        initialisers(true).forEach(new SourceScanner(names, graph, effects)::evaluate);
    }

    @Override
    public void describeBehaviour(StaticField field, MethodEffects effects) {
        initialiserOf(field).ifPresent(expression -> {
            SourceScanner scanner = new SourceScanner(names, graph, effects);
            new TreeScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                    if (tree instanceof LambdaExpressionTree
                            || tree instanceof MemberReferenceTree
                            || tree instanceof ClassTree) {
                        scanner.evaluate(tree);
                        return null;
                    }
                    return super.scan(tree, null);
                }
            }.scan(expression, null);
            if (expression instanceof NewClassTree made) {
                names.binaryName(names.type(made.getIdentifier()))
                        .filter(name -> !name.equals(field.type()))
                        .ifPresent(name -> graph.callAll(effects, name, Set.of(field)));
            }
        });
    }

    @Override
    public boolean startsEmpty(StaticField field) {
        ExpressionTree expression = initialiserOf(field).orElse(null);
        if (expression instanceof NewClassTree made && made.getClassBody() == null) {
            SourceScanner scanner = new SourceScanner(names, graph, new MethodEffects());
            return names.binaryName(names.type(made.getIdentifier()))
                            .filter(CallGraph::isContainer)
                            .isPresent()
                    && made.getArguments().stream().allMatch(scanner::isPrimitiveOrClass);
        }
        return expression instanceof NewArrayTree array && array.getInitializers() == null;
    }

    private void describe(ExecutableElement method, MethodEffects effects) {
        SourceScanner scanner = new SourceScanner(names, graph, effects);
        for (int i = 0; i < method.getParameters().size(); i++) {
            VariableElement parameter = method.getParameters().get(i);
            scanner.declare(parameter.getSimpleName(), parameter.asType(), Set.of(new MethodEffects.Argument(i + 1)));
        }
        MethodTree tree = trees.getTree(method);
        if (tree != null) {
            scanner.evaluate(tree.getBody());
        } else if (type.getKind() == ElementKind.RECORD) {
            effects.returns.add(new MethodEffects.Argument(0)); // An accessor that the compiler supplies.
        }
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            initialisers(false).forEach(scanner::evaluate);
        }
    }

    private Stream<Tree> initialisers(boolean ofStatics) {
        Stream<Tree> blocks = ((ClassTree) path.getLeaf())
                .getMembers().stream()
                        .filter(member -> member instanceof BlockTree block && block.isStatic() == ofStatics)
                        .map(Tree.class::cast);
        return Stream.concat(
                fields().filter(field -> field.getModifiers().contains(Modifier.STATIC) == ofStatics)
                        .flatMap(field -> initialiserOf(field).stream()),
                blocks);
    }

    private Optional<ExpressionTree> initialiserOf(StaticField field) {
        return Optional.ofNullable(fieldsByName.get(field.name())).flatMap(this::initialiserOf);
    }

    private Optional<ExpressionTree> initialiserOf(VariableElement field) {
        return trees.getTree(field) instanceof VariableTree tree
                ? Optional.ofNullable(tree.getInitializer())
                : Optional.empty();
    }

    private Stream<VariableElement> fields() {
        return fieldsByName.values().stream();
    }

    private StaticField describe(VariableElement field) {
        return new StaticField(
                elements.getBinaryName(type).toString(),
                field.getSimpleName().toString(),
                names.binaryName(field.asType()).orElse(""),
                field.getModifiers().contains(Modifier.FINAL),
                field.getModifiers().contains(Modifier.PRIVATE));
    }

    private List<String> binaryNames(Stream<? extends TypeMirror> all) {
        return all.flatMap(each -> names.binaryName(each).stream()).toList();
    }

    private static Stream<TypeElement> withMembers(TypeElement outer) {
        return Stream.concat(
                Stream.of(outer),
                ElementFilter.typesIn(outer.getEnclosedElements()).stream().flatMap(SourceCode::withMembers));
    }
}
