package dev.covey.ecs.internal.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

class FlowValueTest {
    private static final List<FlowValue> VALUES = FlowValue.unknown(
            List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.getType(String.class), Type.getType(List.class)));

    @Test
    void joiningAPathAgainChangesNothing() {
        for (FlowValue one : VALUES) {
            for (FlowValue other : VALUES) {
                FlowValue both = one.joined(other);
                assertThat(List.of(both.joined(one), both.joined(other), other.joined(one)))
                        .containsOnly(both);
            }
        }
    }
}
