package io.cqlint.workspace.schema;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.Liquibase;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells the plain scripts that repeat the formatted SQL beside them. They are run instead of Liquibase, and not by it. */
final class ChangelogCopies {
    private final Map<Path, Footprint> changelogsByFolder = new HashMap<>();

    ChangelogCopies(List<Outline> outlines) {
        outlines.stream()
                .filter(outline -> Liquibase.isChangelog(outline.script.text()))
                .collect(Collectors.groupingBy(outline -> Folders.parent(outline.document.path())))
                .forEach((folder, own) -> changelogsByFolder.put(folder, new Footprint(own, Schema.UNNAMED)));
    }

    /** A script that drops a table before it creates it may be a later step. */
    boolean include(Outline outline) {
        Footprint changelogs = changelogsByFolder.get(Folders.parent(outline.document.path()));
        if (changelogs == null || Liquibase.isChangelog(outline.script.text())) {
            return false;
        }
        Footprint own = new Footprint(List.of(outline), Schema.UNNAMED);
        return own.createsTable
                && own.creations.stream()
                        .filter(creation -> creation.name().kind() == ObjectKind.TABLE)
                        .allMatch(creation -> !creation.replaces()
                                && changelogs.created.has(creation.name())
                                && changelogs.dropped.stream().noneMatch(creation.name()::mayBe));
    }
}
