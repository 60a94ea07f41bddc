package io.cqlint.extraction.code.value;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The calls of the languages' standard libraries that make a string from strings. */
public final class StringCalls {
    private static final Pattern MARGIN = Pattern.compile("(?m)^[ \\t]*+\\|");
    private static final Pattern DOUBLED_QUOTE = Pattern.compile("(?<=')'");
    private static final Pattern PLAIN_REGEX = Pattern.compile("(?:[\\w %<>#@:,=]|\\\\\\W)++");

    private final Evaluator evaluator;
    private final Node call;
    private final Assumptions assumed;
    private final String name;
    private final @Nullable Node receiver;
    private final List<Node> arguments;
    /** The receiver, unless it only names the library, and then the arguments. */
    private final List<Node> operands = new ArrayList<>();

    StringCalls(Evaluator evaluator, Node call, Assumptions assumed) {
        this.evaluator = evaluator;
        this.call = call;
        this.assumed = assumed;
        this.name = Syntax.name(call);
        this.receiver = Syntax.receiver(call);
        this.arguments = Syntax.arguments(call);
        if (receiver != null && !isLibrary(Syntax.name(receiver))) {
            operands.add(receiver);
        }
        operands.addAll(arguments);
    }

    private static boolean isLibrary(String name) {
        return switch (name) {
            case "String",
                    "string",
                    "strings",
                    "Strings",
                    "StringUtils",
                    "fmt",
                    "util",
                    "textwrap",
                    "inspect",
                    "MessageFormat",
                    "Integer",
                    "Long",
                    "strconv",
                    "CqlIdentifier",
                    "bytes",
                    "Object",
                    "Arrays",
                    "List",
                    "ImmutableList" -> true;
            default -> false;
        };
    }

    /** Whether a method adds its argument to a string builder. */
    public static boolean appends(String method) {
        return switch (method) {
            case "append",
                    "Append",
                    "appendLine",
                    "AppendLine",
                    "AppendFormat",
                    "WriteString",
                    "WriteByte",
                    "WriteRune",
                    "push_str",
                    "push" -> true;
            default -> false;
        };
    }

    /** Whether a function formats into the builder that is its first argument. */
    public static boolean printsTo(Node call) {
        return switch (Syntax.name(call)) {
            case "Fprintf", "Fprint" -> true;
            case "write", "writeln" -> call.language().has(Trait.WRITE_MACROS) && Syntax.receiver(call) == null;
            default -> false;
        };
    }

    /** The call's value, or null if it is not one of these. */
    @Nullable
    Text value() {
        if (appends(name) && receiver != null) {
            return text(receiver).plus(appended());
        }
        return switch (name) {
            case "StringBuilder", "StringBuffer" ->
                arguments.size() == 1 && !arguments.get(0).is(Kind.NUMBER) ? text(arguments.get(0)) : Text.EMPTY;
            case "new", "with_capacity" -> Syntax.receiverName(call).equals("String") ? Text.EMPTY : null;
            case "toString",
                    "ToString",
                    "String",
                    "string",
                    "str",
                    "to_string",
                    "to_owned",
                    "as_str",
                    "as_ref",
                    "into",
                    "clone",
                    "valueOf",
                    "Itoa",
                    "trim",
                    "Trim",
                    "TrimSpace",
                    "strip",
                    "trimIndent",
                    "stripIndent",
                    "dedent",
                    "cleandoc",
                    "indoc",
                    "intern",
                    "toLowerCase",
                    "lower",
                    "ToLower",
                    "NewBufferString",
                    "lazy" -> operands.size() == 1 ? text(operands.get(0)) : null;
            case "from" ->
                Syntax.receiverName(call).equals("String") && operands.size() == 1 ? text(operands.get(0)) : null;
            case "fromCql", "fromInternal", "asCql" -> identifier();
            case "nameof" ->
                arguments.size() == 1 ? Text.derived(Syntax.name(arguments.get(0)), call.location()) : null;
            case "stripMargin", "trimMargin" ->
                operands.size() == 1 ? text(operands.get(0)).replace(MARGIN, margin -> Text.EMPTY) : null;
            case "concat", "Concat", "concatcp", "plus", "Sprint" ->
                operands.isEmpty() ? null : Text.concat(texts(operands));
            case "format", "Format", "formatted", "Sprintf", "formatcp", "formatdoc" -> format(operands);
            case "buildString" -> built();
            case "join", "Join", "mkString", "joinToString" -> join();
            case "replace", "Replace", "replaceAll", "ReplaceAll" -> replace();
            default -> null;
        };
    }

