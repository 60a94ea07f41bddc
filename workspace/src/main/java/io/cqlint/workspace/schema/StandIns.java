package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.Layout;
import io.cqlint.grammar.tree.Definition.Option;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tables whose CREATE the target refuses only for options of another version or vendor. Their columns and key are not
 * in doubt, so they enter the schema without those options. Otherwise one such option in an old schema would leave all
 * its queries unchecked.
 */
final class StandIns {
    private final Set<Location> definitions = new HashSet<>();

    /** A later CREATE of the same name is no duplicate, since the server never made the first. */
    void makeWayFor(ParsedStatement step, Scope scope) {
        ObjectName name = definitions.isEmpty() ? null : ObjectName.createdBy(step.tree(), scope.keyspace());
        Table table = name == null || name.kind() != ObjectKind.TABLE
                ? null
                : scope.schema().tables().get(name.keyspace(), name.name());
        if (table != null && definitions.remove(table.definedAt())) {
            scope.schema().history().drop(ObjectKind.TABLE, table.keyspace(), table.name(), table.definedAt());
        }
    }

    void addFor(StatementFacts facts) {
        if (facts.verdict() != Verdict.REFUSED || !(facts.tree() instanceof CreateTable create)) {
            return;
        }
        Layout layout = create.layout();
        List<Option> options = new ArrayList<>(layout.options());
        for (Refusal refusal : facts.refusals()) {
            if (refusal.kind() != RefusalKind.UNSUPPORTED_BY_TARGET
                    || !options.removeIf(
                            option -> option.span().contains(refusal.span().start()))) {
                return;
            }
        }
        ParsedStatement parsed = facts.parsed();
        CreateTable without = new CreateTable(
                create.name(),
                create.ifNotExists(),
                create.columns(),
                create.keys(),
                new Layout(options, layout.order(), layout.orderClause(), layout.compactStorage()));
        definitions.add(facts.locate(create.name().span()));
        addFor(Analyzer.apply(
                new ParsedStatement(
                        without, parsed.span(), List.of(), parsed.incomplete(), parsed.constructs(), parsed.comments()),
                Analyzer.after(facts)));
    }
}
