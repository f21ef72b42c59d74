package gridlab_harness;

import com.sun.management.OperatingSystemMXBean;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.*;
import java.nio.file.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;

/** Runs a program on one input after another. Its classes are loaded afresh, so no static state stays. */
public class Warm {
    /** A deeper recursion is left to a plain run. */
    static final long STACK = 32 << 20;
    static volatile boolean hasFailed;
    static volatile Thread exiting;

    /** The arguments: a class path, a main class unless that path is a jar, the input and the output. */
    public static void main(String[] words) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        URL[] path = {new File(words[0]).getCanonicalFile().toURI().toURL()};
        String name = words.length == 4 ? words[1]
            : new JarFile(words[0]).getManifest().getMainAttributes().getValue("Main-Class");
        KotlinLibrary library = new KotlinLibrary(path);
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> hasFailed = true);
        holdExits();
        replies.print("ready\n");
        while (requests.read(new byte[64]) > 0) {
            long before = cpuMicroseconds();
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            ClassLoader loader = new ProgramLoader(library);
            try (InputStream input = new FileInputStream(words[words.length - 2])) {
                System.setIn(new BufferedInputStream(input));
                // As the real one is: what `write(int)` leaves in the buffer is lost.
                System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
                System.setErr(new PrintStream(new ByteArrayOutputStream()));
                run(loader.loadClass(name).getMethod("main", String[].class));
            }
            Files.write(Paths.get(words[words.length - 1]), output.toByteArray());
            replies.print(hasFailed ? "no\n" : "ok ".concat(Long.toString(cpuMicroseconds() - before)).concat("\n"));
        }
    }

    static long cpuMicroseconds() {
        return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime() / 1000;
    }

    static void run(Method main) throws Exception {
        hasFailed = false;
        exiting = null;
        main.setAccessible(true);
        ThreadGroup threads = new ThreadGroup("main");
        new Thread(threads, () -> {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable thrown) {
                hasFailed = true;
            }
        }, "main", STACK).start();
        Thread[] alive = new Thread[1];
        while (exiting == null && threads.enumerate(alive) > 0) {
            // A real JVM would cut it short, at a moment that cannot be imitated.
            if (alive[0].isDaemon()) Runtime.getRuntime().halt(1);
            alive[0].join(1);
        }
        if (threads.activeCount() > (exiting == null ? 0 : 1)) Runtime.getRuntime().halt(1);
    }

    /** Makes `System.exit` stop its thread for good. From Java 18 it ends this harness instead. */
    static void holdExits() {
        Thread harness = Thread.currentThread();
        try {
            System.setSecurityManager(new SecurityManager() {
                public void checkPermission(java.security.Permission permission) {}

                public void checkExit(int status) {
                    if (Thread.currentThread() == harness) return;
                    if (status != 0) hasFailed = true;
                    exiting = Thread.currentThread();
                    while (true) java.util.concurrent.locks.LockSupport.park();
                }
            });
        } catch (UnsupportedOperationException removed) {}
    }

    /** Defines the program's classes afresh, from bytes that are read only once. */
    static class ProgramLoader extends ClassLoader {
        static final ConcurrentHashMap<String, byte[]> CODE = new ConcurrentHashMap<>();

        ProgramLoader(KotlinLibrary library) {
            super(library);
        }

        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!CODE.containsKey(name)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!CODE.containsKey(name)) {
                try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/').concat(".class"))) {
                    if (file == null) throw new ClassNotFoundException(name);
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    byte[] block = new byte[1 << 13];
                    for (int length; (length = file.read(block)) > 0; ) bytes.write(block, 0, length);
                    CODE.put(name, bytes.toByteArray());
                } catch (IOException unreadable) {
                    throw new ClassNotFoundException(name);
                }
            }
            byte[] code = CODE.get(name);
            return defineClass(name, code, 0, code.length);
        }
    }

    /** Loads Kotlin's own classes once, except those that buffer the input. */
    static class KotlinLibrary extends URLClassLoader {
        KotlinLibrary(URL[] path) {
            super(path, null);
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.startsWith("kotlin.") || name.startsWith("kotlin.io.")) throw new ClassNotFoundException(name);
            return super.findClass(name);
        }
    }
}
