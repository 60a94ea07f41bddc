package io.cqlint.workspace.extraction.builder;

import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.Parts;
import io.cqlint.workspace.extraction.value.Evaluator;
import io.cqlint.workspace.extraction.value.Names;
import io.cqlint.workspace.extraction.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A chain of QueryBuilder. Its methods come in any order, so the clauses are gathered first. Values become markers. */
final class QueryChain extends Chain {
    /** The methods that finish a 4.x relation, and the functions that make a 3.x clause. */
    private static final Map<String, String> OPERATORS = Map.ofEntries(
            Map.entry("isEqualTo", "="),
            Map.entry("eq", "="),
            Map.entry("isNotEqualTo", "!="),
            Map.entry("ne", "!="),
            Map.entry("isLessThan", "<"),
            Map.entry("lt", "<"),
            Map.entry("isLessThanOrEqualTo", "<="),
            Map.entry("lte", "<="),
            Map.entry("isGreaterThan", ">"),
            Map.entry("gt", ">"),
            Map.entry("isGreaterThanOrEqualTo", ">="),
            Map.entry("gte", ">="),
            Map.entry("in", "IN"),
            Map.entry("like", "LIKE"),
            Map.entry("contains", "CONTAINS"),
            Map.entry("containsKey", "CONTAINS KEY"));

    private Text verb = Text.EMPTY;
    private Text table = Text.EMPTY;
    private Text distinct = Text.EMPTY;
    private Text json = Text.EMPTY;
    private Text limit = Text.EMPTY;
    private Text perPartitionLimit = Text.EMPTY;
    private Text filtering = Text.EMPTY;
    private final List<Text> columns = new ArrayList<>();
    private final List<Text> values = new ArrayList<>();
    private final List<Text> assignments = new ArrayList<>();
    private final List<Text> where = new ArrayList<>();
    private final List<Text> conditions = new ArrayList<>();
    private final List<Text> groups = new ArrayList<>();
    private final List<Text> orderings = new ArrayList<>();
    private final List<Text> options = new ArrayList<>();
    /** What 3.x's {@code and} adds to. */
    private Consumer<Node> and = this::restrict;
    /** The left side of a 4.x relation that the next call finishes, and the clause that it is for. */
    private Text subject = Text.EMPTY;

    private List<Text> subjectClause = where;

    QueryChain(Node head, Evaluator evaluator, Names names) {
        super(head, evaluator, names);
    }

    @Override
    boolean read(String method, List<Node> arguments) {
        if (verb.string().isEmpty()) {
            return begin(method, arguments);
        }
        if (OPERATORS.containsKey(method) && !subject.string().isEmpty()) {
            subjectClause.add(relation(subject, method, arguments));
            subject = Text.EMPTY;
            return true;
        }
        Text assignment = verb.string().startsWith("UPDATE") ? assignment(method, arguments) : null;
        if (assignment != null) {
            assignments.add(assignment);
            return true;
        }
        return select(method, arguments) || restriction(method, arguments) || write(method, arguments);
    }

    private boolean begin(String method, List<Node> arguments) {
        verb = word(
                switch (method) {
                    case "select", "selectFrom" -> "SELECT ";
                    case "insertInto" -> "INSERT INTO ";
                    case "update" -> "UPDATE ";
                    case "truncate" -> "TRUNCATE ";
                    default -> "DELETE ";
                });
        if (method.equals("select") || method.equals("delete")) {
            columns.addAll(names(arguments));
        } else {
            table = qualifiedName(arguments);
        }
        return true;
    }

    private boolean select(String method, List<Node> arguments) {
        switch (method) {
            case "from" -> table = qualifiedName(arguments);
            case "all", "as", "defaultNull", "defaultUnset" -> {}
            case "distinct" -> distinct = word("DISTINCT ");
            case "json" -> json = word(arguments.isEmpty() ? "JSON " : " JSON ?");
            case "column", "columns", "columnsIds" -> columns.addAll(names(arguments));
            case "countAll" -> columns.add(word("count(*)"));
            case "writeTime", "ttl" -> columns.add(spell(method + "(%)", qualifiedName(arguments)));
            case "selector",
                    "selectors",
                    "function",
                    "fcall",
                    "raw",
                    "cast",
                    "toJson",
                    "field",
                    "element",
                    "mapElt",
                    "listElt",
                    "setElt",
                    "literal",
                    "count",
                    "max",
                    "min",
                    "sum",
                    "avg" -> columns.add(hole(call));
            case "groupBy", "groupByColumns", "groupByColumnIds" -> groups.addAll(names(arguments));
            case "orderBy" -> order(arguments);
            case "limit" -> limit = word(" LIMIT ?");
            case "perPartitionLimit" -> perPartitionLimit = word(" PER PARTITION LIMIT ?");
            case "allowFiltering" -> filtering = word(" ALLOW FILTERING");
            default -> {
                return false;
            }
        }
        return true;
    }

