package io.cqlint.workspace.extraction.builder;

import io.cqlint.workspace.extraction.index.Source;
import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Language;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.ParsedFile;
import io.cqlint.workspace.extraction.syntax.Parts;
import io.cqlint.workspace.extraction.value.Evaluator;
import io.cqlint.workspace.extraction.value.Names;
import io.cqlint.workspace.extraction.value.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the chains of the Java driver's QueryBuilder and SchemaBuilder, 3.x and 4.x. */
public final class Chains {
    private static final List<String> QUERY_HEADS =
            List.of("select", "selectFrom", "insertInto", "update", "delete", "deleteFrom", "truncate");
    private static final List<String> SCHEMA_HEADS =
            List.of("createTable", "alterTable", "createIndex", "createType", "createMaterializedView");

    private Chains() {}

    public static boolean mayBeIn(Source source) {
        return source.language().family() == Language.JAVA
                && source.mentions("datastax")
                && (source.mentions("querybuilder") || source.mentions("schemabuilder"));
    }

    /** The first call of each chain in a file. */
    public static List<Node> heads(Source source, ParsedFile file, Names names) {
        List<Node> heads = new ArrayList<>();
        addHeads(source, file, names, "QueryBuilder", QUERY_HEADS, heads);
        addHeads(source, file, names, "SchemaBuilder", SCHEMA_HEADS, heads);
        return heads;
    }

    private static void addHeads(
            Source source, ParsedFile file, Names names, String owner, List<String> methods, List<Node> heads) {
        for (String method : methods) {
            for (Node reference : Names.references(file.root(), method)) {
                Node call = Parts.called(reference);
                boolean fits = Parts.receiver(call) != null
                        ? Parts.receiverName(call).equals(owner)
                        : source.imports()
                                        .anyMatch(Pattern.compile(
                                                owner + "\\.(?:[*_]|(?:\\{[^}]*?\\b)?" + method + "\\b)"))
                                && !isOwn(reference, names);
                if (call.is(Kind.CALL) && fits) {
                    heads.add(call);
                }
            }
        }
    }

    private static boolean isOwn(Node reference, Names names) {
        Variable meant = names.find(reference);
        return meant != null
                && meant.writes().stream().anyMatch(write -> write.statement().is(Kind.FUNCTION));
    }

    public static Chain.Built read(Node head, Evaluator evaluator, Names names) {
        return (SCHEMA_HEADS.contains(Parts.name(head))
                        ? new SchemaChain(head, evaluator, names)
                        : new QueryChain(head, evaluator, names))
                .build();
    }
}
