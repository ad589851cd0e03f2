package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import dev.covey.ecs.internal.app.AppParts;
import dev.covey.ecs.save.Difference;
import dev.covey.ecs.save.Outsider;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.covey.ecs";

    private static final List<String> ORDER = Stream.of(
                    ".platform",
                    ".error",
                    ".internal.base",
                    ".math",
                    ".slot",
                    ".codec",
                    ".internal.collection",
                    ".spi.registry",
                    ".internal.registry",
                    ".reflect",
                    ".spi",
                    ".runtime",
                    ".internal.type",
                    ".internal.storage",
                    ".internal.query",
                    ".internal.message",
                    ".internal.relation",
                    ".internal.command",
                    ".internal.schedule",
                    ".internal.index",
                    ".internal.snapshot",
                    ".internal.format",
                    ".internal.migration",
                    ".internal.load",
                    ".internal.contents",
                    ".internal.grid",
                    ".internal.transform",
                    ".internal.hazard",
                    ".internal.state",
                    ".internal.input",
                    ".internal.parameter",
                    ".internal.system",
                    ".internal.loop",
                    ".internal.rewind",
                    ".internal.world",
                    ".internal.diagnostics",
                    ".internal.scene",
                    ".internal.app",
                    "",
                    ".grid",
                    ".transform",
                    ".save",
                    ".internal.replay",
                    ".internal.determinism",
                    ".replay")
            .map(name -> ROOT + name)
            .toList();

    private static final Set<String> ENTRY_POINTS = Set.of("App", "Conditions", "Systems");

    private static final Set<String> API =
            Set.of(ROOT, ROOT + ".grid", ROOT + ".transform", ROOT + ".save", ROOT + ".replay");
    private static final Set<String> VALUES = Set.of(Difference.class.getName(), Outsider.class.getName());

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(file -> !file.contains("_Type.class") && !file.contains("_Type$")) // Generated.
            .importPackages(ROOT);

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
        assertThat(dependencies(from -> true))
                .filteredOn(use ->
                        ORDER.indexOf(packageOf(use.getTargetClass())) > ORDER.indexOf(packageOf(use.getOriginClass())))
                .filteredOn(use -> !isVocabulary(use.getTargetClass()))
                .isEmpty();
    }

    @Test
    void theVocabularyKnowsNoWorld() {
        List<String> allowed = ORDER.subList(0, ORDER.indexOf(ROOT + ".internal.storage"));
        assertThat(dependencies(ArchitectureTest::isVocabulary))
                .filteredOn(use -> packageOf(use.getTargetClass()).startsWith(ROOT + "."))
                .allMatch(use -> allowed.contains(packageOf(use.getTargetClass())));
    }

    @Test
    void theApiHidesNothing() {
        assertThat(CLASSES.stream().filter(type -> API.contains(packageOf(type)) && type.isTopLevelClass()))
                .filteredOn(type -> !type.getSimpleName().matches("package-info"))
                .allMatch(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    @Test
    void onlyTheAppHoldsAllParts() {
        assertThat(dependencies(from -> !from.isEquivalentTo(App.class) && !from.isEquivalentTo(AppParts.class)))
                .noneMatch(use -> use.getTargetClass().isEquivalentTo(AppParts.class));
    }

    @Test
    void noStaticCanBeAssigned() {
        ArchRuleDefinition.fields().that().areStatic().should().beFinal().check(CLASSES);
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
    void asmIsLoadedOnlyByTheDeterminismCheck() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".internal.hazard")
                .and()
                .doNotHaveSimpleName("HazardSearch")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.objectweb..", ROOT + ".internal.hazard")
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

    /** Returns whether a type is one of the API's annotations, values and interfaces, which every package may name. */
    private static boolean isVocabulary(JavaClass type) {
        JavaClass base = type.getBaseComponentType();
        return packageOf(base).equals(ROOT)
                ? !ENTRY_POINTS.contains(base.getSimpleName())
                : VALUES.contains(base.getName());
    }

    private static List<Dependency> dependencies(Predicate<JavaClass> from) {
        return CLASSES.stream()
                .filter(from)
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .toList();
    }

    private static String packageOf(JavaClass type) {
        return type.getBaseComponentType().getPackageName();
    }
}
