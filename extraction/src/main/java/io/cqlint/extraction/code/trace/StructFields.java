package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Role;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Write;
import java.util.ArrayList;
import java.util.List;

/** Finds the reads of a struct's field by its name alone. */
final class StructFields {
    private StructFields() {}

    /** The reads of the field that a key of a struct's literal sets. None unless its file declares and sets that name only once. */
    static List<Node> readsOf(Node key) {
        ParsedFile file = key.file();
        List<Node> reads = new ArrayList<>();
        int declarations = 0;
        for (int offset : file.offsetsOf(key.text(), 0, file.text().length())) {
            Node mention = file.at(offset);
            Node parent = mention.parent();
            boolean member = parent.is(Kind.MEMBER) && mention.equals(Syntax.last(parent));
            boolean setsIt = member
                    ? Write.at(parent) != null
                    : parent.parent().is(Kind.RECORD) && mention.equals(Syntax.first(parent));
            if (setsIt && !mention.equals(key)) {
                return List.of();
            }
            declarations += parent.has(Role.FIELD) && mention.is(Kind.NAME) ? 1 : 0;
            if (member && Syntax.called(parent).equals(parent)) {
                reads.add(parent);
            }
        }
        return declarations == 1 ? reads : List.of();
    }
}
