package io.cqlint.extraction.framework.jvm;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.FileCode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks up the types, annotations and constants that a Java or Kotlin file refers to. One for each file that is read. */
public final class JvmCode {
    private static final Pattern ANNOTATION_NAME = Pattern.compile("@(?:\\w++:)?\\s*+([\\w.]++)");
    private static final Pattern CLASS_LITERAL = Pattern.compile("([\\w.]+?)(?:\\.class|::class(?:\\.java)?)");

    private final FileCode code;
    private final Map<ParsedFile, JvmImports> imports = new HashMap<>();
    private final Map<Node, Optional<TypeDeclaration>> declarations = new HashMap<>();

    public JvmCode(FileCode code) {
        this.code = code;
    }

    /** Scala is left out: its mappers are not read. */
    public static boolean isJavaOrKotlin(Source source) {
        return source.language().family().equals("jvm")
                && !source.language().id().equals("scala");
    }

    public FileCode code() {
        return code;
    }

    /** The files of the project that have all of these words. */
    public List<Source> mentioning(String word, String... others) {
        return code.modules().mentioning(word).stream()
                .filter(source ->
                        isJavaOrKotlin(source) && Arrays.stream(others).allMatch(source::mentions))
                .toList();
    }

    /** Finds code that starts with a word, on a line that does not begin as a comment. */
    public static Pattern outsideComments(String code) {
        return Pattern.compile("(?m)^(?![ \\t]*+(?://|/?\\*)).*\\b" + code);
    }

    public Source sourceOf(TypeDeclaration type) {
        return code.modules().sourceOf(type.node().file());
    }

    /** Empty for the default package. */
    public String packageOf(TypeDeclaration type) {
        String withDot = importsAt(type.node()).ownPackage();
        return withDot.isEmpty() ? "" : withDot.substring(0, withDot.length() - 1);
    }

    public boolean isFrom(TypeRef type, String packagePrefix) {
        return importsAt(type.node()).isFrom(type.qualified(), packagePrefix);
    }

    /** The annotation with a name, if the imports show it to be from a package. JPA, for one, has the same names. */
    public @Nullable Annotation annotation(List<Annotation> annotations, String name, String packagePrefix) {
        for (Annotation annotation : annotations) {
            String written = writtenName(annotation);
            JvmImports known = importsAt(annotation.node());
            String full = "." + Objects.requireNonNullElse(known.qualified(written), written);
            if (full.endsWith("." + name) && known.isFrom(written, packagePrefix)) {
                return annotation;
            }
        }
        return null;
    }

    private static String writtenName(Annotation annotation) {
        Matcher name = ANNOTATION_NAME.matcher(annotation.node().text());
        return name.lookingAt() ? name.group(1) : annotation.name();
    }

    /** Null for a type outside the project. */
    public @Nullable TypeDeclaration declaration(@Nullable TypeRef type) {
        String full = type == null ? null : importsAt(type.node()).qualified(type.qualified());
        if (type == null || (full != null && full.startsWith("java."))) {
            return null;
        }
        Node found = code.modules().classNamed(type.node().file(), type.name());
        return found == null
                        || (full != null && !full.startsWith(importsAt(found).ownPackage()))
                ? null
                : declarationAt(found);
    }

    public @Nullable TypeDeclaration declarationAt(Node node) {
        return declarations
                .computeIfAbsent(node, key -> Optional.ofNullable(DeclarationReader.typeAt(key)))
                .orElse(null);
    }

    /** The class in {@code Pet.class} or {@code Pet::class}. */
    public @Nullable TypeRef classLiteral(Node expression) {
        Node literal = code.names().literalOf(expression);
        Matcher name = CLASS_LITERAL.matcher(literal.text());
        return name.matches() ? new TypeRef(name.group(1), List.of(), literal) : null;
    }

    public Text text(Node expression) {
        return code.text(expression);
    }

    /** The value of a constant, or {@link Entity#UNKNOWN}. */
    public String string(Node expression) {
        Text text = text(expression);
        return text.isKnown() && !text.isOpen() ? text.string() : Entity.UNKNOWN;
    }

    /** The value of the first of these arguments that the annotation is given, or empty if it is given none. */
    public String string(@Nullable Annotation annotation, String... keys) {
        for (String key : keys) {
            Node argument = annotation == null ? null : annotation.argument(key);
            if (argument != null) {
                return string(argument);
            }
        }
        return "";
    }

    public boolean flag(@Nullable Annotation annotation, String key) {
        return string(annotation, key).equals("true");
    }

    public int number(@Nullable Annotation annotation, String key, int absent) {
        String digits = string(annotation, key);
        return digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : absent;
    }

    /** The constants of an enum that an annotation's argument names; none if it is not given. */
    public static List<String> constants(@Nullable Annotation annotation, String key) {
        return items(annotation, key).stream().map(Syntax::name).toList();
    }

    /** The elements of an annotation's array argument. A single element may be written without brackets. */
    public static List<Node> items(@Nullable Annotation annotation, String key) {
        Node argument = annotation == null ? null : annotation.argument(key);
        if (argument == null) {
            return List.of();
        }
        if (argument.is(Kind.CALL) && Syntax.name(argument).equals("arrayOf")) {
            return Syntax.arguments(argument);
        }
        return "{[".indexOf(argument.file().text().charAt(argument.start())) >= 0
                ? argument.children()
                : List.of(argument);
    }

    private JvmImports importsAt(Node node) {
        return imports.computeIfAbsent(node.file(), file -> new JvmImports(file.text()));
    }
}
