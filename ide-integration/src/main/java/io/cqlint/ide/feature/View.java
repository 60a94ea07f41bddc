package io.cqlint.ide.feature;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.rules.Finding;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.project.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One document as it is now, in its project. This is all that a feature sees. */
public record View(Engine engine, Document document, Links links, Supplier<List<Finding>> findings) {
    SourceFile file() {
        return document.file();
    }

    Settings settings() {
        return engine.project().request().settings();
    }

    /** The facts of the statement that holds an offset of a script. */
    @Nullable
    StatementFacts factsAt(Script script, int offset) {
        return firstFacts(facts ->
                facts.scope().script().equals(script) && facts.parsed().span().contains(offset));
    }

    @Nullable
    StatementFacts firstFacts(Predicate<StatementFacts> wanted) {
        List<StatementFacts> found = new ArrayList<>();
        engine.visit(document, facts -> {
            if (found.isEmpty() && wanted.test(facts)) {
                found.add(facts);
            }
        });
        return found.isEmpty() ? null : found.get(0);
    }

    /** The TTLs of the project's writes count too, so that a hover agrees with the findings. */
    PartitionSize size(Table table, Schema schema) {
        Usage usage = new Usage();
        String written = Objects.requireNonNullElse(table.identity().baseTable(), table.name());
        for (Document user : Documents.mentioning(engine, written)) {
            engine.visit(user, usage::record);
        }
        return new SchemaFacts(schema, settings().target(), usage, false)
                .size(table, settings().rules());
    }
}
