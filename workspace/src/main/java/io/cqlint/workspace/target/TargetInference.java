package io.cqlint.workspace.target;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.Dialects;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.ServerSigns;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses the target of a project that states none, from two independent signs. */
public final class TargetInference {
    /** A script shows its dialect long before this, and a huge one is then not parsed twice. */
    private static final int STATEMENTS_READ = 1000;

    private final List<Script> scripts = new ArrayList<>();

    private final Signs signs = new Signs();

    private TargetInference() {}

    /** Whether the settings leave the target open. */
    public static boolean isDue(Settings settings) {
        return settings.target() == Target.DEFAULT && !settings.rules().targetStated() && !settings.live();
    }

    /**
     * The settings with the inferred target. If the signs do not agree on one, they may still name a suspected vendor.
     *
     * @param scriptsByFile the files that hold CQL
     */
    public static Settings apply(
            Settings settings, Path root, Map<Path, List<Script>> scriptsByFile, FileSnapshot files) {
        TargetInference inference = new TargetInference();
        for (List<Script> ofFile : scriptsByFile.values()) {
            inference.scripts.addAll(ofFile);
        }
        new Manifests(root, files, inference.signs).read(scriptsByFile.keySet());
        inference.readDump();
        inference.readSearch();
        inference.readSyntax();
        Target target = inference.signs.winner();
        if (target == null || target == Target.DEFAULT || (!target.isVendor() && inference.hasSyntaxBeyond(target))) {
            return settings.suspecting(inference.signs.suspect());
        }
        String from = ", going by " + Prose.list(inference.signs.of(target));
        return settings.inferring(
                target,
                target.has(Feature.JUDGED)
                        ? "judging for " + target.server() + from + "; set `target` to choose"
                        : "this is " + target.server() + from
                                + ". It is not supported, so nothing is judged unless you set `target`");
    }

    /**
     * A dump is a sign only if one server printed every table of the project. It also counts for each vendor, whose
     * dumps look like Cassandra's.
     */
    private void readDump() {
        boolean possible = false;
        for (Script script : scripts) {
            possible |= ServerSigns.mayHoldDump(script.text());
        }
        Target printer = null;
        String file = null;
        for (int i = 0; possible && i < scripts.size(); i++) {
            for (ParsedStatement parsed : opening(scripts.get(i))) {
                if (parsed.tree() instanceof Definition.CreateTable table) {
                    Target by = ServerSigns.printedBy(table);
                    if (by == null || (printer != null && by != printer)) {
                        return;
                    }
                    printer = by;
                    file = scripts.get(i).file().path();
                }
            }
        }
        for (Target target : Target.values()) {
            if (printer != null && (target.isVendor() || target == printer)) {
                signs.add(target, Signs.Kind.DUMP, "the dump " + file);
            }
        }
        if (printer != null) {
            signs.add(printer, Signs.Kind.SYNTAX, "the options that it lists");
        }
    }

    /**
     * DSE Search works with Cassandra's drivers, so its index and a query on it may be all that shows the server. Beside
     * another server's image, they may be what a move has left behind.
     */
    private void readSearch() {
        List<Script> mentioning = new ArrayList<>();
        for (Script script : scripts) {
            if (script.text().contains(ServerSigns.SEARCH_COLUMN)) {
                mentioning.add(script);
            }
        }
        if (mentioning.isEmpty()) {
            return;
        }
        String query = firstPlace(mentioning, ServerSigns::searchQueryIn);
        String index = firstPlace(scripts, ServerSigns::searchIndexIn);
        if (query == null || index == null) {
            return;
        }
        for (Target target : Target.values()) {
            if (target.has(Feature.SEARCH_COLUMN) && !signs.hasRivalImage(target)) {
                signs.add(target, Signs.Kind.SEARCH_INDEX, "the search index at " + index);
                signs.add(target, Signs.Kind.SYNTAX, "its CQL at " + query);
            }
        }
    }

    private static @Nullable String firstPlace(List<Script> scripts, Function<ParsedStatement, @Nullable Span> finder) {
        for (Script script : scripts) {
            for (ParsedStatement parsed : opening(script)) {
                Span sign = finder.apply(parsed);
                if (sign != null) {
                    return place(script, sign);
                }
            }
        }
        return null;
    }

    private static String place(Script script, Span sign) {
        Location at = script.locate(sign);
        return at.file().path() + ":" + at.line();
    }

    private void readSyntax() {
        List<Target> candidates = signs.undecided();
        for (int i = 0; i < scripts.size() && !candidates.isEmpty(); i++) {
            Script script = scripts.get(i);
            for (ParsedStatement parsed : opening(script)) {
                candidates.removeIf(candidate -> noteSyntax(parsed, script, candidate));
            }
        }
    }

    private boolean noteSyntax(ParsedStatement parsed, Script script, Target candidate) {
        Span sign = ServerSigns.inStatement(parsed, script.text(), candidate);
        if (sign != null) {
            signs.add(candidate, Signs.Kind.SYNTAX, "its CQL at " + place(script, sign));
        }
        return sign != null;
    }

    /** Whether the project uses syntax that the release lacks. An old dump or image may have outlived an upgrade. */
    private boolean hasSyntaxBeyond(Target release) {
        for (Script script : scripts) {
            for (ParsedStatement parsed : opening(script)) {
                if (Dialects.firstUnsupported(parsed.constructs(), release) != null
                        && Dialects.firstUnsupported(parsed.constructs(), Target.DEFAULT) == null) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<ParsedStatement> opening(Script script) {
        List<ParsedStatement> statements = new ArrayList<>();
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.next();
                parsed != null && statements.size() < STATEMENTS_READ;
                parsed = parser.next()) {
            statements.add(parsed);
        }
        return statements;
    }
}
