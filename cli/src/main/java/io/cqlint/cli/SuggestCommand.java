package io.cqlint.cli;

import io.cqlint.analysis.suggest.Suggestion;
import io.cqlint.grammar.parser.Words;
import io.cqlint.report.Printable;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.design.Modelling;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint suggest}. */
final class SuggestCommand implements Command {
    /** The query is read as if it were this file in the working directory, so that it finds its schema as any other does. */
    private static final String QUERY_FILE = "cqlint-suggest.cql";

    /** What no path has: a keyword of a query between spaces. */
    private static final String KEYWORD = "(?is)(?:.*\\s)?(?:select|from|into|set)[\\s*].*";

    @Override
    public String name() {
        return "suggest";
    }

    @Override
    public String summary() {
        return "Print the tables that serve some SELECTs, as CQL.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(
                Options.positional("QUERY", "1", "A SELECT in quotes, a file of them, or - for standard input."));
        ProjectOptions.declare(spec);
        spec.usageMessage()
                .footer("", "Exit status: 0 all are served, 1 no table can serve one, 2 cqlint could not do its job.");
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        String query = Options.positionals(arguments).get(0);
        Request request = ProjectOptions.linter(arguments, Options.values(arguments, "--schema"), terminal)
                .request();
        boolean isFile = !query.equals("-") && !query.isEmpty() && !query.matches(KEYWORD);
        Path file = request.absolute(Path.of(isFile ? query : QUERY_FILE));
        Project project = Project.load(request)
                .withText(
                        file,
                        isFile
                                ? read(file, query)
                                : query.equals("-") ? ProjectOptions.standardInput(terminal) : query);
        if (!project.problems().isEmpty()) {
            project.problems().forEach(terminal::complain);
            return ExitCode.FAILURE;
        }
        Suggestion suggestion =
                Modelling.suggest(Engine.build(project), Objects.requireNonNull(project.document(file)));
        terminal.print(printable(suggestion.cql()));
        return suggestion.servesAll() ? ExitCode.CLEAN : ExitCode.FINDINGS;
    }

    private static String read(Path file, String name) {
        try {
            return FileSnapshot.DISK.read(file);
        } catch (IOException e) {
            throw UserError.of("read", name, e);
        }
    }

    /** CQL has no escapes, so a name or a value with a control character can be neither printed nor respelt. */
    private static String printable(String cql) {
        Words words = new Words(cql, 0, cql.length());
        for (Words.Word word = words.next(); word.kind() != Words.Kind.END; word = words.next()) {
            if (!Printable.line(word.text()).equals(word.text())) {
                throw new UserError(
                        "the suggestion is not printed, because a name or a value in it holds a control character: "
                                + word.text());
            }
        }
        return cql.lines().map(Printable::line).collect(Collectors.joining("\n", "", "\n"));
    }
}
