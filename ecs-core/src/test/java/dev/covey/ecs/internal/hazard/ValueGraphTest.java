package dev.covey.ecs.internal.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Holds the graph against ASM's analyser, which is slow but gives the same answers. */
class ValueGraphTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "java/io/ObjectInputStream",
                "java/math/BigDecimal",
                "java/util/concurrent/ConcurrentHashMap",
                "java/util/concurrent/ThreadPoolExecutor",
                "java/util/regex/Pattern"
            })
    void eachValueComesFromWhereAsmSays(String name) throws IOException, AnalyzerException {
        byte[] bytes;
        try (var in = Objects.requireNonNull(ClassLoader.getSystemResourceAsStream(name + ".class"))) {
            bytes = in.readAllBytes();
        }
        ByteBuffer.wrap(bytes).putShort(6, (short) Opcodes.V17); // ASM refuses a newer JDK than it knows.
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        for (MethodNode method : type.methods) {
            assertAgreement(new MethodCode(type, method));
        }
    }

    @Test
    void aValueIsFollowedThroughASubroutineOfAnOldCompiler() throws AnalyzerException {
        MethodNode method = new MethodNode(Opcodes.ACC_STATIC, "old", "()Ljava/lang/Object;", null, null);
        Label subroutine = new Label();
        method.visitJumpInsn(Opcodes.JSR, subroutine);
        method.visitVarInsn(Opcodes.ALOAD, 1);
        method.visitInsn(Opcodes.ARETURN);
        method.visitLabel(subroutine);
        method.visitVarInsn(Opcodes.ASTORE, 0);
        method.visitLdcInsn("set in a finally block");
        method.visitVarInsn(Opcodes.ASTORE, 1);
        method.visitVarInsn(Opcodes.RET, 0);
        method.visitMaxs(1, 2);
        ClassNode type = new ClassNode();
        type.name = "Old";
        assertAgreement(new MethodCode(type, method));
    }

    private static void assertAgreement(MethodCode code) throws AnalyzerException {
        ValueGraph graph = ValueGraphBuilder.build(code);
        Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(code.owner().name, code.method());
        for (int i = 0; i < frames.length; i++) {
            AbstractInsnNode instruction = code.method().instructions.get(i);
            Frame<SourceValue> frame = frames[i];
            if (frame != null && instruction instanceof VarInsnNode use && use.getOpcode() != Opcodes.RET) {
                SourceValue expected = use.getOpcode() <= Opcodes.ALOAD
                        ? frame.getLocal(use.var)
                        : frame.getStack(frame.getStackSize() - 1);
                assertThat(graph.sourcesOf(use)).as("%s at %d", code, i).isEqualTo(expected.insns);
            }
        }
    }
}
