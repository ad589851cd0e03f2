package dev.covey.processor.internal.statics;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.statics.MethodEffects.Root;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Follows roots through the source of one method. Its lambdas and local classes count as part of it. */
final class SourceScanner extends TreeScanner<SourceScanner.@Nullable Value, @Nullable Void> {
    private static final Value NOTHING = new Value(null, Set.of());
    private static final Set<Root> THIS = Set.of(new MethodEffects.Argument(0));

    private final SourceNames names;
    private final CallGraph graph;
    private final MethodEffects effects;
    private final Deque<Map<String, Value>> scopes = new ArrayDeque<>(List.of(new HashMap<>()));

    /** What the parameters of the next lambda stand for: the elements of what it is passed to. */
    private Value element = NOTHING;

    SourceScanner(SourceNames names, CallGraph graph, MethodEffects effects) {
        this.names = names;
        this.graph = graph;
        this.effects = effects;
    }

    void declare(Name name, @Nullable TypeMirror type, Set<Root> roots) {
        scopes.element().put(name.toString(), new Value(type, roots));
    }

    Value evaluate(@Nullable Tree tree) {
        boolean opensScope = tree instanceof BlockTree
                || tree instanceof ForLoopTree
                || tree instanceof EnhancedForLoopTree
                || tree instanceof CatchTree
                || tree instanceof MethodTree
                || tree instanceof LambdaExpressionTree
                || tree instanceof ClassTree;
        if (opensScope) {
            scopes.push(new HashMap<>());
        }
        Value value = super.scan(tree, null);
        if (opensScope) {
            scopes.pop();
        }
        return Objects.requireNonNullElse(value, NOTHING);
    }

    boolean isPrimitiveOrClass(ExpressionTree expression) {
        if (expression instanceof LiteralTree literal) {
            return !(literal.getValue() instanceof String);
        }
        TypeMirror type = evaluate(expression).type();
        return expression instanceof BinaryTree
                || expression.toString().endsWith(".class")
                || (type != null && type.getKind().isPrimitive());
    }

    @Override
    public Value scan(@Nullable Tree tree, @Nullable Void unused) {
        return evaluate(tree);
    }

    /** An expression with several parts, such as a conditional or a switch, can be any of them. */
    @Override
    public @Nullable Value reduce(@Nullable Value later, @Nullable Value earlier) {
        if (later == null || earlier == null) {
            return later == null ? earlier : later;
        }
        return new Value(
                later.type() != null ? later.type() : earlier.type(), Root.union(later.roots(), earlier.roots()));
    }

    @Override
    public Value visitVariable(VariableTree variable, @Nullable Void unused) {
        Value value = evaluate(variable.getInitializer());
        declare(variable, value);
        return NOTHING;
    }

    @Override
    public Value visitEnhancedForLoop(EnhancedForLoopTree loop, @Nullable Void unused) {
        declare(loop.getVariable(), evaluate(loop.getExpression()).element());
        evaluate(loop.getStatement());
        return NOTHING;
    }

    @Override
    public Value visitInstanceOf(InstanceOfTree test, @Nullable Void unused) {
        Value value = evaluate(test.getExpression());
        if (test.getPattern() instanceof BindingPatternTree binding) {
            declare(binding.getVariable(), value);
        } else {
            evaluate(test.getPattern());
        }
        return NOTHING;
    }

    @Override
    public Value visitLambdaExpression(LambdaExpressionTree lambda, @Nullable Void unused) {
        Value given = element;
        element = NOTHING;
        lambda.getParameters().forEach(parameter -> declare(parameter, given));
        evaluate(lambda.getBody());
        return NOTHING;
    }

    @Override
    public Value visitReturn(ReturnTree statement, @Nullable Void unused) {
        effects.returns.addAll(evaluate(statement.getExpression()).roots());
        return NOTHING;
    }

