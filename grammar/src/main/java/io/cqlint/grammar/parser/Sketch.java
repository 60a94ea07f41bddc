package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Mention;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What can be told of the statement around a caret, even if it is half typed and has no syntax tree.
 *
 * @param names those of the statement, or in a batch those of the caret's write
 * @param word the word that the caret touches; empty if there is none
 * @param qualifiers the names before that word, joined to it by dots
 * @param roles what a name in that word's place could be
 * @param keywords what else could stand there
 */
public record Sketch(
        List<Mention> names, Span word, List<Name> qualifiers, Set<Mention.Role> roles, List<Phrase> keywords) {
    /** @param construct set if only some servers read it */
    public record Phrase(String text, @Nullable Construct construct) {}

    /** Null if the caret is in a comment, a string or a number. */
    public static @Nullable Sketch at(String script, int caret) {
        return Sketcher.sketch(script, caret);
    }

    /** The name that the caret touches. */
    public @Nullable Mention mention() {
        return names.stream()
                .filter(mention -> mention.name().span().equals(word))
                .findFirst()
                .orElse(null);
    }

    /** The table whose columns the statement names: for a view, its base table. */
    public @Nullable Mention table() {
        Mention used = first(Mention.Role.TABLE);
        return used != null ? used : first(Mention.Role.NEW_TABLE);
    }

    private @Nullable Mention first(Mention.Role role) {
        return names.stream()
                .filter(mention -> mention.role() == role)
                .findFirst()
                .orElse(null);
    }
}
