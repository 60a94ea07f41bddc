package io.cqlint.extraction.code.flow;

import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A string in its full form, and where it ends up.
 *
 * @param expression the code that gave it that form
 * @param literal where its first word is written
 * @param call what it is handed to
 */
public record Destination(
        Text text, Node expression, Node literal, @Nullable Node call, Fate fate) {
    /** From the most telling to the least. */
    public enum Fate {
        /** It goes unchanged to something that runs it. */
        EXECUTED,
        /** Nothing in the project uses it, so nothing adds to it. */
        UNUSED,
        /** It goes where it cannot be followed, and may be changed there. */
        LOST
    }

    public List<Node> places() {
        return call == null ? List.of(literal, expression) : List.of(literal, expression, call);
    }

    /** Whether this is an earlier state of a text that is still being built. */
    public boolean growsInto(Destination other) {
        return other.text.string().length() > text.string().length()
                && other.text.string().startsWith(text.string());
    }

    public Destination with(Text changed) {
        return new Destination(changed, expression, literal, call, fate);
    }

    public Destination executed() {
        return new Destination(text, expression, literal, call, Fate.EXECUTED);
    }

    Destination lost() {
        return new Destination(text, expression, literal, call, Fate.LOST);
    }
}
