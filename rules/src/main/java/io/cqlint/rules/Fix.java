package io.cqlint.rules;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.tree.Edit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Edits that resolve a finding.
 *
 * @param safe the intent is certain, and the edits are right for every use and every possible value of the text
 */
public record Fix(String title, boolean safe, List<Replacement> replacements) {
    public record Replacement(Location location, String text) {}

    /** Null if an edit falls on text that does not stand verbatim in a file, or would need escaping there. */
    public static @Nullable Fix of(String title, boolean safe, List<Edit> edits, Script script) {
        List<Replacement> replacements = new ArrayList<>();

        for (Edit edit : edits) {
            boolean needsEscape =
                    script.host() != null && edit.replacement().chars().anyMatch(c -> "'\"\\\n".indexOf(c) >= 0);
            if (needsEscape || !script.map().isVerbatim(edit.span())) {
                return null;
            }
            replacements.add(new Replacement(script.locate(edit.span()), edit.replacement()));
        }
        Script.Host host = script.host();
        return new Fix(title, safe && (host == null || host.proof().soleUse()), replacements);
    }
}
