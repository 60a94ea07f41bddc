package io.cqlint.workspace.files;

import java.util.Set;

/** The names of the files in which a project lists its libraries. */
public final class DependencyLists {
    private static final Set<String> NAMES = Set.of(
            "build.gradle",
            "build.gradle.kts",
            "build.sbt",
            "cargo.toml",
            "go.mod",
            "libs.versions.toml",
            "package.json",
            "pipfile",
            "pom.xml",
            "pyproject.toml",
            "setup.py");

    private DependencyLists() {}

    /** @param name in lower case */
    public static boolean isOne(String name) {
        return NAMES.contains(name)
                || name.endsWith(".csproj")
                || (name.startsWith("requirements") && name.endsWith(".txt"));
    }
}
