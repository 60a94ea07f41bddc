package io.cqlint.audit.workload;

import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query without its values, ready to be judged.
 *
 * @param text on one line, with each table's keyspace where that is known
 * @param keyspace that of its first table, if known
 */
record Shape(String text, @Nullable String keyspace) {
    /**
     * Null unless it is one valid query. In anything else, a word may be a value that lost its quotes.
     *
     * @param inUse the keyspace of the client's session
     */
    static @Nullable Shape of(String masked, @Nullable String inUse) {
        ScriptParser parser = new ScriptParser(masked);
        ParsedStatement parsed = parser.next();
        if (parsed == null
                || !parsed.errors().isEmpty()
                || !(parsed.tree() instanceof Query query)
                || parser.next() != null
                || masked.lines().count() > 1) {
            return null;
        }
        List<? extends Query.TableQuery> parts =
                query instanceof Query.Batch batch ? batch.writes() : List.of((Query.TableQuery) query);
        StringBuilder text = new StringBuilder(masked);
        String keyspace = inUse;
        for (int i = parts.size() - 1; i >= 0; i--) {
            QualifiedName table = parts.get(i).table();
            keyspace = table.keyspace() == null ? inUse : table.keyspace().text();
            if (table.keyspace() == null && inUse != null) {
                text.insert(table.span().start(), Cql.quote(inUse) + ".");
            }
        }
        return new Shape(text.toString(), keyspace);
    }
}
