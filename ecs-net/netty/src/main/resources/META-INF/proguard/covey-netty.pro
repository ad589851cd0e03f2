# Netty finds its own fields, methods and handlers' type arguments by name. Classes that are not used may still go.
-keepattributes RuntimeVisibleAnnotations,Signature,InnerClasses,EnclosingMethod
-keepnames class io.netty.**
-keepclassmembers class io.netty.** { *; }
-keep,allowshrinking,allowobfuscation class * implements io.netty.channel.ChannelHandler

# Its native code names these.
-keep class io.netty.handler.codec.quic.**,io.netty.util.internal.NativeLibraryUtil

# These name classes that are optional, or that only a later JDK has.
-dontwarn io.netty.**,org.bouncycastle.**,reactor.blockhound.**,java.lang.foreign.**
