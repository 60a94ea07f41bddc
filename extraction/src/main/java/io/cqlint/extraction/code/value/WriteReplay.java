package io.cqlint.extraction.code.value;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replays the writes to a variable up to one use. Straight-line writes are exact; the others leave holes. */
final class WriteReplay {
    private final Evaluator evaluator;
    private final Variable variable;
    private final Node use;
    private final Assumptions assumed;
    private @Nullable Write taken;

    WriteReplay(Evaluator evaluator, Variable variable, Node use, Assumptions assumed) {
        this.evaluator = evaluator;
        this.variable = variable;
        this.use = use;
        this.assumed = assumed;
    }

    /** Null if the write that is assumed to have run does not reach the use. */
    @Nullable
    Text value() {
        List<Write> all = variable.effective;
        taken = assumed.writeOf(variable);
        if (variable.counts) {
            return Evaluator.unknown(use);
        }
        if (variable.scattered) {
            return scattered(all);
        }
        List<Write> before = variable.isReadInOrderBy(use)
                ? all.subList(0, Sorted.countBefore(all, Write::end, use.start() + 1))
                : all;
        int from = before.size() - 1;
        while (from >= 0
                && !(before.get(from).replaces()
                        && ((before.size() == 1 && !variable.isLocal()) || isSure(before.get(from))))) {
            from--;
        }
        if (taken != null && !before.subList(Math.max(from, 0), before.size()).contains(taken)) {
            return null;
        }
        Text value = from < 0 ? initial() : written(before.get(from));
        for (Write write : before.subList(from + 1, before.size())) {
            value = after(write, value);
        }
        return value;
    }

    /** Several functions write to it, or have its name, and only a run would tell which counts. */
    private Text scattered(List<Write> writes) {
        if (taken == null) {
            return Evaluator.unknown(use);
        }
        Text value = written(taken);
        return writes.stream().allMatch(Write::replaces) ? value : value.opened();
    }

    private Text initial() {
        Node parameter = variable.parameter();
        if (parameter == null) {
            return variable.scope().isRoot() ? Text.hole(use.location(), Text.Form.HOLE) : Evaluator.unknown(use);
        }
        Text given = assumed.valueOf(parameter);
        Text unknown = Evaluator.unknown(use);
        return given != null
                ? given
                : unknown.pieces().get(0).form() == Text.Form.HOLE ? unknown : Text.parameter(use, parameter);
    }

    private Text after(Write write, Text value) {
        Location at = write.statement().location();
        if (write.replaces()) {
            if (taken == null || write.end() < taken.end()) {
                return Text.hole(use.location(), Text.Form.OPTIONAL);
            }
            return write.readsTarget() ? value.opened() : value;
        }
        if (write.effect() == Write.Effect.ALTER) {
            return value.plus(Text.hole(at, Text.Form.OPTIONAL)).opened();
        }
        Text added = written(write);
        if (isSure(write) && !repeats(write)) {
            return value.plus(added);
        }
        Text hole = Text.hole(at, Text.Form.OPTIONAL);
        if (write.equals(taken)) {
            return Text.concat(List.of(value, added)).opened();
        }
        boolean apart = !added.string().isEmpty()
                && !ParsedFile.isWordPart(added.string().charAt(0))
                && added.string().charAt(0) != Cql.HOLE;
        return Text.concat(List.of(value, Text.derived(apart ? " " : "", at), hole));
    }

    private Text written(Write write) {
        if (write.values().isEmpty()) {
            boolean zero = write.statement().is(Kind.DECLARE) && use.language().has(Trait.ZERO_VALUES);
            return zero ? Text.EMPTY : Evaluator.unknown(use);
        }
        List<Text> parts = new ArrayList<>();
        for (Node value : write.values()) {
            parts.add(
                    write.effect() == Write.Effect.APPEND_CALLS
                            ? new StringCalls(evaluator, value, assumed).appended()
                            : evaluator.text(value, assumed));
        }
        return Text.concat(parts);
    }

    /** Whether the write has run whenever the use, or the write that is assumed, runs. */
    private boolean isSure(Write write) {
        return write.equals(taken)
                || write.effect() == Write.Effect.DECLARE
                || precedes(write, use)
                || (taken != null && precedes(write, taken.target()));
    }

    private boolean precedes(Write write, Node later) {
        Node node = write.statement();
        Node limit = write.routine();
        while (!node.contains(later) && !node.isRoot() && (variable.isLocal() || !node.equals(limit))) {
            if (node.is(Kind.BRANCH) || node.is(Kind.LOOP) || node.is(Kind.FUNCTION)) {
                return false;
            }
            node = node.parent();
        }
        return !node.is(Kind.BRANCH);
    }

    private boolean repeats(Write write) {
        Node loop = write.statement().enclosing(Kind.LOOP);
        return !loop.isRoot() && !loop.contains(use);
    }
}
