package io.cqlint.extraction.deployment;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.language.Shell;
import io.cqlint.extraction.text.StatementText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what a shell script gives to cqlsh or writes to a {@code .cql} file, and its other strings that are statements. */
final class ShellScript {
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:([a-zA-Z_]\\w*+)|\\{(\\w++)})");
    private static final Pattern ESCAPE_IN_WORD = Pattern.compile("(?s)\\\\(.)");
    private static final Pattern ESCAPE_IN_QUOTES = Pattern.compile("\\\\([$`\"\\\\\\n])");
    private static final Pattern ESCAPE_IN_DOCUMENT = Pattern.compile("\\\\([$`\\\\\\n])");
    private static final Pattern NOT_FOR_CASSANDRA =
            Pattern.compile("echo|printf|grep|sed|log\\w*|\\S*sql\\S*|clickhouse\\S*");
    private static final Pattern CQL_FILE = Pattern.compile("(?:>|\\btee\\b)[^<>|\\n]{0,200}\\.cql\\b");

    private final Text script;
    private final Snippets found;

    private ShellScript(Text script, Snippets found) {
        this.script = script;
        this.found = found;
    }

    static void read(Text script, Snippets found) {
        ParsedFile parsed = new ParsedFile(Path.of(""), new SourceFile("", script.string()), Shell.INSTANCE);
        new ShellScript(script, found).visit(parsed.root());
    }

    /** Whether a text may itself be a script that carries CQL, as the argument of {@code sh -c} may. */
    static boolean isScript(Text text) {
        String code = text.string();
        return DeploymentFormat.SHELL.mayHoldCql("", code) && StatementText.verb(code) == null;
    }

    private void visit(Node node) {
        Node last = Syntax.last(node);
        if (node.is(Kind.CALL)) {
            command(node);
        } else if (node.is(Kind.BLOCK)) {
            input(document(node), node);
        } else if (node.is(Kind.PAIR) && last != null && node.text().startsWith("<<<")) {
            input(word(last), node);
        } else if (node.is(Kind.DECLARE) && last != null) {
            value(Syntax.simpleName(node.children().get(0)), word(last));
        }
        node.children().forEach(this::visit);
    }

    private void command(Node command) {
        List<Text> words = words(command);
        CqlshCommand cqlsh = CqlshCommand.in(words);
        if (cqlsh != null) {
            cqlsh.report(found);
            return;
        }
        boolean printed = words.stream().anyMatch(word -> word.string().equals("echo"));
        boolean foreign = words.stream()
                .anyMatch(word -> NOT_FOR_CASSANDRA.matcher(word.string()).matches());
        if (printed) {
            Text text = words.get(words.size() - 1);
            CqlshCommand reader = cqlshIn(pipeline(command));
            // Whether `echo` reads escapes depends on the shell.
            if (reader != null && !text.string().contains("\\")) {
                found.addScript(text, reader.keyspace());
            } else if (writesCqlFile(pipeline(command))) {
                found.addValue("cql", text);
            }
        } else if (!foreign) {
            words.forEach(word -> value("", word));
        }
    }

    private void value(String name, Text text) {
        if (!isScript(text)) {
            found.addValue(name, text);
        } else if (text.string().length() < script.string().length()) {
            read(text, found);
        }
    }

    private void input(Text text, Node redirection) {
        Node pipeline = pipeline(redirection);
        CqlshCommand reader = cqlshIn(pipeline);
        if (reader != null || writesCqlFile(pipeline)) {
            found.addScript(text, reader == null ? Text.EMPTY : reader.keyspace());
        } else if (!pipeline.text().lines().findFirst().orElse("").contains("sql")) {
            value("", text);
        }
    }

    /** The commands and redirections that a text passes through. */
    private static Node pipeline(Node part) {
        Node node = part;
        while (node.parent().is(Kind.LIST) || node.parent().is(Kind.PAIR) || node.is(Kind.PAIR)) {
            node = node.parent();
        }
        return node;
    }

    private @Nullable CqlshCommand cqlshIn(Node node) {
        CqlshCommand cqlsh = node.is(Kind.CALL) ? CqlshCommand.in(words(node)) : null;
        for (int i = node.children().size() - 1; cqlsh == null && !node.is(Kind.CALL) && i >= 0; i--) {
            cqlsh = cqlshIn(node.children().get(i));
        }
        return cqlsh;
    }

    private static boolean writesCqlFile(Node pipeline) {
        return CQL_FILE.matcher(pipeline.text()).find();
    }

    private List<Text> words(Node command) {
        return command.children().stream()
                .filter(child -> !child.is(Kind.PAIR) && !child.is(Kind.DECLARE))
                .map(this::word)
                .toList();
    }

    private Text word(Node node) {
        String written = node.text();
        if (node.is(Kind.CONCAT)) {
            return Text.concat(node.children().stream().map(this::word).toList());
        }
        if (!node.is(Kind.STRING)) {
            return expansion(node);
        }
        if (written.length() < 2 || "'\"".indexOf(written.charAt(0)) < 0) {
            return expanded(node, node.start(), node.end(), ESCAPE_IN_WORD);
        }
        return written.startsWith("'")
                ? script.slice(node.start() + 1, node.end() - 1)
                : expanded(node, node.start() + 1, node.end() - 1, ESCAPE_IN_QUOTES);
    }

    private Text document(Node body) {
        boolean quoted = body.parent().children().stream()
                .anyMatch(opening -> opening.is(Kind.NAME) && !opening.text().matches("[\\w-]++"));
        return quoted
                ? script.slice(body.start(), body.end())
                : expanded(body, body.start(), body.end(), ESCAPE_IN_DOCUMENT);
    }

    private Text expanded(Node node, int from, int to, Pattern escape) {
        List<Text> parts = new ArrayList<>();
        int done = from;
        for (Node child : node.children()) {
            if (child.is(Kind.INTERPOLATION) && child.start() >= done && child.end() <= to) {
                // The grammar counts the blanks before an expansion as part of it.
                int start = child.end() - child.text().stripLeading().length();
                parts.add(unescaped(script.slice(done, start), escape));
                parts.add(expansion(child));
                done = child.end();
            }
        }
        parts.add(unescaped(script.slice(done, to), escape));
        return Text.concat(parts);
    }

    private static Text unescaped(Text text, Pattern escape) {
        return text.replace(
                escape, match -> match.group(1).equals("\n") ? Text.EMPTY : text.slice(match.start(1), match.end(1)));
    }

    /** A variable keeps its name, so that the configuration can give it a value. */
    private Text expansion(Node node) {
        Matcher variable = VARIABLE.matcher(node.text().strip());
        List<Text.Piece> pieces = script.slice(
                        node.end() - node.text().stripLeading().length(), node.end())
                .pieces();
        if (pieces.isEmpty()) {
            return Text.EMPTY;
        }
        Location first = pieces.get(0).origin();
        Location at = new Location(
                first.file(),
                first.start(),
                pieces.get(pieces.size() - 1).origin().end());
        return variable.matches()
                ? Text.derived("${" + Objects.requireNonNullElse(variable.group(1), variable.group(2)) + "}", at)
                : Text.hole(at, Text.Form.HOLE);
    }
}
