package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks one system, and writes the method that describes it and holds its loop. */
final class SystemWriter {
    private static final Set<String> OBJECT_METHODS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final ExecutableElement method;
    private final TypeElement owner;
    private final String user;
    private final Uses uses;
    private final Shapes shapes;
    private final ValueTypeCode valueTypes;
    private final NameAllocator names = new NameAllocator();

    private final List<Use> terms = new ArrayList<>();
    private final List<Use> resources = new ArrayList<>();
    private final List<CodeBlock> parameters = new ArrayList<>();
    private final List<CodeBlock> arguments = new ArrayList<>();
    private final CodeBlock.Builder beforeLoop = CodeBlock.builder();
    private final CodeBlock.Builder inLoop = CodeBlock.builder();
    private final CodeBlock.Builder afterLoop = CodeBlock.builder();
    private boolean takesEntity;
    private boolean takesWorld;

    SystemWriter(ExecutableElement method, Uses uses, Shapes shapes, ValueTypeCode valueTypes) {
        this.method = method;
        this.uses = uses;
        this.shapes = shapes;
        this.valueTypes = valueTypes;
        owner = Mirrors.ownerOf(method);
        user = Mirrors.label(method);
        Stream.of("call", "rows", "row", "end", "instance", "body", "thrown").forEach(names::newName);
    }

    static String stableName(ExecutableElement method) {
        return Mirrors.pinnedName(method)
                .orElseGet(() -> Mirrors.stableName(Mirrors.ownerOf(method)) + "." + method.getSimpleName());
    }

    MethodSpec write() {
        Mirrors.requireVisible(method, Mirrors.packageOf(owner), method);
        check(
                method.getTypeParameters().isEmpty()
                        && owner.getTypeParameters().isEmpty(),
                "is generic. Declare a system for each type.");
        check(
                isCondition() || method.getReturnType().getKind() == TypeKind.VOID,
                "returns " + method.getReturnType() + ". A system returns void, and a run condition boolean.");
        check(
                !OBJECT_METHODS.contains(method.getSimpleName().toString()),
                "has the name of a method of Object. Rename it.");
        Mirrors.requireDistinctNames(method.getParameters());
        method.getParameters().forEach(this::addParameter);
        Filters filters = new Filters(method, user);
        check(
                filters.isEmpty() || isPerEntity(),
                "has a filter but takes no component. Take an Entity, or put the filter on a Query parameter.");
        check(
                !takesWorld || !isPerEntity(),
                "takes World and also runs per entity. Loop over a Query instead, or use Commands.");
        check(!isCondition() || !isPerEntity(), "is a run condition, so it cannot run per entity. Take a Query.");

        ClassName result = Api.root(isCondition() ? "Condition" : "SystemConfig");
        MethodSpec.Builder factory = MethodSpec.methodBuilder(
                        method.getSimpleName().toString())
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(result)
                .addJavadoc("Returns {@code $L}, to be added to a schedule.\n", user);
        if (!isStatic()) {
            factory.addParameter(ClassName.get(owner), "instance")
                    .addStatement("$T.requireNonNull(instance)", Objects.class);
        }
        return factory.addCode("$T.Body body = call -> {\n$>$L$<};\n", Api.spi("SystemSpec"), body())
                .addStatement(
                        "return $T.of(new $T(\n$S,\n$L,\n/* takesEntity= */ $L,\n/* instanceMethod= */ $L,\n$T.of($L),\nbody))",
                        result,
                        Api.spi("SystemSpec"),
                        stableName(method),
                        isPerEntity() ? filters.spec(terms) : "null",
                        takesEntity,
                        !isStatic(),
                        List.class,
                        CodeBlock.join(parameters, ",\n"))
                .build();
    }

    private CodeBlock body() {
        CodeBlock invocation = CodeBlock.of(
                "$L.$L($L)",
                isStatic() ? CodeBlock.of("$T", owner) : "instance",
                method.getSimpleName(),
                CodeBlock.join(arguments, ", "));
        if (!isPerEntity()) {
            return beforeLoop
                    .addStatement(isCondition() ? "call.answer($L)" : "$L", invocation)
                    .build();
        }
        return CodeBlock.builder()
                .addStatement("$T rows = call.rows()", Api.TABLE_ROWS)
                .add(beforeLoop.build())
                .addStatement("int row = 0")
                .beginControlFlow("try")
                .beginControlFlow("while (call.nextRun())")
                .addStatement("int end = call.runEnd()")
                .beginControlFlow("for (row = call.runStart(); row < end; row++)")
                .add(inLoop.build())
                .addStatement(invocation)
                .endControlFlow()
                .endControlFlow()
                // Not a finally block: its copy for errors is never inlined, and would put views on the heap.
                .nextControlFlow("catch ($T thrown)", Throwable.class)
                .addStatement("call.failedAt(row, thrown)")
                .endControlFlow()
                .add(afterLoop.build())
                .build();
    }

