package io.cqlint.extraction.splice;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the run-time values that cannot be read as CQL: numbers, UUIDs, booleans, and lists of bind markers. */
public final class HarmlessValues {
    private static final Pattern HOLE = Pattern.compile(String.valueOf(Cql.HOLE));
    private static final Pattern TYPE = Pattern.compile(
            "(?i)u?(?:int|long|short)\\d*+|integer|big(?:int|integer|decimal)|decimal|double|float\\d*+|number|bool(?:ean)?|[iuf](?:\\d++|size)|(?:time)?uuid|guid");

    /** Conversions, a row's getters, and the standard libraries' sources of such values. */
    private static final Pattern MAKER = Pattern.compile("(?i)(?:get|parse|to|as)?_?(?:" + TYPE.pattern()
            + ")|len|size|count|itoa|formatint|randomuuid|newguid|uuid[14]|currenttimemillis|unix(?:milli|nano)?");

    private static final Pattern MARKER = Pattern.compile("[\"'`][ ,]*+(?:\\?|%s)[ ,]*+[\"'`]");
    private static final int MAX_STEPS = 8;

    private final FileCode code;

    public HarmlessValues(FileCode code) {
        this.code = code;
    }

    /** The statement with each such value as a hole that is not data. */
    public Text marked(Text statement) {
        return statement.isKnown()
                ? statement
                : statement.replace(HOLE, match -> {
                    Text.Piece piece =
                            statement.slice(match.start(), match.end()).pieces().get(0);
                    return piece.form() == Text.Form.RUN_TIME && isHarmless(expressionAt(code, piece.origin()), 0)
                            ? Text.hole(piece.origin(), Text.Form.HOLE)
                            : null;
                });
    }

    /** The expression that a hole stands for. */
    static Node expressionAt(FileCode code, Location origin) {
        Node node = code.modules().nodeAt(origin);
        if (node.is(Kind.STRING) || node.parent().is(Kind.STRING)) {
            // Rust's `{id}` has no node of its own.
            return node.start() < origin.start() ? node.impliedName(origin.start(), origin.end()) : node;
        }
        while (!node.isRoot() && node.start() > origin.start()) {
            node = node.parent();
        }
        return node;
    }

    static boolean isMadeBy(Node call) {
        return MAKER.matcher(Syntax.name(call)).matches();
    }

    private boolean isHarmless(Node value, int steps) {
        if (value.is(Kind.CALL) && !Syntax.name(value).equalsIgnoreCase("join")) {
            return isMadeBy(value);
        }
        if (value.is(Kind.CALL)) {
            List<Node> operands = Syntax.arguments(value);
            Optional.ofNullable(Syntax.receiver(value)).ifPresent(operands::add);
            return operands.stream().anyMatch(this::holdsOnlyMarkers);
        }
        Variable variable = variableOf(value);
        if (variable == null || steps > MAX_STEPS) {
            return value.is(Kind.NUMBER);
        }
        TypeRef type = DeclarationReader.declaredType(variable.declaration());
        if (type != null && TYPE.matcher(type.name()).matches()) {
            return true;
        }
        return variable.parameter() == null
                && variable.writes().size() == 1
                && variable.writes().get(0).values().size() == 1
                && isHarmless(variable.writes().get(0).values().get(0), steps + 1);
    }

    /** Whether a local list starts empty, and each write after that adds a marker. */
    private boolean holdsOnlyMarkers(Node list) {
        Variable variable = variableOf(list);
        if (variable == null || !variable.isLocal() || variable.parameter() != null) {
            return false;
        }
        List<Node> additions = new ArrayList<>();
        variable.writes().stream().skip(1).forEach(write -> additions.add(write.statement()));
        for (Node reference : Names.references(variable.extent(), variable.name())) {
            Node element = reference.parent();
            if (element.is(Kind.INDEX)
                    && element.equals(Syntax.target(element.parent()))
                    && element.parent().is(Kind.ASSIGN)) {
                additions.add(element.parent());
            }
        }
        return !additions.isEmpty()
                && additions.stream()
                        .allMatch(addition -> MARKER.matcher(addition.text()).find());
    }

    private @Nullable Variable variableOf(Node value) {
        return value.is(Kind.NAME) || value.is(Kind.MEMBER) ? code.names().find(value) : null;
    }
}
