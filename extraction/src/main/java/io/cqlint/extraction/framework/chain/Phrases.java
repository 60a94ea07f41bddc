package io.cqlint.extraction.framework.chain;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Puts the items of a clause together from texts that are located in the code. */
public final class Phrases {
    private Phrases() {}

    /** Where a call names its method. */
    public static Location methodOf(Node call) {
        Node callee = call.is(Kind.CALL) ? Syntax.callee(call) : call;
        Node name = callee != null && callee.is(Kind.MEMBER) ? Syntax.last(callee) : callee;
        return (name == null ? call : name).location();
    }

    public static Text hole(Node at) {
        return Text.hole(at.location(), Text.Form.HOLE);
    }

    /** Fills each {@code %} of a pattern with the next part, none of which is empty. Its own words stand beside them. */
    public static Text spell(String pattern, Text... parts) {
        String[] words = pattern.split("%", -1);
        Location first = parts[0].pieces().get(0).origin();
        List<Text> all = new ArrayList<>();
        all.add(Text.derived(words[0], new Location(first.file(), first.start(), first.start())));
        for (int i = 0; i < parts.length; i++) {
            List<Text.Piece> pieces = parts[i].pieces();
            Location last = pieces.get(pieces.size() - 1).origin();
            all.add(parts[i]);
            all.add(Text.derived(words[i + 1], new Location(last.file(), last.end(), last.end())));
        }
        return Text.concat(all);
    }

    public static Text list(List<Text> items) {
        return spell(String.join(", ", Collections.nCopies(items.size(), "%")), items.toArray(Text[]::new));
    }

    public static String markers(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }
}
