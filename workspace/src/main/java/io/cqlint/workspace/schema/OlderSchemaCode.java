package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.tree.QualifiedName;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognizes application code that is written for an older schema, and so may use a name that is gone. */
final class OlderSchemaCode {
    private static final Set<String> WORDS = Set.of("migration", "migrate", "migrator", "upgrade", "upgrader");
    private static final Pattern CLASS_HEADING =
            Pattern.compile("(?m)^[ \\t]*+(?:[a-z]++ ){0,5}(?:class|object) ([^{\\n]++)");
    private static final Pattern CATALOG =
            Pattern.compile("(?i)\\bsystem(?:_schema\\.(?:columns|tables|views)|\\.schema_column)");
    private static final String ASKS = "(?i)(?:has_?(?:column|table)|(?:column|table)_?exists?|get_?column)\\([^;\\n]*";

    private OlderSchemaCode() {}

    /** @param path relative to the project */
    static boolean isMigration(String path, Location query) {
        String heading = "";
        Matcher classes = CLASS_HEADING.matcher(query.file().text()).region(0, query.start());
        while (classes.find()) {
            heading = classes.group(1);
        }
        // A constructor's parameters say what a class uses, and not what it is.
        String nameAndBases = heading.replaceAll("\\([^)]*:[^)]*\\)?", "");
        return new NameWords(path + " " + nameAndBases).hasAny(WORDS);
    }

    /** Whether a file asks the server if it has the column or table that a query is refused for. */
    static boolean asksForMissingName(StatementFacts facts, String code) {
        QualifiedName table = Verdicts.missingTable(facts);
        Refusal column = Verdicts.find(facts, RefusalKind.UNKNOWN_COLUMN);
        if (table != null) {
            return asksFor(table.name().text(), code);
        }
        return column != null && asksFor(column.nameIn(facts.scope().script()), code);
    }

    private static boolean asksFor(String name, String code) {
        String quoted = "['\"]" + Pattern.quote(name) + "['\"]";
        return Pattern.compile(CATALOG.matcher(code).find() ? quoted : ASKS + quoted)
                .matcher(code)
                .find();
    }
}
