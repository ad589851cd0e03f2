package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.ServiceKind;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.ServiceAccess;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemDeclaration;
import dev.covey.processor.internal.model.SystemDeclaration.SystemParameter;
import dev.covey.processor.internal.model.ValueShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes {@code XSystems}: for each system of a class, a method that describes it and holds its loop.
 *
 * <p>Each system has a loop of its own, so that the JIT sees one call site and plain arrays. Whatever is the same for all rows is
 * fetched before the loop. An instance writes one system.
 */
public final class SystemWriter {
    private static final ClassName BODY = CoreNames.spi("SystemSpec").nestedClass("Body");

    private final SystemDeclaration system;
    private final ValueTypeCode valueTypes;
    private final NameAllocator names = new NameAllocator();
    // The descriptions of the parameters that the library binds. A place here is the index for call.argument.
    private final List<CodeBlock> bound = new ArrayList<>();
    private final List<CodeBlock> arguments = new ArrayList<>();
    private final CodeBlock.Builder beforeLoop = CodeBlock.builder();
    private final CodeBlock.Builder inLoop = CodeBlock.builder();
    private final CodeBlock.Builder viewMoves = CodeBlock.builder();
    private final CodeBlock.Builder afterLoop = CodeBlock.builder();
    private String entity = "";
    private int terms;

    private SystemWriter(SystemDeclaration system, ValueTypeCode valueTypes) {
        this.system = system;
        this.valueTypes = valueTypes;
        Stream.of("call", "rows", "row", "end", "instance", "body", "thrown", "handles")
                .forEach(names::newName);
    }

    public static List<JavaFile> write(SystemClass owner) {
        List<JavaFile> files = new ArrayList<>();
        ValueTypeCode valueTypes = new ValueTypeCode(owner.records());
        ThreadsWriter threads = new ThreadsWriter(owner.threads());
        TypeSpec.Builder source = GeneratedClasses.classFor(owner.source(), "Systems", "The systems of {@link $T}.")
                .addModifiers(Modifier.FINAL)
                .addMethod(GeneratedClasses.noInstances());
        for (SystemDeclaration system : owner.systems()) {
            source.addMethod(new SystemWriter(system, valueTypes).factory(threads.reasonOf(system.name())));
        }
        if (threads.needsOwnClass()) {
            source.addMethod(threads.lookup());
            if (!owner.threads().isDeferred()) {
                files.add(threads.write());
            }
        }
        CodeBlock definitions = valueTypes.declareRecords(source);
        if (!definitions.isEmpty()) {
            source.addStaticBlock(definitions);
        }
        files.add(GeneratedClasses.file(owner.source(), source.build()));
        return files;
    }

    private MethodSpec factory(CodeBlock callerThreadReason) {
        system.parameters().forEach(this::addParameter);
        MethodSpec.Builder factory = MethodSpec.methodBuilder(system.name())
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(CoreNames.root(system.isCondition() ? "Condition" : "SystemConfig"))
                .addJavadoc("Returns {@code $L}, to be added to a schedule.\n", system.label());
        if (!system.isStatic()) {
            factory.addParameter(system.owner(), "instance").addStatement("$T.requireNonNull(instance)", Objects.class);
        }
        return factory.addCode("$T body = $L;\n", BODY, body())
                .addStatement(
                        "return $T.of(new $T(\n$S,\n$L,\n/* takesEntity= */ $L,\n/* callerThreadReason= */ $L,\n$L,\n$T.of($L),\nbody))",
                        CoreNames.root(system.isCondition() ? "Conditions" : "Systems"),
                        CoreNames.spi("SystemSpec"),
                        system.stableName(),
                        system.isPerEntity() ? AccessCode.querySpec(system.terms(), system.filters()) : "null",
                        system.takesEntity(),
                        callerThreadReason,
                        methodName(),
                        List.class,
                        CodeBlock.join(bound, ",\n"))
                .build();
    }

