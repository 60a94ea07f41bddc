package io.cqlint.workspace.files;

import io.cqlint.analysis.text.NameWords;
import io.cqlint.extraction.deployment.DeploymentFormat;
import io.cqlint.extraction.language.Languages;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a file's name says about its content. */
public enum FileKind {
    /** CQL, unless it turns out to be another language that shares the extension. */
    CQL,
    /** CQL only if its text shows it. */
    MAYBE_CQL,
    /** Application code. */
    SOURCE,
    /** Application code in a language that is not read. */
    OTHER_LANGUAGE,
    /** A script, a manifest or settings, which may carry CQL. */
    DEPLOYMENT,
    /** The user said that it is CQL. */
    DECLARED_CQL;

    /** The file that orders the scripts of a version folder. */
    public static final String MANIFEST = "manifest.json";

    private static final Set<String> TEMPLATES =
            Set.of("tmpl", "tpl", "template", "j2", "jinja", "jinja2", "gotmpl", "in", "mustache", "erb", "dist");
    private static final Set<String> TEST_FOLDERS = Set.of(
            "test",
            "tests",
            "__tests__",
            "testdata",
            "test-data",
            "testfixtures",
            "fixtures",
            "e2e",
            "integrationtest",
            "integration-test",
            "integration-tests",
            "integration_tests");
    private static final Set<String> MAINTENANCE_FOLDERS = Set.of("scripts", "tools");
    private static final Set<String> MAINTENANCE_WORDS = Set.of(
            "migration",
            "migrate",
            "migrator",
            "upgrade",
            "backfill",
            "seed",
            "seeder",
            "seeding",
            "populate",
            "benchmark",
            "stress",
            "debug");

    private static final Set<String> SAMPLE_WORDS = Set.of("example", "sample", "tutorial", "dev");
    private static final List<String> TEST_ENDINGS =
            List.of("_test", "_tests", ".test", ".spec", "Test", "Tests", "IT");

    /** @param path relative to the project, with forward slashes */
    public static @Nullable FileKind of(String path) {
        int name = path.lastIndexOf('/') + 1;
        return of(path.substring(0, name), path.substring(name));
    }

    /** @param folder relative to the project, with a slash after each name */
    public static @Nullable FileKind of(String folder, String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (Languages.of(lower) != null) {
            return lower.endsWith(".min.js") || lower.endsWith(".d.ts") ? null : SOURCE;
        }
        return switch (extension(withoutTemplate(lower))) {
            case "cql", "cqlsh" -> CQL;
            case "sql", "ddl" -> MAYBE_CQL;
            case "txt" -> {
                String path = folder.toLowerCase(Locale.ROOT) + lower;
                yield mentionsCassandra(path) || path.contains("schema") ? MAYBE_CQL : null;
            }
            case "md", "markdown" -> null; // documents show mistakes on purpose, so they are read only when asked for
            default ->
                OtherLanguages.nameOf(extension(lower)) != null
                        ? OTHER_LANGUAGE
                        : deploymentFormat(lower) != null ? DEPLOYMENT : null;
        };
    }

    public static @Nullable DeploymentFormat deploymentFormat(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return name.equals("cqlint.toml") ? null : DeploymentFormat.of(withoutTemplate(name));
    }

    public static boolean isMarkdown(String name) {
        return deploymentFormat(name) == DeploymentFormat.MARKDOWN;
    }

    /** The kind of a file that the user says holds CQL. */
    public static FileKind declared(String name) {
        return deploymentFormat(name) != null ? DEPLOYMENT : DECLARED_CQL;
    }

    /** A file's name without {@code .cql} or {@code .cql.tmpl}. */
    public static String stem(String name) {
        return withoutExtension(withoutTemplate(name));
    }

    /** @param path relative to the project, with forward slashes */
    public static boolean isTest(String path) {
        int slash = path.lastIndexOf('/');
        String folder = path.substring(0, slash + 1);
        return isNamedAsTest(folder, path.substring(slash + 1)) || isTestFolder(folder);
    }

    /** A build does not take a class under {@code src/main} for a test, whatever its name. */
    public static boolean isNamedAsTest(String folder, String name) {
        String stem = withoutExtension(name);
        for (String ending : TEST_ENDINGS) {
            if (stem.endsWith(ending) && of(name) == SOURCE) {
                return !Character.isLetter(ending.charAt(0)) || !("/" + folder).contains("/src/main/");
            }
        }
        return stem.startsWith("test_") && name.endsWith(".py");
    }

    /**
     * Whether a file or a function is run now and then by an operator, and serves no request.
     *
     * @param path relative to the project, with forward slashes; or a function's name
     */
    public static boolean isMaintenance(String path) {
        DeploymentFormat format = deploymentFormat(path);
        for (String name : path.split("/", -1)) {
            if (MAINTENANCE_FOLDERS.contains(name.toLowerCase(Locale.ROOT))
                    || new NameWords(name).hasAny(MAINTENANCE_WORDS)) {
                return true;
            }
        }
        return format == DeploymentFormat.SHELL || format == DeploymentFormat.DOCKERFILE;
    }

    /**
     * Whether a file is in a folder of examples or of aids to development. Below {@code src}, folders are packages such as
     * {@code com/example}.
     *
     * @param path relative to the project, with forward slashes
     */
    public static boolean isSample(String path) {
        String[] names = path.split("/", -1);
        for (int i = 0; i < names.length - 1 && !names[i].equals("src"); i++) {
            if (new NameWords(names[i]).hasAny(SAMPLE_WORDS)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isTestFolder(String path) {
        for (String name : path.toLowerCase(Locale.ROOT).split("/", -1)) {
            if (TEST_FOLDERS.contains(name) || name.endsWith(".tests") || name.endsWith(".test")) {
                return true;
            }
        }
        return path.contains("src/it/");
    }

    public static boolean mentionsCassandra(String lowerCasePath) {
        return lowerCasePath.contains("cassandra") || lowerCasePath.contains("scylla") || lowerCasePath.contains("cql");
    }

    static boolean isTemplate(String name) {
        return TEMPLATES.contains(extension(name));
    }

    private static String withoutTemplate(String name) {
        return isTemplate(name) ? withoutExtension(name) : name;
    }

    private static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1);
    }
}
