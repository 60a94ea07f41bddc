package io.cqlint.analysis.ddl;

import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Definition.CreateTrigger;
import io.cqlint.grammar.tree.Definition.DropTrigger;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import java.util.Set;

/** CREATE TRIGGER and DROP TRIGGER. The class is in a jar on the nodes, so it is taken to exist. */
record Triggers(Definitions definitions) {
    void create(CreateTrigger create) {
        Scope scope = definitions.scope;
        Name name = create.name();
        scope.require(Feature.TRIGGERS, name.span());
        definitions.keyspaceToChange(create.table());
        Table table = scope.table(create.table());
        if (table.isView()) {
            throw new Refused(
                    RefusalKind.VIEW,
                    create.table().span(),
                    "a materialized view cannot have a trigger",
                    "put it on the base table");
        }
        if (name.isHole()
                || definitions.isNew(
                        ObjectKind.TRIGGER,
                        name,
                        create.ifNotExists(),
                        table.attachments().triggers().get(name.text()))) {
            Table changed =
                    table.withAttachments(table.attachments().withTrigger(name.text(), scope.locate(name.span())));
            definitions.history.put(name.isHole() ? changed.withDoubts(Doubts.ANYTHING) : changed);
        }
    }

    void drop(DropTrigger drop) {
        Scope scope = definitions.scope;
        Name name = drop.name();
        scope.require(Feature.TRIGGERS, name.span());
        definitions.keyspaceToChange(drop.table());
        Table table = drop.ifExists() ? scope.findTable(drop.table()) : scope.table(drop.table());
        if (table == null) {
            return;
        }
        Set<String> triggers = table.attachments().triggers().keySet();
        if (!triggers.contains(name.text())
                && !drop.ifExists()
                && !name.isHole()
                && !table.doubts().anything()
                && !scope.schema().mayDefine(name.text())) {
            throw new Refused(
                    RefusalKind.UNKNOWN_OBJECT,
                    name.span(),
                    Prose.name(table.name()) + " has no trigger " + Prose.name(name.text()),
                    Prose.didYouMean(name.text(), triggers));
        }
        definitions.history.put(table.withAttachments(table.attachments().withTrigger(name.text(), null)));
    }
}
