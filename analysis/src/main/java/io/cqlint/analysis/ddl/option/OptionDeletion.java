package io.cqlint.analysis.ddl.option;

import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one option out of a WITH clause, with the AND or WITH that goes with it. Comments stay. */
final class OptionDeletion {
    private static final String AND = "and";
    private static final String WITH = "with";

    private OptionDeletion() {}

    /** None if it is the only option of an ALTER, since nothing would be left of the statement. */
    static List<Edit> edits(Span option, ParsedStatement parsed, String text) {
        int before = skipBack(option.start(), parsed, text);
        if (text.regionMatches(true, before - AND.length(), AND, 0, AND.length())) {
            return withKeywordBefore(new Span(before - AND.length(), before), option, parsed, text);
        }
        int after = skipForward(option.end(), parsed, text);
        if (text.regionMatches(true, after, AND, 0, AND.length())) {
            int end = after + AND.length();
            while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
                end++;
            }
            return delete(option, new Span(after, end), text);
        }
        boolean deletable = !(parsed.tree() instanceof Alter)
                && !parsed.incomplete()
                && text.regionMatches(true, before - WITH.length(), WITH, 0, WITH.length());
        return deletable
                ? withKeywordBefore(new Span(before - WITH.length(), before), option, parsed, text)
                : List.of();
    }

    private static List<Edit> withKeywordBefore(Span keyword, Span option, ParsedStatement parsed, String text) {
        int start = skipBack(keyword.start(), parsed, text);
        // The line break after a comment must stay, or the comment would swallow what follows.
        boolean afterComment = !text.substring(start, keyword.start()).isBlank();
        return delete(new Span(afterComment ? keyword.start() : start, keyword.end()), option, text);
    }

    private static List<Edit> delete(Span first, Span second, String text) {
        return text.substring(first.end(), second.start()).isBlank()
                ? List.of(new Edit(first.through(second), ""))
                : List.of(new Edit(first, ""), new Edit(second, ""));
    }

    /** The end of the token before {@code from}. */
    private static int skipBack(int from, ParsedStatement parsed, String text) {
        int at = from;
        while (at > 0) {
            Span comment = commentAt(at - 1, parsed);
            if (comment == null && !Character.isWhitespace(text.charAt(at - 1))) {
                break;
            }
            at = comment == null ? at - 1 : comment.start();
        }
        return at;
    }

    /** The start of the token after {@code from}. */
    private static int skipForward(int from, ParsedStatement parsed, String text) {
        int at = from;
        while (at < parsed.span().end()) {
            Span comment = commentAt(at, parsed);
            if (comment == null && !Character.isWhitespace(text.charAt(at))) {
                break;
            }
            at = comment == null ? at + 1 : comment.end();
        }
        return at;
    }

    private static @Nullable Span commentAt(int offset, ParsedStatement parsed) {
        for (Span comment : parsed.comments()) {
            if (comment.contains(offset)) {
                return comment;
            }
        }
        return null;
    }
}
