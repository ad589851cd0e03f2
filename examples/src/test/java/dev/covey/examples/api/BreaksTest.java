package dev.covey.examples.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case compiles two versions of a type. */
class BreaksTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        class A { public void f() {} }                 | class A { void f() {} }                              | lost void f()
        class A { public int f() { return 0; } }       | class A { public long f() { return 0; } }            | lost int f()
        class A { public void f() {} }                 | class A { public void f() throws Exception {} }      | lost void f()
        class A { public void f() {} }                 | class A { public static void f() {} }                | lost void f()
        class A { public void f(int... a) {} }         | class A { public void f(int[] a) {} }                | lost void f(int...)
        class A { public List<String> a; }             | class A { public List<Long> a; }                     | lost java.util.List<String> a
        class A { public void f(@Nullable A a) {} }    | class A { public void f(A a) {} }                    | lost void f(@Nullable A)
        class A { public static final int N = 1; }     | class A { public static final int N = 2; }           | lost static final int N = 1
        class A extends B {} class B { public int n; } | class A {}                                           | lost int n
        class A implements Cloneable {}                | class A {}                                           | lost is Cloneable
        class A {}                                     | final class A {}                                     | gone or changed
        class A<T> {}                                  | class A<T extends Number> {}                         | gone or changed
        record A(int x) {}                             | record A(int x, int y) {}                            | lost A(int)
        enum A { X, Y }                                | enum A { X }                                         | lost Y
        interface A {}                                 | interface A { void f(); }                            | demands abstract void f()
        interface A {}                                 | interface A extends Runnable {}                      | demands is Runnable
        @interface A { int n() default 1; }            | @interface A { int n(); }                            | lost int n() default 1
        final class A {}                               | class A implements Cloneable { public void f() {} }  |
        interface A { void f(); }                      | interface A { default void f() {} default void g() {} } |
        enum A { X }                                   | enum A { X, Y }                                      |
        final class A { A() {} public void f() {} }    | interface A { void f(); }                            |
        final class A { public void f() {} }           | interface A { void f(); }                            | lost A()
        sealed interface A { record B() implements A {} } | sealed interface A { int n(); record B(int n) implements A {} } |
        """)
    void tellsABreakFromGrowth(String before, String after, String expected) throws Exception {
        List<String> breaks = Breaks.between(listing(before), listing(after));
        if (expected == null) {
            assertThat(breaks).isEmpty();
        } else {
            assertThat(breaks).anyMatch(found -> found.endsWith(expected));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        class A { public void f(int n) {} } | class A {}       | `A.f` is gone.        | true
        class A { public void f(int n) {} } | class A {}       | `A.f(n)` is gone.     | true
        class A { public void f(int n) {} } | class A {}       | `A` and `A.far` stay. | false
        class A { public int n; }           | class A {}       | `A.n` is gone.        | true
        class A {}                          | final class A {} | `A` is final.         | true
        class A {}                          | final class A {} | Nothing.              | false
        """)
    void aBreakPassesOnceTheChangelogNamesIt(String before, String after, String changelog, boolean passes)
            throws Exception {
        assertThat(Breaks.unannounced(listing(before), listing(after), changelog))
                .hasSize(passes ? 0 : 1);
    }

    private String listing(String declaration) throws Exception {
        Path classes = Files.createTempDirectory(folder, "api");
        Path source = Files.writeString(
                classes.resolve("A.java"),
                "package p; import java.util.*; import org.jspecify.annotations.*; public " + declaration);
        String jspecify = Path.of(Nullable.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                jspecify,
                                "-d",
                                classes.toString(),
                                source.toString()))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            return Listing.of(List.of(loader.loadClass("p.A")));
        }
    }
}
