package io.cqlint.workspace.schema;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.EntityIndex;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.IndexTarget;
import io.cqlint.grammar.tree.Definition.IndexedPart;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.project.Document;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which of a project's mapper entities define their tables and types. The others are compared with the DDL. */
final class Entities {
    private final Set<Entity> defining = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The mapper of each table that an entity defines, by the place of that definition. */
    private final Map<Location, Mapper> mappers = new HashMap<>();

    private final ObjectIndex<Document> written = new ObjectIndex<>();
    private final ObjectIndex<Document> mapped = new ObjectIndex<>();

    /** The indexes that entities ask for, by their table. */
    private final ObjectIndex<Outline> indexes = new ObjectIndex<>();

    /** The entities whose table has written DDL. */
    private final ObjectIndex<Outline> compared = new ObjectIndex<>();

    Entities(Collection<Outline> outlines) {
        for (Outline outline : outlines) {
            for (ParsedStatement step : outline.steps) {
                if (outline.script.generated() instanceof EntityIndex && step.tree() instanceof CreateIndex index) {
                    indexes.add(ObjectName.of(ObjectKind.TABLE, index.table(), Schema.UNNAMED), outline);
                }
                ObjectName subject = subject(step.tree());
                if (subject != null) {
                    (outline.script.generated() == null ? written : mapped).add(subject, outline.document);
                }
            }
        }
        for (Outline outline : outlines) {
            if (outline.script.generated() instanceof Entity entity && entity.canDefine()) {
                ObjectName name = outline.steps.isEmpty()
                        ? null
                        : subject(outline.steps.get(0).tree());
                if (name != null && written.find(name).stream().anyMatch(ddl -> isFor(outline.document, ddl, name))) {
                    compared.add(name, outline);
                } else {
                    defining.add(entity);
                    mappers.put(entity.at(), entity.mapper());
                }
            }
        }
    }

    /** Whether a mapper's DDL is applied to a schema. */
    boolean applies(Generated origin) {
        return defining.contains(origin instanceof EntityIndex index ? index.entity() : origin);
    }

    /** Whether a file reaches a table through an entity, which makes it the same table in whatever module defines it. */
    boolean isMappedFor(Document user, ObjectName table) {
        return mapped.find(table).stream()
                .anyMatch(entity -> !inOtherModules(entity, user)
                        || user.scripts().stream().anyMatch(script -> script.generated() != null));
    }

    /** The entities of the user's module from which a mapper may create a table that written DDL defines too. */
    List<Entity> createdBesideDdl(Document user, ObjectName table) {
        List<Entity> found = new ArrayList<>();
        for (Outline outline : compared.find(table)) {
            if (outline.script.generated() instanceof Entity entity
                    && !inOtherModules(outline.document, user)
                    && entity.mapper().mayCreateTables().getAsBoolean()) {
                found.add(entity);
            }
        }
        return found;
    }

    /** The columns on which a mapper of the user's module adds an index to those of the written DDL, when the program starts. */
    Set<String> indexedBesideDdl(Document user, ObjectName table, List<Index> written) {
        Set<String> columns = new HashSet<>();
        for (Outline outline : indexes.find(table)) {
            if (outline.script.generated() instanceof EntityIndex asked
                    && !applies(asked)
                    && !inOtherModules(outline.document, user)
                    && asked.entity().mapper().mayCreateTables().getAsBoolean()
                    && outline.steps.get(0).tree() instanceof CreateIndex index) {
                index.targets().stream()
                        .filter(target -> written.stream().noneMatch(other -> isAlike(other, index, target)))
                        .forEach(target -> columns.add(target.column().text()));
            }
        }
        return columns;
    }

    private static boolean isAlike(Index written, CreateIndex asked, IndexTarget target) {
        return target.column().text().equals(written.column())
                && written.className().isEmpty() == (asked.className() == null)
                && (target.part() == IndexedPart.DEFAULT || target.part() == written.part());
    }

    /** Null unless it is an entity that defines a table there. */
    @Nullable
    Mapper mapperDefining(Location tableDefinition) {
        return mappers.get(tableDefinition);
    }

    /** What a statement creates or alters. An ALTER shows that there is more to a table than its entity says. */
    private static @Nullable ObjectName subject(Statement tree) {
        return tree instanceof Alter
                ? ObjectName.neededBy(tree, Schema.UNNAMED).get(0)
                : ObjectName.createdBy(tree, Schema.UNNAMED);
    }

    /**
     * Whether the DDL defines this entity's table. DDL in another module does, unless that module has an entity of its
     * own for the table.
     */
    private boolean isFor(Document entity, Document ddl, ObjectName name) {
        return !inOtherModules(entity, ddl) || mapped.find(name).stream().allMatch(other -> inOtherModules(other, ddl));
    }

    private static boolean inOtherModules(Document one, Document other) {
        return SourceModules.differ(Folders.parent(one.path()), Folders.parent(other.path()));
    }
}
