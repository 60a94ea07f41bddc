package io.cqlint.rules;

import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.AlterKeyspace;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.CreateKeyspace;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.CreateView;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.Query.Batch;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Insert;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.grammar.tree.Statement;

/** What messages call each statement. */
public final class StatementNames {
    private StatementNames() {}

    public static String of(Statement tree) {
        if (tree instanceof Select) {
            return "SELECT";
        }
        if (tree instanceof Insert) {
            return "INSERT";
        }
        if (tree instanceof Update) {
            return "UPDATE";
        }
        if (tree instanceof Delete) {
            return "DELETE";
        }
        if (tree instanceof Batch) {
            return "batch";
        }
        if (tree instanceof CreateTable) {
            return "table";
        }
        if (tree instanceof CreateView) {
            return "view";
        }
        if (tree instanceof CreateIndex) {
            return "index";
        }
        if (tree instanceof CreateType) {
            return "type";
        }
        if (tree instanceof CreateKeyspace) {
            return "keyspace";
        }
        if (tree instanceof Alter || tree instanceof AlterKeyspace) {
            return "ALTER";
        }
        return tree instanceof Drop ? "DROP" : "statement";
    }
}