    /** What an appending call adds. */
    Text appended() {
        List<Node> added = printsTo(call) ? arguments.subList(1, arguments.size()) : arguments;
        boolean formats = name.equals("AppendFormat") || (printsTo(call) && !name.equals("Fprint"));
        Text text = formats ? format(added) : Text.concat(texts(added));
        if (text == null) {
            return Text.hole(call.location(), Text.Form.HOLE);
        }
        return name.endsWith("Line") || name.equals("writeln") ? text.plus(Text.derived("\n", call.location())) : text;
    }

    /** Kotlin's {@code buildString { append(a); append(b) }}. */
    private @Nullable Text built() {
        Node body = arguments.isEmpty() ? null : Syntax.last(arguments.get(arguments.size() - 1));
        if (body == null || !body.is(Kind.BLOCK)) {
            return null;
        }
        List<Text> parts = new ArrayList<>();
        for (Node statement : body.children()) {
            boolean plain =
                    statement.is(Kind.CALL) && appends(Syntax.name(statement)) && Syntax.receiver(statement) == null;
            parts.add(
                    plain
                            ? new StringCalls(evaluator, statement, assumed).appended()
                            : Text.derived(" ", statement.location())
                                    .plus(Text.hole(statement.location(), Text.Form.OPTIONAL)));
        }
        return Text.concat(parts);
    }

    /** The Java driver's {@code CqlIdentifier}, as CQL spells it. */
    private @Nullable Text identifier() {
        if (operands.isEmpty()) {
            return null;
        }
        Text text = text(operands.get(0));
        boolean needsQuotes = name.equals("fromInternal")
                && text.isKnown()
                && !Cql.quote(text.string()).equals(text.string());
        Text quote = Text.derived(needsQuotes ? "\"" : "", call.location());
        return Text.concat(List.of(quote, text, quote));
    }

    private @Nullable Text format(List<Node> all) {
        boolean localized = !all.isEmpty() && all.size() > 1 && isLocale(all.get(0));
        List<Node> rest = localized ? all.subList(1, all.size()) : all;
        if (rest.isEmpty()) {
            return null;
        }
        Text template = text(rest.get(0));
        if (template.string().length() == 1 && !template.isKnown()) {
            return null;
        }
        FormatStrings.Arguments values = evaluator.formatArguments(call, rest.subList(1, rest.size()), assumed);
        if (Syntax.receiverName(call).equals("MessageFormat")) {
            return FormatStrings.braces(template.replace(DOUBLED_QUOTE, quote -> Text.EMPTY), values);
        }
        return call.language().has(Trait.FORMATS_BRACES)
                ? FormatStrings.braces(template, values)
                : FormatStrings.printf(template, values);
    }

    private static boolean isLocale(Node argument) {
        String owner = Syntax.receiverName(argument);
        return owner.equals("Locale") || owner.equals("CultureInfo");
    }

    private @Nullable Text join() {
        if (operands.isEmpty()) {
            return null;
        }
        boolean separatorFirst = call.language().has(Trait.JOINS_ON_SEPARATOR)
                || (!call.language().has(Trait.JOINS_LIST_FIRST) && operands.size() == arguments.size());
        Node separator = separatorFirst ? operands.get(0) : operands.size() == 2 ? operands.get(1) : null;
        List<Node> rest = separatorFirst ? operands.subList(1, operands.size()) : operands.subList(0, 1);
        List<Node> items = rest.size() == 1 ? evaluator.items(rest.get(0)) : rest;
        if (items == null || (!separatorFirst && operands.size() > 2)) {
            return null;
        }
        Text between =
                separator != null ? text(separator) : Text.derived(name.equals("mkString") ? "" : ",", call.location());
        return Text.join(texts(items), between);
    }

    private @Nullable Text replace() {
        if (operands.size() < 3) {
            return null;
        }
        Text subject = text(operands.get(0));
        Text old = text(operands.get(1));
        boolean regex = name.equals("replaceAll") && call.language().has(Trait.REPLACE_ALL_TAKES_PATTERN);
        if (old.string().isEmpty()
                || !old.isKnown()
                || (regex && !PLAIN_REGEX.matcher(old.string()).matches())) {
            return subject.opened();
        }
        Text replacement = text(operands.get(2));
        boolean firstOnly = name.equals("replace") && call.language().has(Trait.REPLACES_FIRST_ONLY);
        int first = subject.string().indexOf(old.string());
        Text replaced = subject.replace(
                Pattern.compile(old.string(), regex ? 0 : Pattern.LITERAL),
                match -> firstOnly && match.start() != first ? null : replacement);
        return operands.size() > 3 && !operands.get(3).text().equals("-1") ? replaced.opened() : replaced;
    }

    private Text text(Node node) {
        return evaluator.text(node, assumed);
    }

    private List<Text> texts(List<Node> nodes) {
        return evaluator.texts(nodes, assumed);
    }
}
