package io.cqlint.workspace.change;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.Wording;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.workspace.files.Liquibase;
import io.cqlint.workspace.project.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/** The statements of one version of a migration, in a form that spaces, comments and letter case do not change. */
final class MigrationText {
    /** @param changeset the id of the Liquibase changeset that holds it; otherwise empty */
    record Line(String changeset, String wording, boolean mayChange, Location at) {
        String key() {
            return changeset + " " + wording;
        }
    }

    final List<Line> lines = new ArrayList<>();

    MigrationText(Document document) {
        NavigableMap<Integer, Liquibase.Changeset> changesets =
                Liquibase.changesets(document.file().text());
        Script script = document.scripts().get(0);
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            if (parsed.tree() != Opaque.EMPTY) {
                Location at = script.locate(parsed.span());
                Map.Entry<Integer, Liquibase.Changeset> holder = changesets.floorEntry(at.start());
                lines.add(new Line(
                        holder == null ? "" : holder.getValue().id(),
                        Wording.of(parsed.span().of(script.text())),
                        holder != null && holder.getValue().mayChange(),
                        at));
            }
        }
    }

    List<String> keys() {
        return lines.stream().map(Line::key).toList();
    }

    /** Those of its statements that the other lacks, counting repeats. */
    List<Line> without(MigrationText other) {
        Map<String, Integer> unmatched = new HashMap<>();
        other.lines.forEach(line -> unmatched.merge(line.key(), 1, Integer::sum));
        List<Line> rest = new ArrayList<>();
        for (Line line : lines) {
            if (unmatched.merge(line.key(), -1, Integer::sum) < 0) {
                rest.add(line);
            }
        }
        return rest;
    }
}