    private void order(List<Node> arguments) {
        if (arguments.size() == 2 && !arguments.get(1).is(Kind.CALL)) {
            orderings.add(ordering(arguments.get(0), Parts.name(arguments.get(1))));
            return;
        }
        for (Node argument : arguments) {
            List<Node> column = Parts.arguments(argument);
            orderings.add(column.size() == 1 ? ordering(column.get(0), Parts.name(argument)) : hole(argument));
        }
    }

    private Text ordering(Node column, String direction) {
        boolean known = direction.equalsIgnoreCase("asc") || direction.equalsIgnoreCase("desc");
        return list(
                List.of(
                        name(column),
                        known
                                ? Text.derived(direction, column.location())
                                : Text.hole(column.location(), Text.Form.OPTIONAL)),
                " ");
    }

    private boolean restriction(String method, List<Node> arguments) {
        switch (method) {
            case "where" -> each(arguments, this::restrict);
            case "onlyIf", "if_" -> each(arguments, condition -> conditions.add(relation(condition)));
            case "and" -> each(arguments, and);
            case "whereColumn", "whereColumns", "whereToken", "whereMapValue", "ifColumn", "ifElement", "ifField" -> {
                subject = subject(method.replaceFirst("where|if", ""), arguments);
                subjectClause = method.startsWith("if") ? conditions : where;
            }
            case "whereRaw", "whereCustomIndex" -> where.add(hole(call));
            case "ifRaw" -> conditions.add(hole(call));
            case "ifExists" -> conditions.add(word("EXISTS"));
            case "ifNotExists" -> conditions.add(word("NOT EXISTS"));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void restrict(Node relation) {
        where.add(relation(relation));
    }

    private void each(List<Node> arguments, Consumer<Node> reader) {
        and = reader;
        arguments.forEach(reader);
    }

    /** {@code column("a").isEqualTo(x)} in 4.x, {@code eq("a", x)} in 3.x. */
    private Text relation(Node argument) {
        Node made = names.literalOf(argument);
        Node left = Parts.receiver(made);
        List<Node> arguments = Parts.arguments(made);
        if (!made.is(Kind.CALL) || !OPERATORS.containsKey(Parts.name(made)) || arguments.isEmpty()) {
            return hole(argument);
        }
        if (left != null && left.is(Kind.CALL)) {
            return relation(subject(Parts.name(left), Parts.arguments(left)), Parts.name(made), arguments);
        }
        Node first = arguments.get(0);
        Text column = first.is(Kind.CALL) && Parts.name(first).equals("token")
                ? subject("token", Parts.arguments(first))
                : name(first);
        return arguments.size() < 2
                ? hole(argument)
                : relation(column, Parts.name(made), arguments.subList(1, arguments.size()));
    }

    private Text subject(String kind, List<Node> arguments) {
        if (arguments.isEmpty()) {
            return hole(call);
        }
        return switch (kind) {
            case "column", "Column" -> name(arguments.get(0));
            case "columns", "Columns" -> spell("(%)", list(names(arguments), ", "));
            case "token", "Token" -> spell("token(%)", list(names(arguments), ", "));
            case "mapValue", "MapValue", "element", "Element" -> spell("%[?]", name(arguments.get(0)));
            default -> hole(call);
        };
    }

    private Text relation(Text left, String method, List<Node> right) {
        boolean listed = method.equals("in")
                && (right.size() > 1
                        || (right.size() == 1
                                && (right.get(0).is(Kind.STRING)
                                        || Parts.name(right.get(0)).equals("literal"))));
        Text value = right.isEmpty()
                ? hole(call)
                : listed
                        ? Text.derived(
                                "(" + "?, ".repeat(right.size() - 1) + "?)",
                                right.get(right.size() - 1).location())
                        : term(right.get(0));
        return spell("% " + OPERATORS.get(method) + " %", left, value);
    }

    private Text term(Node value) {
        return Parts.name(value).equals("raw") ? hole(value) : Text.derived("?", value.location());
    }

    private boolean write(String method, List<Node> arguments) {
        switch (method) {
            case "value" -> {
                columns.add(arguments.size() == 2 ? name(arguments.get(0)) : hole(call));
                values.add(arguments.size() == 2 ? term(arguments.get(1)) : hole(call));
            }
            case "values", "valuesByIds" -> {
                List<Text> listed = arguments.size() == 2 ? names(arguments.subList(0, 1)) : List.of(hole(call));
                columns.addAll(listed);
                listed.forEach(column -> values.add(word("?")));
            }
            case "with", "set" ->
                each(arguments, argument -> {
                    Node made = names.literalOf(argument);
                    Text assignment = made.is(Kind.CALL) ? assignment(Parts.name(made), Parts.arguments(made)) : null;
                    assignments.add(assignment != null ? assignment : hole(argument));
                });
            case "using" ->
                each(
                        arguments,
                        option -> options.add(
                                switch (Parts.name(option)) {
                                    case "ttl" -> word("TTL ?");
                                    case "timestamp" -> word("TIMESTAMP ?");
                                    default -> hole(option);
                                }));
            case "usingTtl" -> options.add(word("TTL ?"));
            case "usingTimestamp" -> options.add(word("TIMESTAMP ?"));
            default -> {
                return false;
            }
        }
        return true;
    }

    private @Nullable Text assignment(String method, List<Node> arguments) {
        if (arguments.isEmpty()) {
            return null;
        }
        String pattern = switch (method) {
            case "setColumn" -> "% = ?";
            case "set" ->
                arguments.size() == 2
                                && Parts.arguments(names.literalOf(arguments.get(0)))
                                                .size()
                                        < 2
                        ? "% = ?"
                        : null;
            case "setMapValue", "setListValue", "put", "setIdx" -> "%[?] = ?";
            case "increment",
                    "incr",
                    "append",
                    "appendAll",
                    "appendListElement",
                    "appendSetElement",
                    "appendMapEntry",
                    "add",
                    "addAll",
                    "putAll" -> "% += ?";
            case "decrement",
                    "decr",
                    "remove",
                    "removeAll",
                    "removeListElement",
                    "removeSetElement",
                    "removeMapEntry",
                    "discard",
                    "discardAll" -> "% -= ?";
            case "prepend", "prependAll", "prependListElement", "prependSetElement", "prependMapEntry" -> "% = ? + %";
            case "setField" -> "";
            default -> null;
        };
        if (pattern == null) {
            return null;
        }
        Text column = name(arguments.get(0));
        if (pattern.isEmpty()
                || !column.isKnown()
                || Parts.name(arguments.get(arguments.size() - 1)).equals("raw")) {
            return hole(call);
        }
        // Written out in full, because servers before 4.0 lack `+=`.
        String full = pattern.replaceFirst("([+-])=", "= % $1");
        return full.lastIndexOf('%') > 0 ? spell(full, column, column) : spell(full, column);
    }

    @Override
    Text statement() {
        Text target = table.string().isEmpty() ? hole(call) : table;
        Text using = clause(" USING %", options, " AND ");
        Text restricted = clause(" WHERE %", where, " AND ");
        Text condition = clause(" IF %", conditions, " AND ");
        Text listed = columns.isEmpty() ? Text.EMPTY : list(columns, ", ");
        List<Text> parts = switch (verb.string().charAt(0)) {
            case 'S' ->
                List.of(
                        json,
                        distinct,
                        columns.isEmpty() ? word("*") : listed,
                        word(" FROM "),
                        target,
                        restricted,
                        clause(" GROUP BY %", groups, ", "),
                        clause(" ORDER BY %", orderings, ", "),
                        perPartitionLimit,
                        limit,
                        filtering);
            case 'I' ->
                List.of(
                        target,
                        json,
                        clause(" (%)", columns, ", "),
                        clause(" VALUES (%)", values, ", "),
                        condition,
                        using);
            case 'U' ->
                List.of(
                        target,
                        using,
                        spell(" SET %", assignments.isEmpty() ? hole(call) : list(assignments, ", ")),
                        restricted,
                        condition);
            case 'D' -> List.of(listed, word(" FROM "), target, using, restricted, condition);
            default -> List.of(target);
        };
        return verb.plus(Text.concat(parts));
    }
}
