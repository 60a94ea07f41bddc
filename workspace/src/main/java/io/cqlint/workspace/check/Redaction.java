package io.cqlint.workspace.check;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.Secrets;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.Finding;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.project.Document;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps secrets out of a report. Every format shows source text through {@link SourceFile#excerpt}, and this takes them
 * out of the messages that quote it.
 */
final class Redaction {
    private static final class Patterns {
        static final Pattern QUOTATION = Pattern.compile("(?<![a-zA-Z])'((?:[^']|'')++)'|`([^`']++)`");
    }

    /** By the expression that yields a statement in source code, the secrets in that statement. */
    private final Map<Location, List<String>> spliced = new HashMap<>();

    Redaction(List<Document> documents) {
        for (Document document : documents) {
            for (Script script : document.scripts()) {
                Script.Host host = script.host();
                if (host != null) {
                    withholdOrigins(script, host);
                }
            }
        }
    }

    /** The pieces of a statement's secret may stand in constants and format arguments, in any file. */
    private void withholdOrigins(Script script, Script.Host host) {
        BitSet secret = Secrets.in(script.text());
        for (int at = secret.nextSetBit(0); at >= 0; at = secret.nextSetBit(at + 1)) {
            if (script.text().charAt(at) != Cql.HOLE) {
                Location origin = script.locate(new Span(at, at + 1));
                origin.file().withhold(origin.start(), origin.end());
            }
        }
        if (!secret.isEmpty()) {
            spliced.computeIfAbsent(host.expression(), key -> new ArrayList<>()).addAll(runs(script.text(), secret));
        }
    }

    Finding of(Finding found) {
        Location statement = found.statement() == null ? found.location() : found.statement();
        List<String> secrets = secretsOf(statement);
        boolean onSecret = found.location().holdsSecret();
        if (onSecret) {
            secrets.addAll(secretsOf(found.location()));
        }
        if (secrets.isEmpty()) {
            return found;
        }
        // The parser's messages quote single characters and words, which cannot be told from their own.
        boolean unparsed = onSecret && RuleCatalog.refusalKindOf(found) == RefusalKind.SYNTAX;
        String help = unparsed ? "put it in straight single quotes, and write a quote inside it twice" : found.help();
        return new Finding(
                found.rule(),
                found.level(),
                unparsed ? "This secret is not one well-formed string" : scrub(found.message(), secrets, onSecret),
                found.location(),
                found.labels().stream()
                        .map(label -> new Label(label.location(), scrub(label.text(), secrets, onSecret)))
                        .toList(),
                help == null ? null : scrub(help, secrets, onSecret),
                found.serverRejects(),
                found.fix(),
                found.statement(),
                found.table());
    }

    Gap of(Gap gap) {
        boolean quotes = gap.reason().indexOf('\'') >= 0 || gap.reason().indexOf('`') >= 0;
        List<String> secrets = quotes ? secretsOf(gap.location()) : List.of();
        return secrets.isEmpty() ? gap : gap.because(scrub(gap.reason(), secrets, false));
    }

    private List<String> secretsOf(Location at) {
        BitSet secret = at.file().secrets(at.start(), at.end());
        List<String> secrets = new ArrayList<>(spliced.getOrDefault(at, List.of()));
        if (!secret.isEmpty()) {
            secrets.addAll(runs(at.text(), secret));
        }
        return secrets;
    }

    private static List<String> runs(String text, BitSet secret) {
        List<String> runs = new ArrayList<>();
        for (int at = secret.nextSetBit(0); at >= 0; at = secret.nextSetBit(secret.nextClearBit(at))) {
            runs.add(text.substring(at, secret.nextClearBit(at)));
        }
        return runs;
    }

    /** @param onSecret the finding marks a secret, so a message may quote just a part of it */
    private static String scrub(String message, List<String> secrets, boolean onSecret) {
        return Patterns.QUOTATION.matcher(message).replaceAll(quotation -> {
            String quoted = Objects.requireNonNullElse(quotation.group(1), quotation.group(2));
            String part = quoted.replace("…", "").replace("\"", "").toLowerCase(Locale.ROOT);
            boolean leaks = secrets.stream()
                    .map(secret -> secret.toLowerCase(Locale.ROOT))
                    .anyMatch(secret ->
                            (onSecret || quotation.group(1) != null) ? secret.contains(part) : secret.equals(part));
            return Matcher.quoteReplacement(leaks ? quotation.group().replace(quoted, "***") : quotation.group());
        });
    }
}
