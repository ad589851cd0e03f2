package dev.covey.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Checks a query data interface and writes its {@code X_Type}: the immutable row, and the loop over rows. */
final class QueryWriter {
    private final TypeElement element;
    private final ClassName type;
    private final ClassName rowType;
    private final TypeName bindingType;
    private final ProcessingEnvironment environment;
    private final Uses uses;
    private final List<Use> terms = new ArrayList<>();

    QueryWriter(TypeElement element, ProcessingEnvironment environment, Uses uses) {
        this.element = element;
        this.environment = environment;
        this.uses = uses;
        type = ClassName.get(element);
        bindingType = ParameterizedTypeName.get(Api.spi("QueryBinding"), type);
        rowType = Mirrors.companion(element, "_Type").nestedClass(type.simpleName() + "_Row");
    }

    JavaFile write() {
        if (element.getKind() != ElementKind.INTERFACE
                || !element.getTypeParameters().isEmpty()
                || element.getModifiers().contains(Modifier.SEALED)) {
            throw new Fault(
                    element,
                    element.getSimpleName()
                            + " has @QueryData, so it must be an interface that is neither generic nor sealed.");
        }
        Mirrors.requireVisible(element, Mirrors.packageOf(element), element);
        TypeSpec row = row();
        CodeBlock spec = new Filters(element, type.simpleName()).spec(terms);
        ClassName self = Mirrors.companion(element, "_Type");
        TypeSpec query = query();
        return Sources.file(
                element,
                Sources.hiddenClassFor(element, "_Type", "Makes the rows of {@link $T}. For the library's use.")
                        .addModifiers(Modifier.FINAL)
                        .superclass(bindingType)
                        .addField(FieldSpec.builder(self, "BINDING", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                                .initializer("new $T()", self)
                                .build())
                        .addStaticBlock(CodeBlock.builder()
                                .addStatement(
                                        "$T.register($L, $T.class, BINDING)", Api.GENERATED, Api.SPI_VERSION, type)
                                .build())
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(Modifier.PRIVATE)
                                .addStatement("super($L)", spec)
                                .build())
                        .addMethod(Sources.override("newQuery")
                                .returns(ParameterizedTypeName.get(Api.root("Query"), type))
                                .addParameter(Api.QUERY_HOST, "host")
                                .addStatement("return new $N(host)", query)
                                .build())
                        .addMethod(Sources.override("row")
                                .returns(type)
                                .addParameter(Api.TABLE_ROWS, "rows")
                                .addParameter(int.class, "row")
                                .addStatement("return new $T(rows, row, rows.epoch())", rowType)
                                .build())
                        .addMethod(iterator())
                        .addMethod(forEach())
                        .addType(query)
                        .addType(row)
                        .build());
    }

    private TypeSpec query() {
        return TypeSpec.classBuilder(type.simpleName() + "_Query")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(Api.root("Query"), type))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Api.QUERY_HOST, "host")
                        .addStatement("super(host)")
                        .build())
                .addMethod(Sources.override("binding")
                        .returns(bindingType)
                        .addStatement("return BINDING")
                        .build())
                .build();
    }

    private MethodSpec forEach() {
        TypeName action = ParameterizedTypeName.get(ClassName.get(Consumer.class), WildcardTypeName.supertypeOf(type));
        return Sources.override("forEach")
                .addParameter(Api.TABLE_ROWS, "rows")
                .addParameter(int.class, "from")
                .addParameter(int.class, "to")
                .addParameter(action, "action")
                .addStatement("int epoch = rows.epoch()")
                .beginControlFlow("for (int row = from; row < to; row++)")
                .addStatement("action.accept(new $T(rows, row, epoch))", rowType)
                .endControlFlow()
                .build();
    }

    private MethodSpec iterator() {
        TypeName iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), type);
        return Sources.override("iterator")
                .returns(iterator)
                .addParameter(Api.spi("RowCursor"), "cursor")
                .addCode(
                        "return $L;\n",
                        TypeSpec.anonymousClassBuilder("")
                                .addSuperinterface(iterator)
                                .addMethod(Sources.override("hasNext")
                                        .returns(boolean.class)
                                        .addStatement("return cursor.hasNext()")
                                        .build())
                                .addMethod(Sources.override("next")
                                        .returns(type)
                                        .addStatement("int row = cursor.next()")
                                        .addStatement("return row(cursor.rows(), row)")
                                        .build())
                                .build())
                .build();
    }

    private TypeSpec row() {
        TypeSpec.Builder row = TypeSpec.classBuilder(rowType)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addSuperinterface(type);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        for (Map.Entry<String, TypeName> field : List.of(
                Map.<String, TypeName>entry("rows", Api.TABLE_ROWS),
                Map.entry("row", TypeName.INT),
                Map.entry("epoch", TypeName.INT))) {
            row.addField(field.getValue(), field.getKey(), Modifier.PRIVATE, Modifier.FINAL);
            constructor.addParameter(field.getValue(), field.getKey()).addStatement("this.$1L = $1L", field.getKey());
        }
        row.addMethod(constructor.build());
        Set<String> done = new HashSet<>();
        for (ExecutableElement method :
                ElementFilter.methodsIn(environment.getElementUtils().getAllMembers(element))) {
            if (method.getModifiers().contains(Modifier.ABSTRACT) && done.add(method.toString())) {
                row.addMethod(accessor(method));
            }
        }
        return row.build();
    }

    private MethodSpec accessor(ExecutableElement method) {
        String user = Mirrors.label(method);
        if (!method.getParameters().isEmpty()) {
            throw new Fault(method, user + " has parameters. Remove them, or make it a default method.");
        }
        MethodSpec.Builder accessor =
                Sources.override(method.getSimpleName().toString()).addStatement("rows.requireEpoch(epoch)");
        TypeMirror returned = ((ExecutableType)
                        environment.getTypeUtils().asMemberOf((DeclaredType) element.asType(), method))
                .getReturnType();
        if (Mirrors.is(returned, Api.ENTITY)) {
            return accessor.returns(Api.ENTITY)
                    .addStatement("return $T.fromBits(rows.entity(row))", Api.ENTITY)
                    .build();
        }
        Use use = uses.of(returned, method, user);
        if (!use.isComponent()) {
            throw new Fault(
                    method,
                    user + " returns " + use.data().getSimpleName()
                            + ", which is not a component. Take it as a parameter of the system.");
        }
        int term = terms.size();
        terms.add(use);
        accessor.returns(use.declared()).addStatement("$1T column = ($1T) rows.column($2L)", use.columnType(), term);
        if (use.needsLookup()) {
            accessor.addStatement("int at = rows.rowIn($L, row)", term);
        }
        return accessor.addStatement(
                        "return $L", use.at("column", use.newView("column"), use.needsLookup() ? "at" : "row"))
                .build();
    }
}
