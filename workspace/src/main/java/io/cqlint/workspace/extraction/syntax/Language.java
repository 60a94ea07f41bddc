package io.cqlint.workspace.extraction.syntax;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterCSharp;
import org.treesitter.TreeSitterGo;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterKotlin;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterRust;
import org.treesitter.TreeSitterScala;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** The languages whose strings are read, and the ways in which they differ besides their {@link NodeTypes}. */
public enum Language {
    JAVA(NodeTypes.JAVA),
    KOTLIN(NodeTypes.KOTLIN),
    SCALA(NodeTypes.SCALA),
    PYTHON(NodeTypes.PYTHON),
    GO(NodeTypes.GO),
    JAVASCRIPT(NodeTypes.JAVASCRIPT),
    TYPESCRIPT(NodeTypes.JAVASCRIPT),
    TSX(NodeTypes.JAVASCRIPT),
    C_SHARP(NodeTypes.C_SHARP),
    RUST(NodeTypes.RUST);

    final String nodeTypes;

    Language(String nodeTypes) {
        this.nodeTypes = nodeTypes;
    }

    public static @Nullable Language of(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return switch (name.indexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1)) {
            case "java" -> JAVA;
            case "kt", "kts" -> KOTLIN;
            case "scala" -> SCALA;
            case "py" -> PYTHON;
            case "go" -> GO;
            case "js", "mjs", "cjs", "jsx" -> JAVASCRIPT;
            case "ts", "mts", "cts" -> TYPESCRIPT;
            case "tsx" -> TSX;
            case "cs" -> C_SHARP;
            case "rs" -> RUST;
            default -> null;
        };
    }

    /** Languages of one family see each other's constants. */
    public Language family() {
        return switch (this) {
            case KOTLIN, SCALA -> JAVA;
            case TYPESCRIPT, TSX -> JAVASCRIPT;
            default -> this;
        };
    }

    /** Whether a block's last expression is its value. */
    public boolean blocksYield() {
        return this == KOTLIN || this == SCALA || this == RUST;
    }

    /** Whether a method reaches the members of its class by their bare names. */
    public boolean hasImplicitThis() {
        return family() == JAVA || this == C_SHARP;
    }

    /** Whether the files of one folder see each other's top-level names. */
    public boolean sharesFolder() {
        return this == GO || this == KOTLIN || this == SCALA;
    }

    /** Whether {@code format} fills {@code {}} and not {@code %s}. */
    public boolean formatsBraces() {
        return this == PYTHON || this == C_SHARP || this == RUST;
    }

    /** A class of its own, so that naming a language loads nothing of tree-sitter. */
    static final class Grammars {
        private Grammars() {}

        /** Unpacks and links this one native library. */
        static TSLanguage load(Language language) {
            NativeLibraries.prepare("tree-sitter");
            NativeLibraries.prepare(
                    "tree-sitter-" + language.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            return switch (language) {
                case JAVA -> new TreeSitterJava();
                case KOTLIN -> new TreeSitterKotlin();
                case SCALA -> new TreeSitterScala();
                case PYTHON -> new TreeSitterPython();
                case GO -> new TreeSitterGo();
                case JAVASCRIPT -> new TreeSitterJavascript();
                case TYPESCRIPT -> new TreeSitterTypescript();
                case TSX -> new TreeSitterTsx();
                case C_SHARP -> new TreeSitterCSharp();
                case RUST -> new TreeSitterRust();
            };
        }
    }
}
