package dev.covey.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.QueryDeclaration;
import dev.covey.processor.internal.model.QueryDeclaration.Accessor;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/**
 * Writes the {@code X_Type} of a query data interface: the immutable row, and the loops over rows. Each query has its own
 * {@code forEach} and iterator, because the JIT keeps one profile for each call site, and a shared one slows down as a game grows.
 */
public final class QueryWriter {
    private final QueryDeclaration declaration;
    private final ClassName type;
    private final ClassName self;
    private final ClassName rowType;
    private final TypeName bindingType;
    private int terms;

    private QueryWriter(QueryDeclaration declaration) {
        this.declaration = declaration;
        type = declaration.source().name();
        self = CoreNames.companion(type, "_Type");
        rowType = self.nestedClass(type.simpleName() + "_Row");
        bindingType = ParameterizedTypeName.get(CoreNames.spi("QueryBinding"), type);
    }

    public static JavaFile write(QueryDeclaration declaration) {
        return new QueryWriter(declaration).bindingClass();
    }

    private JavaFile bindingClass() {
        CodeBlock spec = AccessCode.querySpec(declaration.terms(), declaration.filters());
        TypeSpec query = query();
        TypeSpec.Builder source = GeneratedClasses.hiddenClassFor(
                declaration.source(), "_Type", "Makes the rows of {@link $T}. For the library's use.");
        return GeneratedClasses.file(
                declaration.source(),
                source.addModifiers(Modifier.FINAL)
                        .superclass(bindingType)
                        .addField(FieldSpec.builder(self, "HANDLE", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                                .initializer("new $T()", self)
                                .build())
                        .addStaticBlock(RegistryWriter.register(source, type, CodeBlock.of("HANDLE")))
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(Modifier.PRIVATE)
                                .addStatement("super($L)", spec)
                                .build())
                        .addMethod(GeneratedClasses.override("newQuery")
                                .returns(ParameterizedTypeName.get(CoreNames.root("Query"), type))
                                .addParameter(CoreNames.QUERY_HOST, "host")
                                .addStatement("return new $N(host)", query)
                                .build())
                        .addMethod(GeneratedClasses.override("row")
                                .returns(type)
                                .addParameter(CoreNames.TABLE_ROWS, "rows")
                                .addParameter(int.class, "row")
                                .addStatement("return new $T(rows, row, rows.epoch())", rowType)
                                .build())
                        .addMethod(iterator())
                        .addMethod(forEach())
                        .addType(query)
                        .addType(row())
                        .build());
    }

    private TypeSpec query() {
        return TypeSpec.classBuilder(type.simpleName() + "_Query")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(CoreNames.root("Query"), type))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(CoreNames.QUERY_HOST, "host")
                        .addStatement("super(host)")
                        .build())
                .addMethod(GeneratedClasses.override("binding")
                        .returns(bindingType)
                        .addStatement("return HANDLE")
                        .build())
                .build();
    }

    private MethodSpec forEach() {
        TypeName action = ParameterizedTypeName.get(ClassName.get(Consumer.class), WildcardTypeName.supertypeOf(type));
        return GeneratedClasses.override("forEach")
                .addParameter(CoreNames.TABLE_ROWS, "rows")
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
        return GeneratedClasses.override("iterator")
                .returns(iterator)
                .addParameter(CoreNames.spi("RowCursor"), "cursor")
                .addCode(
                        "return $L;\n",
                        TypeSpec.anonymousClassBuilder("")
                                .addSuperinterface(iterator)
                                .addMethod(GeneratedClasses.override("hasNext")
                                        .returns(boolean.class)
                                        .addStatement("return cursor.hasNext()")
                                        .build())
                                .addMethod(GeneratedClasses.override("next")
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
                Map.<String, TypeName>entry("rows", CoreNames.TABLE_ROWS),
                Map.entry("row", TypeName.INT),
                Map.entry("epoch", TypeName.INT))) {
            row.addField(field.getValue(), field.getKey(), Modifier.PRIVATE, Modifier.FINAL);
            constructor.addParameter(field.getValue(), field.getKey()).addStatement("this.$1L = $1L", field.getKey());
        }
        row.addMethod(constructor.build());
        declaration.accessors().forEach(method -> row.addMethod(accessor(method)));
        return row.build();
    }

    private MethodSpec accessor(Accessor method) {
        // A row that is kept past a structural change would otherwise read another entity.
        MethodSpec.Builder accessor = GeneratedClasses.override(method.name()).addStatement("rows.requireEpoch(epoch)");
        if (!(method.result() instanceof DataAccess access)) {
            return accessor.returns(CoreNames.ENTITY)
                    .addStatement("return $T.fromBits(rows.entity(row))", CoreNames.ENTITY)
                    .build();
        }
        int term = terms++;
        if (access.isElsewhere(declaration.terms())) {
            return accessor.returns(access.declared())
                    .addCode(AccessCode.findElsewhere(access, term, "place", "column", "at"))
                    .addStatement("return $L", AccessCode.at(access, "column", "at"))
                    .build();
        }
        accessor.returns(access.declared())
                .addStatement("$1T column = ($1T) rows.column($2L)", AccessCode.columnType(access), term);
        if (access.needsLookup()) {
            accessor.addStatement("int at = rows.rowIn($L, row)", term);
        }
        String row = access.needsLookup() ? "at" : "row";
        return accessor.addStatement("return $L", AccessCode.at(access, "column", row))
                .build();
    }
}
