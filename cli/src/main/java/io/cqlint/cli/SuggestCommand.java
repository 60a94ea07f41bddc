package io.cqlint.cli;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.suggest.Suggester;
import io.cqlint.analysis.suggest.Suggestion;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.parser.Words;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.report.Printable;
import io.cqlint.rules.Threshold;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint suggest}. */
final class SuggestCommand implements Command {
    /** The query is read as if it were this file in the working directory, so that it finds its schema as any other does. */
    private static final String QUERY_FILE = "cqlint-suggest.cql";

    @Override
    public String name() {
        return "suggest";
    }

    @Override
    public String summary() {
        return "Print the table that serves a SELECT, as CQL.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(
                Options.positional("QUERY", "1", "One SELECT, in quotes; or - to read it from standard input."));
        ProjectOptions.declare(spec);
        spec.usageMessage()
                .footer("", "Exit status: 0 a table serves it, 1 no single table can, 2 cqlint could not do its job.");
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        String query = Options.positionals(arguments).get(0);
        Request request = ProjectOptions.linter(arguments, Options.values(arguments, "--schema"), terminal)
                .request();
        Path file = request.absolute(Path.of(QUERY_FILE));
        Project project = Project.load(request)
                .withText(file, query.equals("-") ? ProjectOptions.standardInput(terminal) : query);
        if (!project.problems().isEmpty()) {
            project.problems().forEach(terminal::complain);
            return ExitCode.FAILURE;
        }
        StatementFacts facts = onlyStatement(project, file);
        String obstacle = Suggester.obstacle(facts);
        if (obstacle != null) {
            throw new UserError(obstacle);
        }
        Suggestion suggestion =
                Suggester.suggest(facts, request.settings().rules().threshold(Threshold.LARGE_PARTITION_BYTES));
        terminal.print(printable(suggestion.cql()));
        return suggestion.outcome() == Suggestion.Outcome.NONE ? ExitCode.FINDINGS : ExitCode.CLEAN;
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

    private static StatementFacts onlyStatement(Project project, Path file) {
        List<StatementFacts> statements = new ArrayList<>();
        Engine.build(project).visit(Objects.requireNonNull(project.document(file)), facts -> {
            if (!(facts.tree() instanceof Opaque)) {
                statements.add(facts);
            }
        });
        if (statements.size() != 1) {
            throw new UserError("give one SELECT, not " + Prose.count(statements.size(), "statement"));
        }
        return statements.get(0);
    }
}
