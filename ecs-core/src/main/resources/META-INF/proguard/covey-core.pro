# The registry. Each entry leads to a type's generated code, and all of that may be renamed.
-keep class dev.covey.ecs.spi.registry.RegistryEntry
-keep,allowobfuscation class * extends dev.covey.ecs.spi.registry.RegistryEntry { public <init>(); }
-adaptresourcefilecontents META-INF/services/dev.covey.ecs.spi.registry.RegistryEntry

# EnumSet, EnumMap and Class.getEnumConstants call this by name.
-keepclassmembers enum * { public static **[] values(); }

# ProGuard's optimiser rewrites arithmetic, and is not known to keep each float's bits. R8 ignores this line.
-optimizations !**

# An app tells plugins apart by their classes, so two must not be merged into one.
-keep,allowshrinking,allowobfuscation class * implements dev.covey.ecs.Plugin

# Another library's annotation has no generated code, and is known by its names and defaults.
-keepnames @interface !dev.covey.**
-keepclassmembers @interface !dev.covey.** { <methods>; }
-keepattributes AnnotationDefault

# What only a JVM has stays in classes of its own, which Android never loads.
-keep,allowshrinking,allowobfuscation class dev.covey.ecs.platform.Jvm* { *; }
-dontwarn java.lang.System$Logger*,java.lang.Module*,java.lang.invoke.VarHandle
-dontwarn java.util.zip.CRC32C,java.util.random.**,jdk.jfr.**

# Flight Recorder reads its events' fields and annotations.
-keepattributes RuntimeVisibleAnnotations
-keep,allowshrinking,allowobfuscation class dev.covey.ecs.** extends jdk.jfr.Event
-keepclassmembers class dev.covey.ecs.** extends jdk.jfr.Event { <fields>; }

# Eclipse Collections finds each factory by its name.
-keepnames interface org.eclipse.collections.api.factory.**Factory
-if interface org.eclipse.collections.api.factory.**.*Factory
-keep class org.eclipse.collections.impl.**.<2>FactoryImpl { public <init>(); }

# These name classes that are optional, or that only their own builds have.
-dontwarn org.agrona.**,org.eclipse.collections.**
