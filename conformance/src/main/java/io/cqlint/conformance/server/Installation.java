package io.cqlint.conformance.server;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Finds the jars and the JDK that a server needs, and fetches them on first use. */
public final class Installation {
    private static final Path CACHE = Path.of(
            System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"), "cqlint-ci");

    private Installation() {}

    /** {@code JAVA11_HOME} and the like; else this JVM, if it is that version; else one from conda-forge. */
    static Path javaHome(ServerVersion version) throws IOException {
        String given = System.getenv("JAVA" + version.java() + "_HOME");
        if (given != null) {
            return Path.of(given);
        }
        if (Runtime.version().feature() == version.java()) {
            return Path.of(System.getProperty("java.home"));
        }
        Path home = CACHE.resolve("jdk" + version.java());
        if (!Files.isExecutable(home.resolve("bin/java"))) {
            run(
                    "micromamba",
                    "create",
                    "-y",
                    "-q",
                    "-p",
                    home.toString(),
                    "-c",
                    "conda-forge",
                    "openjdk=" + version.java());
        }
        return home;
    }

    public static List<String> jars(ServerVersion version, Path scratch) throws IOException {
        Path listing = CACHE.resolve("cassandra-" + version.artifact() + ".classpath");
        if (!Files.exists(listing) || !read(listing).stream().allMatch(jar -> Files.exists(Path.of(jar)))) {
            run(
                    "mvn",
                    "-q",
                    "-B",
                    "-f",
                    extract("server-pom.xml", scratch).toString(),
                    "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                    "-Dserver.version=" + version.artifact(),
                    "-Dmdep.outputFile=" + listing);
        }
        return read(listing);
    }

    private static List<String> read(Path listing) throws IOException {
        return List.of(Files.readString(listing).split(File.pathSeparator));
    }

    static Path extract(String resource, Path folder) throws IOException {
        try (InputStream in = Objects.requireNonNull(Installation.class.getResourceAsStream(resource))) {
            return Files.write(folder.resolve(resource), in.readAllBytes());
        }
    }

    static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }
}