    private void addParameter(VariableElement parameter) {
        TypeMirror type = parameter.asType();
        String name = names.newName(parameter.getSimpleName().toString());
        Optional<Service> service = Service.of(type);
        if (!service.equals(Optional.of(Service.QUERY)) && !new Filters(parameter, user).isEmpty()) {
            throw new Fault(parameter, user + " has a filter on a parameter that is no Query. Put it on the method.");
        }
        if (Mirrors.is(type, Api.ENTITY)) {
            takesEntity = true;
            beforeLoop.addStatement("$1T[] $2L = ($1T[]) rows.handles()", Api.ENTITY, name);
            arguments.add(CodeBlock.of("$L[row]", name));
        } else if (service.isPresent()) {
            addService(service.get(), parameter, name);
        } else {
            Use use = uses.of(type, parameter, user);
            if (use.isComponent()) {
                addComponent(use, parameter, name);
            } else {
                addResource(use, parameter, name);
            }
        }
    }

    private void addService(Service service, VariableElement parameter, String name) {
        requireReadOnlyInCondition(!service.isAllowedInConditions(), parameter);
        takesWorld |= service == Service.WORLD;
        CodeBlock description = service.describe(parameter, user, shapes, valueTypes);
        beforeLoop.addStatement(
                "$1T $2L = ($1T) call.argument($3L)",
                TypeName.get(parameter.asType()).withoutAnnotations(),
                name,
                parameters.size());
        parameters.add(description);
        arguments.add(CodeBlock.of("$L", name));
    }

    private void addComponent(Use use, VariableElement parameter, String name) {
        Uses.requireNoAlias(terms, use, parameter, user);
        String column = names.newName(name + "Column");
        beforeLoop.addStatement("$1T $2L = ($1T) rows.column($3L)", use.columnType(), column, terms.size());
        if (use.isView()) {
            // One view serves every row, so even a method that is too big to inline makes no garbage.
            beforeLoop.addStatement("$T $L = $L", use.declared(), name, use.newView(column));
            afterLoop.addStatement("$T.release($L)", Api.COLUMN, name);
        }
        String row = use.needsLookup() ? names.newName(name + "Row") : "row";
        if (use.needsLookup()) {
            inLoop.addStatement("int $L = rows.rowIn($L, row)", row, terms.size());
        }
        terms.add(use);
        arguments.add(use.at(column, CodeBlock.of("$L", name), row));
    }

    private void addResource(Use use, VariableElement parameter, String name) {
        Uses.requireNoAlias(resources, use, parameter, user);
        requireReadOnlyInCondition(use.writes(), parameter);
        if (use.optional()) {
            throw new Fault(
                    parameter,
                    user
                            + " takes an optional resource. Remove @Nullable, and run it under Conditions.resourceExists.");
        }
        ClassName data = ClassName.get(use.data());
        String role;
        if (Role.INPUT.marks(use.data())) {
            role = Service.INPUTS.name();
            beforeLoop.addStatement(
                    "$1T $2L = (($3T<$1T>) call.argument($4L)).of(0)",
                    data,
                    name,
                    Api.root("Inputs"),
                    parameters.size());
        } else {
            role = use.writes() ? "WRITE_COLUMN" : "READ_COLUMN";
            String column = names.newName(name + "Column");
            beforeLoop.addStatement("$1T $2L = ($1T) call.argument($3L)", use.columnType(), column, parameters.size());
            beforeLoop.addStatement("$T $L = $L", use.declared(), name, use.at(column, use.newView(column), "0"));
        }
        resources.add(use);
        parameters.add(Service.simple(role, Mirrors.stableName(parameter), data));
        arguments.add(CodeBlock.of("$L", name));
    }

    private void requireReadOnlyInCondition(boolean writes, VariableElement parameter) {
        if (writes && isCondition()) {
            throw new Fault(
                    parameter,
                    user + " is a run condition, so it cannot change anything. Remove " + parameter.getSimpleName()
                            + ", or return void.");
        }
    }

    private boolean isPerEntity() {
        return takesEntity || !terms.isEmpty();
    }

    private boolean isCondition() {
        return method.getReturnType().getKind() == TypeKind.BOOLEAN;
    }

    private boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }

    private void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new Fault(method, user + " " + otherwise);
        }
    }
}