    private CodeBlock methodName() {
        return CodeBlock.of(
                "new $T.Method($T.class, $S, $L, $L)",
                CoreNames.spi("SystemSpec"),
                system.owner(),
                system.name(),
                system.isStatic() ? CodeBlock.of("$T.class", system.owner()) : "instance.getClass()",
                system.isStatic());
    }

    // A class and not a lambda, which takes several times as long to set up.
    private TypeSpec body() {
        TypeSpec.Builder body = TypeSpec.anonymousClassBuilder("").addSuperinterface(BODY);
        MethodSpec.Builder run = takingCall(GeneratedClasses.override("run"));
        if (!system.isPerEntity()) {
            run.addCode(beforeLoop.build()).addStatement(system.isCondition() ? "call.answer($L)" : "$L", invocation());
        } else if (entity.isEmpty()) {
            run.addCode(loop(CodeBlock.of(""), CodeBlock.of("")));
        } else {
            addEntityLoops(body, run);
        }
        return body.addMethod(run.build()).build();
    }

    // Two methods, as a choice inside the loop would keep the JIT from removing an entity that it makes.
    private void addEntityLoops(TypeSpec.Builder body, MethodSpec.Builder run) {
        run.beginControlFlow("if (call.rows().handles() != null)")
                .addStatement("withKeptEntities(call)")
                .nextControlFlow("else")
                .addStatement("withNewEntities(call)")
                .endControlFlow();
        body.addMethod(takingCall(MethodSpec.methodBuilder("withKeptEntities"))
                .addModifiers(Modifier.PRIVATE)
                .addCode(loop(
                        CodeBlock.of("$1T[] handles = ($1T[]) rows.handles();\n", CoreNames.ENTITY),
                        CodeBlock.of("$T $L = handles[row];\n", CoreNames.ENTITY, entity)))
                .build());
        body.addMethod(takingCall(MethodSpec.methodBuilder("withNewEntities"))
                .addModifiers(Modifier.PRIVATE)
                .addCode(loop(
                        CodeBlock.of("long[] handles = rows.entities();\n"),
                        CodeBlock.of("$1T $2L = $1T.fromBits(handles[row]);\n", CoreNames.ENTITY, entity)))
                .build());
    }

    private static MethodSpec.Builder takingCall(MethodSpec.Builder method) {
        return method.addParameter(CoreNames.spi("SystemCall"), "call").addException(Throwable.class);
    }

    private CodeBlock invocation() {
        Stream<CodeBlock> receiver = system.isStatic() ? Stream.empty() : Stream.of(CodeBlock.of("instance"));
        return system.invocation()
                .of(Stream.concat(receiver, arguments.stream()).toList());
    }

