package io.cqlint.workspace.extraction;

import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.Spelling;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Span;
import io.cqlint.workspace.Settings;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The doubts that only a statement in source code is under. */
public final class HostedStatements {
    private HostedStatements() {}

    /** Why the statement's refusal cannot be trusted, or null if it can or there is none. */
    public static @Nullable String doubt(StatementFacts facts, Predicate<Name> isKnownTable) {
        Script.Host host = facts.scope().script().host();
        if (host == null || facts.refusals().isEmpty()) {
            return null;
        }
        boolean misspelt = facts.refusals().stream().anyMatch(refusal -> refusal.kind() == RefusalKind.SYNTAX);
        boolean surelyCql =
                host.proof().surelyCql() || (host.proof().handedToSession() && (misspelt || misspellsTable(facts)));
        if (!surelyCql && facts.accesses().isEmpty() && !namesKnownTable(facts, isKnownTable)) {
            return "no schema defines its table, and nothing in it is particular to CQL";
        }
        return misspelt && !host.proof().reachesServer()
                ? "it is not whole CQL as written, and the program may still change it"
                : null;
    }

    /** Goes by the text, because a statement with a syntax error has no tree. */
    private static boolean namesKnownTable(StatementFacts facts, Predicate<Name> isKnownTable) {
        String text = facts.parsed().span().of(facts.scope().script().text());
        Span table = Shapes.table(text);
        return table != null
                && !Shapes.createsTable(text)
                && isKnownTable.test(new Name(Settings.storedName(table.of(text)), Name.Form.PLAIN, table));
    }

    /** A table that is close to none of the schema's, or differs from one only in a number, may be created elsewhere. */
    private static boolean misspellsTable(StatementFacts facts) {
        if (!(facts.tree() instanceof Query.TableQuery query)) {
            return false;
        }
        String name = query.table().name().text();
        Scope scope = facts.scope();
        String meant = Spelling.closest(name, scope.schema().tables().namesNear(scope.keyspaceOf(query.table()), name));
        return meant != null && !meant.replaceAll("_?v?\\d", "").equals(name.replaceAll("_?v?\\d", ""));
    }
}
