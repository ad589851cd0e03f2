package dev.covey.ecs.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassMapTest {
    @Test
    void itKeepsTheLatestValueOfEachClassAsItGrows() {
        List<Class<?>> classes = new ArrayList<>(List.of(String.class, ClassMap.class)); // Held weakly and strongly.
        for (int i = 0; i < 400; i++) {
            classes.add(classes.get(i).arrayType());
        }
        ClassMap<Class<?>> map = new ClassMap<>();
        for (Class<?> type : classes) {
            assertThat(map.get(type)).isNull();
            map.put(type, Object.class);
            map.put(type, type);
        }
        assertThat(classes).allMatch(type -> map.get(type) == type);
    }
}
