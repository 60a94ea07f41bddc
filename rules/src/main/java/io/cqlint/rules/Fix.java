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
 * @param safe it cannot change what a working statement does
 */
public record Fix(String title, boolean safe, List<Replacement> replacements) {
    public record Replacement(Location location, String text) {}

    /** Null if an edit falls on text that does not stand verbatim in a file, or would need escaping there. */
    public static @Nullable Fix of(String title, boolean safe, List<Edit> edits, Script script) {
        List<Replacement> replacements = new ArrayList<>();
        boolean shared = false;
        for (Edit edit : edits) {
            boolean needsEscape =
                    script.host() != null && edit.replacement().chars().anyMatch(c -> "'\"\\\n".indexOf(c) >= 0);
            if (needsEscape || !script.map().isVerbatim(edit.span())) {
                return null;
            }
            Location location = script.locate(edit.span());
            // A constant that is spliced into this statement may be part of others, which work.
            shared |= script.host() != null && !script.host().expression().contains(location);
            replacements.add(new Replacement(location, edit.replacement()));
        }
        return new Fix(title, safe && !shared, replacements);
    }
}
