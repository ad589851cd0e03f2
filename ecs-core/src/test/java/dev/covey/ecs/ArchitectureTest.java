package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.covey.ecs";

    private static final List<String> ORDER = Stream.of(
                    ".error",
                    ".internal.base",
                    ".slot",
                    ".codec",
                    ".reflect",
                    ".spi",
                    ".internal.storage",
                    ".internal.query",
                    ".internal.message",
                    ".internal.command",
                    ".internal.schedule",
                    ".internal.snapshot",
                    ".internal.format",
                    ".internal.access",
                    "",
                    ".grid",
                    ".save",
                    ".replay")
            .map(name -> ROOT + name)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            ArchRuleDefinition.noClasses()
                    .that()
                    .resideInAPackage(ORDER.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(ORDER.subList(i + 1, ORDER.size()).toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void eclipseCollectionsStaysOffTheStartUpPath() {
        ArchRuleDefinition.noClasses()
                .that()
                .doNotHaveSimpleName("PrimitiveLists")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.collections..")
                .check(CLASSES);
    }

    @Test
    void onlyThoseAgronaClassesAreUsedThatNeedNoJvmFlag() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.agrona", "org.agrona.concurrent..", "sun.misc..")
                .check(CLASSES);
    }
}
