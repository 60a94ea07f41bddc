package io.cqlint.analysis.suggest;

import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.Trial;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query.Select;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A SELECT that the model must serve.
 *
 * @param name what comments call it: its label, its place among several, or "this query"
 * @param base the table that it names, with the configured figures
 * @param stated the figures in its own directives, for the partition that serves it
 */
record WantedQuery(
        String name, Select select, Table base, Restrictions where, AccessPlan plan, Scope scope, TableSizing stated) {

    QueryText text() {
        return new QueryText(select, base, scope.script().text());
    }

    /** A table as this query would name it. */
    String nameOf(Table table) {
        Name written = select.table().keyspace();
        String keyspace = written != null
                ? written.span().of(scope.script().text()) + "."
                : Schema.isNamed(base.keyspace()) ? Cql.quote(base.keyspace()) + "." : "";
        return keyspace + Cql.quote(table.name());
    }

    /** How the server would run a rewritten form of it on a table; null if not without filtering. */
    @Nullable
    AccessPlan trial(String rewritten, Table table) {
        Script script = Script.of(new SourceFile("suggestion", rewritten));
        return Objects.requireNonNull(script.parser().next()).tree() instanceof Select moved
                ? Trial.plan(moved, table, new Scope(script, scope.target(), scope.schema(), scope.keyspace()))
                : null;
    }
}
