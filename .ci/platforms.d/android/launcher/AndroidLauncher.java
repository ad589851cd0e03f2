package dev.covey.probe.android;

import java.io.File;
import java.net.URL;
import java.security.Security;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.conscrypt.Conscrypt;

/** Runs a program as much like Android 8 as a JVM can. The arguments are its class path, its main class and its own. */
public final class AndroidLauncher {
    private AndroidLauncher() {}

    public static void main(String[] args) throws Exception {
        // Conscrypt is Android's TLS.
        Security.insertProviderAt(
                Conscrypt.newProviderBuilder().provideTrustManager(true).build(), 1);
        // Netty knows Android by this.
        System.setProperty("java.vm.name", "Dalvik");

        List<URL> jars = new ArrayList<>();
        for (String jar : args[0].split(File.pathSeparator)) {
            jars.add(new File(jar).toURI().toURL());
        }
        ClassLoader loader = new AndroidClassLoader(jars.toArray(URL[]::new), new Android26());
        Thread.currentThread().setContextClassLoader(loader);
        Object rest = Arrays.copyOfRange(args, 2, args.length);
        loader.loadClass(args[1]).getMethod("main", String[].class).invoke(null, rest);
    }
}
