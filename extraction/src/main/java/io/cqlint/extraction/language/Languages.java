package io.cqlint.extraction.language;

import io.cqlint.extraction.code.syntax.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every language that is read. */
public final class Languages {
    public static final Language PYTHON = new Python();
    public static final Language GO = new Go();
    public static final Language C_SHARP = new CSharp();

    private static final List<Language> ALL = List.of(
            new Java(),
            new Kotlin(),
            new Scala(),
            PYTHON,
            GO,
            new JavaScript("javascript", "js", "mjs", "cjs", "jsx"),
            new JavaScript("typescript", "ts", "mts", "cts"),
            new JavaScript("tsx", "tsx"),
            C_SHARP,
            new Rust());

    private static final Map<String, Language> BY_EXTENSION = new HashMap<>();

    static {
        for (Language language : ALL) {
            for (String extension : language.extensions()) {
                BY_EXTENSION.put(extension, language);
            }
        }
    }

    private Languages() {}

    public static @Nullable Language of(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot < 0 ? null : BY_EXTENSION.get(fileName.substring(dot + 1).toLowerCase(Locale.ROOT));
    }
}
