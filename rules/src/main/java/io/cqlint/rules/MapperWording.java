package io.cqlint.rules;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.MapperQuery;
import io.cqlint.analysis.mapping.MapperRefusal;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.parser.Cql;
import org.jspecify.annotations.Nullable;

/** Words the findings on what an object mapper writes, for a reader who has never seen that CQL. */
final class MapperWording {
    private MapperWording() {}

    /** The statement itself; null if the finding is about an entity. */
    static @Nullable Label statement(Script script) {
        return script.generated() instanceof MapperQuery query
                ? new Label(
                        query.anchor(),
                        query.mapper().name() + " sends: " + script.text().replace(Cql.HOLE, '…'))
                : null;
    }

    static @Nullable String help(Script script, Rule rule, @Nullable String general) {
        RefusalKind kind = rule instanceof RefusalRule refusal ? refusal.kind() : null;
        Generated origin = script.generated();
        return origin instanceof MapperQuery query
                ? query.mapper().help(kind, general)
                : origin instanceof Entity entity ? entity.mapper().help(kind, general) : general;
    }

    /** The message up to its reason, if it is the mapper that fails, and not a statement. */
    static @Nullable String opening(Refusal refusal, Script script) {
        if (script.generated() instanceof MapperRefusal refused) {
            return refused.mapper().name() + " rejects this method";
        }
        if (refusal.kind() == RefusalKind.UNKNOWN_COLUMN && script.generated() instanceof Entity entity) {
            String column = refusal.nameIn(script);
            for (Property property : entity.properties()) {
                if (property.column().equals(column)) {
                    return entity.mapper().name() + " cannot store `" + property.name() + "`";
                }
            }
        }
        return null;
    }
}
