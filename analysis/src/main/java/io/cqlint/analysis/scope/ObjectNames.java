package io.cqlint.analysis.scope;

import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import java.util.Set;

/** The names that the server allows for what DDL creates. */
public final class ObjectNames {
    private static final int SHORT_LIMIT = 48;
    /** A table's folder is named after the table and its id, and this is the room that the id leaves. */
    private static final int TABLE_LIMIT = 222;

    private static final int COMMON_LIMIT = 192;

    private static final Set<String> NOT_FOR_FUNCTIONS = Set.of("cast", "distinct", "json", "key", "ttl", "writetime");
    private static final Set<String> NOT_FOR_TYPES = Set.of(
            "bitstring",
            "byte",
            "cast",
            "complex",
            "count",
            "distinct",
            "enum",
            "interval",
            "json",
            "macaddr",
            "ttl",
            "writetime");

    private ObjectNames() {}

    /** Checks the name of a keyspace, table, view or index, which the server uses in the names of folders and files. */
    public static void checkFileName(ObjectKind kind, Name name, Target target) {
        if (name.isHole()) {
            return;
        }
        if (name.text().isEmpty() || !hasOnlyWordCharacters(name.text())) {
            throw new Refused(
                    RefusalKind.NAME,
                    name.span(),
                    "the name of this " + kind.noun()
                            + " may have only ASCII letters, digits and underscores, even in quotes",
                    "rename it");
        }
        int limit = target.has(Feature.ONE_NAME_LIMIT)
                ? COMMON_LIMIT
                : kind != ObjectKind.KEYSPACE && target.has(Feature.LONG_TABLE_NAMES) ? TABLE_LIMIT : SHORT_LIMIT;
        if (kind != ObjectKind.INDEX && name.text().length() > limit) {
            throw new Refused(
                    RefusalKind.NAME,
                    name.span(),
                    "the name has " + name.text().length() + " characters, and the limit is " + limit,
                    "shorten it");
        }
    }

    /**
     * Whether a column's name is short and plain enough for a custom index, which puts it into the names of its files.
     */
    public static boolean fitsIndexFile(String column) {
        return hasOnlyWordCharacters(column) && column.length() <= SHORT_LIMIT;
    }

    public static void checkTypeName(Name name, Scope scope) {
        // The server compares with its words for future types as written, so `byte` is refused and `Byte` is not.
        boolean reserved = NOT_FOR_TYPES.contains(name.span().of(scope.script().text()))
                || name.text().equals("count")
                || (isKeptFromFunctions(name, scope) && !name.text().equals("key"));
        if (name.form() == Name.Form.PLAIN
                && (reserved || NativeType.named(name.text()) != null)
                && !isOnlyLookedUp(scope)) {
            throw reserved(name, "type");
        }
    }

    /** A mapper that creates nothing does not show how a type's CREATE spells its name, and in quotes any name will do. */
    private static boolean isOnlyLookedUp(Scope scope) {
        Generated origin = scope.script().generated();
        return origin != null && origin.onlyDescribes();
    }

    public static void checkFunctionName(Name name, Scope scope) {
        if (name.form() == Name.Form.PLAIN && isKeptFromFunctions(name, scope)) {
            throw reserved(name, "function");
        }
        String text = name.text();
        if (!name.isHole()
                && (text.contains("/") || text.contains("[") || text.contains("]"))
                && scope.target().has(Feature.CORNER_CASES)) {
            throw new Refused(
                    RefusalKind.NAME, name.span(), "a function's name cannot have `/`, `[` or `]`", "rename it");
        }
    }

    public static void checkColumnName(Name name) {
        if (name.text().isEmpty()) {
            throw new Refused(
                    RefusalKind.NAME,
                    name.span(),
                    "a name cannot be empty",
                    "name it; in a dump, this marks a Thrift table that CQL cannot create");
        }
    }

    private static boolean isKeptFromFunctions(Name name, Scope scope) {
        return NOT_FOR_FUNCTIONS.contains(name.text())
                || (name.text().equals("maxwritetime") && scope.target().has(Feature.MAX_WRITETIME));
    }

    private static Refused reserved(Name name, String noun) {
        return new Refused(
                        RefusalKind.NAME,
                        name.span(),
                        Prose.name(name.text()) + " is reserved, so no " + noun + " can have that name",
                        "choose another name, or put it in double quotes everywhere")
                .cornerCaseIf(name.text().equals("json")
                        || name.text().equals("distinct")
                        || name.text().equals("maxwritetime"));
    }

    static boolean hasOnlyWordCharacters(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!isWordCharacter(name.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isWordCharacter(char c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }
}
