package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.extraction.framework.unread.UnreadModel;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.project.SourceDocuments;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the mappers that are not read may have added to a schema: any table, and the columns that their models mention. */
final class UnreadMappers {
    private final List<UnreadModel> models;

    UnreadMappers(SourceDocuments sources) {
        this.models = sources.unreadModels();
    }

    /** Whether the DDL in a folder may be only a part of its module's schema. */
    boolean mayCreateTables(Path folder) {
        return modelsFor(folder).findAny().isPresent();
    }

    /** Whether a statement in a folder is refused for the lack of a column that a model of its table may supply. */
    boolean explain(Refusal refusal, StatementFacts facts, Path folder) {
        QualifiedName table = refusal.kind() == RefusalKind.UNKNOWN_COLUMN ? Verdicts.tableOf(refusal, facts) : null;
        if (table == null) {
            return false;
        }
        String column = refusal.nameIn(facts.scope().script());
        return modelsFor(folder).anyMatch(model -> model.mentions(table.name().text()) && model.mentions(column));
    }

    private Stream<UnreadModel> modelsFor(Path folder) {
        return models.stream().filter(model -> !SourceModules.differ(folder, Folders.parent(model.path())));
    }
}