    private CodeBlock loop(CodeBlock entities, CodeBlock entityOfRow) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (!entities.isEmpty() || !inLoop.isEmpty()) {
            code.addStatement("$T rows = call.rows()", CoreNames.TABLE_ROWS);
        }
        return code.add(entities)
                .add(beforeLoop.build())
                .addStatement("int row = 0")
                .beginControlFlow("try")
                .beginControlFlow("while (call.nextRun())")
                .addStatement("int end = call.runEnd()")
                .beginControlFlow("for (row = call.runStart(); row < end; row++)")
                .add(entityOfRow)
                .add(inLoop.build())
                .add(viewMoves.build())
                .addStatement(invocation())
                .endControlFlow()
                .endControlFlow()
                // Not a finally block: its copy for errors is never inlined, and would put views on the heap.
                .nextControlFlow("catch ($T thrown)", Throwable.class)
                .addStatement("call.failedAt(row, thrown)")
                .endControlFlow()
                .add(afterLoop.build())
                .build();
    }

    private void addParameter(SystemParameter parameter) {
        String name = names.newName(parameter.name());
        if (parameter.argument() instanceof ServiceAccess service) {
            beforeLoop.addStatement("$1T $2L = ($1T) call.argument($3L)", service.declared(), name, bound.size());
            bound.add(describe(service, parameter));
            arguments.add(CodeBlock.of("$L", name));
        } else if (!(parameter.argument() instanceof DataAccess access)) {
            entity = entity.isEmpty() ? name : entity;
            arguments.add(CodeBlock.of("$L", entity));
        } else if (access.isComponent()) {
            addComponent(access, name);
        } else {
            addResource(access, parameter, name);
        }
    }

    private void addComponent(DataAccess access, String name) {
        int term = terms++;
        String column = names.newName(name + "Column");
        if (access.isElsewhere(system.terms())) {
            String at = names.newName(name + "Row");
            inLoop.add(AccessCode.findElsewhere(access, term, names.newName(name + "Place"), column, at));
            arguments.add(AccessCode.at(access, column, at));
            return;
        }
        beforeLoop.addStatement("$1T $2L = ($1T) call.column($3L)", AccessCode.columnType(access), column, term);
        if (access.isView()) {
            // One view serves every row, so even a method that is too big to inline makes no garbage.
            beforeLoop.addStatement("$T $L = $L", access.declared(), name, AccessCode.first(access, column));
            afterLoop.addStatement("$T.release($L)", CoreNames.COLUMN, name);
        }
        String row = access.needsLookup() ? names.newName(name + "Row") : "row";
        if (access.needsLookup()) {
            inLoop.addStatement("int $L = rows.rowIn($L, row)", row, term);
        }
        if (access.isView()) {
            // No row moves while a per-entity system runs, so the view stays in date.
            viewMoves.addStatement("$L.row$$ = $L", name, row);
            arguments.add(AccessCode.ifPresent(access, row, CodeBlock.of("$L", name)));
        } else {
            arguments.add(AccessCode.at(access, column, row));
        }
    }

    /** Adds a resource, which is a column of one row, or an input that is taken by value, which is player 0's. */
    private void addResource(DataAccess access, SystemParameter parameter, String name) {
        String role;
        if (access.data().is(DataRole.INPUT)) {
            role = "INPUT_VALUE";
            beforeLoop.addStatement(
                    "$1T $2L = (($3T<$1T>) call.argument($4L)).of(0)",
                    access.data().name(),
                    name,
                    ServiceKind.INPUTS.type(),
                    bound.size());
        } else {
            String reading = access.form() == DataAccess.Form.VALUE ? "READ_VALUE" : "READ_COLUMN";
            role = access.writes() ? "WRITE_COLUMN" : reading;
            String column = names.newName(name + "Column");
            beforeLoop.addStatement(
                    "$1T $2L = ($1T) call.argument($3L)", AccessCode.columnType(access), column, bound.size());
            beforeLoop.addStatement("$T $L = $L", access.declared(), name, AccessCode.first(access, column));
        }
        bound.add(describe(role, parameter, access.data()));
        arguments.add(CodeBlock.of("$L", name));
    }

    /** Returns an expression for the library's description of a parameter. */
    private CodeBlock describe(ServiceAccess service, SystemParameter parameter) {
        ClassName subject = service.subject().name();
        if (service.kind() == ServiceKind.QUERY) {
            return CodeBlock.of(
                    "$T.query($S, $T.class, $L)",
                    CoreNames.PARAMETER,
                    parameter.stableName(),
                    subject,
                    AccessCode.querySpec(List.of(), parameter.filters()));
        } else if (service.isHolder()) {
            ValueShape shape = service.shape();
            return CodeBlock.of(
                    "$1T.holder($1T.Role.$2L, $3S, $4T.class, $5L, $6L)",
                    CoreNames.PARAMETER,
                    service.kind(),
                    parameter.stableName(),
                    subject,
                    shape == null ? "null" : valueTypes.of(shape),
                    service.needsConstructor() ? CodeBlock.of("$T::new", subject) : "null");
        }
        return describe(service.kind().name(), parameter, service.subject());
    }

    private static CodeBlock describe(String role, SystemParameter parameter, GameClass subject) {
        return CodeBlock.of(
                "$1T.of($1T.Role.$2L, $3S, $4T.class)",
                CoreNames.PARAMETER,
                role,
                parameter.stableName(),
                subject.name());
    }
}