    @Override
    public Value visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
        Name name = identifier.getName();
        if (name.contentEquals("this") || name.contentEquals("super")) {
            return new Value(
                    name.contentEquals("this")
                            ? names.scope().asType()
                            : names.scope().getSuperclass(),
                    THIS);
        }
        return scopeOf(name)
                .map(scope -> scope.get(name.toString()))
                .or(() -> names.ownerOf(name, VariableElement.class::isInstance)
                        .flatMap(owner -> field(new Value(owner.asType(), THIS), name)))
                .orElseGet(() -> new Value(names.type(identifier), Set.of()));
    }

    @Override
    public Value visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
        Value owner = evaluate(select.getExpression());
        return field(owner, select.getIdentifier()).orElseGet(() -> {
            boolean isThis = select.getIdentifier().contentEquals("this");
            return isThis ? new Value(owner.type(), THIS) : new Value(names.type(select), owner.roots());
        });
    }

    @Override
    public Value visitArrayAccess(ArrayAccessTree access, @Nullable Void unused) {
        evaluate(access.getIndex());
        return evaluate(access.getExpression()).element();
    }

    @Override
    public Value visitTypeCast(TypeCastTree cast, @Nullable Void unused) {
        return new Value(
                names.type(cast.getType()), evaluate(cast.getExpression()).roots());
    }

    @Override
    public Value visitNewArray(NewArrayTree array, @Nullable Void unused) {
        super.visitNewArray(array, null);
        return NOTHING;
    }

    @Override
    public Value visitBinary(BinaryTree binary, @Nullable Void unused) {
        super.visitBinary(binary, null);
        return NOTHING;
    }

    @Override
    public Value visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
        Value value = evaluate(assignment.getExpression());
        assign(assignment.getVariable(), value);
        return value;
    }

    @Override
    public Value visitCompoundAssignment(CompoundAssignmentTree assignment, @Nullable Void unused) {
        evaluate(assignment.getExpression());
        assign(assignment.getVariable(), NOTHING);
        return NOTHING;
    }

    @Override
    public Value visitUnary(UnaryTree unary, @Nullable Void unused) {
        switch (unary.getKind()) {
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                assign(unary.getExpression(), NOTHING);
            default -> evaluate(unary.getExpression());
        }
        return NOTHING;
    }

    @Override
    public Value visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
        return NOTHING;
    }

    @Override
    public Value visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        if (call.getMethodSelect() instanceof MemberSelectTree select) {
            return call(evaluate(select.getExpression()), select.getIdentifier(), call.getArguments());
        }
        IdentifierTree identifier = (IdentifierTree) call.getMethodSelect();
        Name name = identifier.getName();
        if (name.contentEquals("this") || name.contentEquals("super")) {
            construct(evaluate(identifier).type(), call.getArguments());
            return NOTHING;
        }
        Value owner = names.ownerOf(name, ExecutableElement.class::isInstance)
                .map(type -> new Value(type.asType(), THIS))
                .orElse(NOTHING);
        return call(owner, name, call.getArguments());
    }

    @Override
    public Value visitNewClass(NewClassTree creation, @Nullable Void unused) {
        evaluate(creation.getEnclosingExpression());
        TypeMirror type = names.type(creation.getIdentifier());
        construct(type, creation.getArguments());
        evaluate(creation.getClassBody());
        return new Value(type, Set.of());
    }

    @Override
    public Value visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
        Set<Root> given = element.roots();
        Value owner = evaluate(reference.getQualifierExpression());
        Set<Root> receiver = names.type(reference.getQualifierExpression()) != null ? given : owner.roots();
        names.binaryName(owner.type())
                .ifPresent(type -> names.members(owner.type(), reference.getName())
                        .filter(ExecutableElement.class::isInstance)
                        .forEach(method -> {
                            List<Set<Root>> arguments = new ArrayList<>(List.of(receiver));
                            arguments.addAll(Collections.nCopies(
                                    ((ExecutableElement) method).getParameters().size(), given));
                            graph.call(effects, type, reference.getName().toString(), arguments);
                        }));
        return NOTHING;
    }

    private void declare(VariableTree variable, Value value) {
        TypeMirror declared = names.type(variable.getType());
        declare(variable.getName(), declared != null ? declared : value.type(), value.roots());
    }

    private void assign(ExpressionTree target, Value value) {
        if (target instanceof ParenthesizedTree inner) {
            assign(inner.getExpression(), value);
            return;
        } else if (target instanceof ArrayAccessTree access) {
            evaluate(access.getIndex());
            effects.changes.addAll(evaluate(access.getExpression()).roots());
            return;
        } else if (target instanceof IdentifierTree variable
                && scopeOf(variable.getName()).isPresent()) {
            scopeOf(variable.getName())
                    .orElseThrow()
                    .merge(
                            variable.getName().toString(),
                            value,
                            (old, more) -> new Value(old.type(), Root.union(old.roots(), more.roots())));
            return;
        }
        evaluate(target);
        if (target instanceof MemberSelectTree select) {
            effects.changes.addAll(evaluate(select.getExpression()).roots());
        } else if (target instanceof IdentifierTree field
                && names.ownerOf(field.getName(), SourceScanner::isInstanceField)
                        .isPresent()) {
            effects.changes.addAll(THIS);
        }
    }

    private static boolean isInstanceField(Element member) {
        return member instanceof VariableElement && !member.getModifiers().contains(Modifier.STATIC);
    }

    private Optional<Value> field(Value owner, Name name) {
        return names.members(owner.type(), name)
                .filter(VariableElement.class::isInstance)
                .findFirst()
                .map(field -> {
                    Set<Root> roots = isInstanceField(field)
                            ? owner.roots()
                            : names.binaryName(JavaElements.ownerOf(field).asType())
                                    .filter(type -> ((VariableElement) field).getConstantValue() == null)
                                    .flatMap(type -> graph.staticField(type, name.toString()))
                                    .map(found -> graph.touch(effects, found))
                                    .orElse(Set.of());
                    return new Value(names.typeOf(field, owner.type()), roots);
                });
    }

    private Value call(Value receiver, Name name, List<? extends ExpressionTree> given) {
        List<Set<Root>> arguments = arguments(receiver, given);
        // Where the type is not known, a name that changes a collection counts as a change.
        String type = names.binaryName(receiver.type()).orElse(Collection.class.getName());
        Set<Root> roots = graph.call(effects, type, name.toString(), arguments);
        TypeMirror result = names.members(receiver.type(), name)
                .filter(member -> member instanceof ExecutableElement method
                        && (method.getParameters().size() == given.size() || method.isVarArgs()))
                .findFirst()
                .map(method -> names.typeOf(method, receiver.type()))
                .orElse(null);
        return new Value(result, roots);
    }

    private void construct(@Nullable TypeMirror type, List<? extends ExpressionTree> given) {
        List<Set<Root>> arguments = arguments(NOTHING, given);
        names.binaryName(type).ifPresent(name -> graph.call(effects, name, ClassCode.CONSTRUCTOR, arguments));
    }

    private List<Set<Root>> arguments(Value receiver, List<? extends ExpressionTree> given) {
        List<Set<Root>> arguments = new ArrayList<>(List.of(receiver.roots()));
        for (ExpressionTree argument : given) {
            element = receiver.element();
            arguments.add(evaluate(argument).roots());
        }
        element = NOTHING;
        return arguments;
    }

    private Optional<Map<String, Value>> scopeOf(Name variable) {
        return scopes.stream()
                .filter(scope -> scope.containsKey(variable.toString()))
                .findFirst();
    }

    /** The value of an expression. A primitive has no roots, as nothing can be changed through it. */
    record Value(@Nullable TypeMirror type, Set<Root> roots) {
        Value {
            roots = type != null && type.getKind().isPrimitive() ? Set.of() : roots;
        }

        Value element() {
            return new Value(SourceNames.elementOf(type), roots);
        }
    }
}
