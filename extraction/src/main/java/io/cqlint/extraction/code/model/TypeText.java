package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a type from its text. The languages spell types so much alike that this is shorter than a walk of each one's tree. */
final class TypeText {
    private static final int MAX_DEPTH = 32;

    private static final Pattern IGNORED = Pattern.compile(
            "(?:[\\s*&:]|@[\\w.]++(?:\\([^)]*+\\))?|'\\w++|\\?\\s++(?:extends|super)\\s|(?:mut|out|in|dyn|impl|readonly)\\s)*+");
    private static final Pattern SLICE = Pattern.compile("\\[\\w*+](?=[\\w*\\[])|\\.\\.\\.");
    private static final Pattern NAME = Pattern.compile("\\w++(?:(?:\\.|::)\\w++)*+|\\?");
    private static final Pattern OPENING = Pattern.compile("\\s*+(?:<|\\[(?!]))");
    private static final Pattern COMMA = Pattern.compile("\\s*+,");
    private static final Pattern CLOSING = Pattern.compile("[^>\\]]*+[>\\]]");
    private static final Pattern SUFFIX = Pattern.compile("\\s*+(?:(\\[]|\\.\\.\\.)|[?!])");

    private final Node node;
    private final Matcher matcher;
    private int at;

    TypeText(Node node) {
        this.node = node;
        this.matcher = IGNORED.matcher(node.file().text());
        this.at = node.start();
    }

    TypeRef read() {
        return read(0);
    }

    private TypeRef read(int depth) {
        take(IGNORED);
        if (depth < MAX_DEPTH && take(SLICE)) {
            return new TypeRef(TypeRef.ARRAY, List.of(read(depth + 1)), node);
        }
        String name = take(NAME) ? matcher.group() : "";
        List<TypeRef> arguments = new ArrayList<>();
        if (depth < MAX_DEPTH && take(OPENING)) {
            do {
                arguments.add(read(depth + 1));
            } while (take(COMMA));
            take(CLOSING);
            if (name.equals("map") && arguments.size() == 1) {
                arguments.add(read(depth + 1));
            }
        }
        TypeRef type = new TypeRef(name, arguments, node);
        while (take(SUFFIX)) {
            type = matcher.group(1) == null ? type : new TypeRef(TypeRef.ARRAY, List.of(type), node);
        }
        return type;
    }

    private boolean take(Pattern pattern) {
        boolean found = matcher.usePattern(pattern).region(at, node.end()).lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }
}
