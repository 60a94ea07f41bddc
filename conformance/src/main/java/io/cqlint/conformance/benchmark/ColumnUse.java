package io.cqlint.conformance.benchmark;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.parser.Keywords;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Name;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Overrides;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * A column that a valid query restricts, and whose table is created in another file.
 *
 * @param inTable every place where CREATE TABLE names it
 */
record ColumnUse(Location inQuery, List<Location> inTable) {
    /** A seeded choice from all over the project. The locations' files are named relative to it. */
    static List<ColumnUse> sample(Path project, int count) {
        Settings settings =
                Settings.load(project, project, Overrides.NONE, FileSnapshot.DISK, LocalDate.now(ZoneOffset.UTC));
        Engine engine = Engine.build(Project.load(
                new Request(project, List.of(project), List.of(), settings, FileSnapshot.DISK, () -> false)));
        List<ColumnUse> uses = new ArrayList<>();
        for (Document document : engine.project().documents()) {
            engine.visit(document, facts -> of(facts).ifPresent(uses::add));
        }
        if (uses.isEmpty()) {
            throw new IllegalArgumentException(
                    project + " has no valid query with a WHERE clause whose table is in another file");
        }
        return new Random(1).ints(count, 0, uses.size()).mapToObj(uses::get).toList();
    }

    private static Optional<ColumnUse> of(StatementFacts facts) {
        if (facts.verdict() != Verdict.ACCEPTED || facts.accesses().size() != 1) {
            return Optional.empty();
        }
        TableAccess access = facts.accesses().get(0);
        Location create = access.table().identity().statement();
        if (access.query().where().isEmpty()
                || access.table().isSystem()
                || access.table().isView()
                || create.file().equals(facts.location().file())
                || !(access.query().where().get(0).subject() instanceof ColumnRef column)
                || column.name().form() != Name.Form.PLAIN) {
            return Optional.empty();
        }
        // A key column is in CREATE TABLE for certain, and a type or a keyword must not be renamed with it.
        String name = column.name().text();
        boolean fit = access.table().key().columns().stream()
                        .anyMatch(key -> key.name().equals(name))
                && !Keywords.all().contains(name)
                && NativeType.named(name) == null
                && !name.equals(access.table().name());
        return !fit
                ? Optional.empty()
                : Optional.of(new ColumnUse(
                        facts.locate(column.span()),
                        Pattern.compile("(?i)\\b" + name + "\\b")
                                .matcher(create.file().text())
                                .region(create.start(), create.end())
                                .results()
                                .map(match -> new Location(create.file(), match.start(), match.end()))
                                .toList()));
    }
}
